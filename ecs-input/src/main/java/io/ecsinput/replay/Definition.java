package io.ecsinput.replay;

import io.ecsinput.action.InputContext;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/**
 * What a recording says of a context's definition, so that a replay can tell whether the game has changed it.
 *
 * @param mode the name of its mode
 * @param defaults each action's type and default bindings, by the action's name
 */
record Definition(String name, String mode, Map<String, String> defaults) implements Entry {
    static Definition of(InputContext context) {
        Map<String, String> defaults = new LinkedHashMap<>();
        context.actions().forEach(it -> defaults.put(it.name(), new BindingsText(context, it).writeDefaults()));
        return new Definition(context.name(), context.mode().name(), defaults);
    }

    void write(ChunkWriter out) {
        out.writeTag(Format.DEFINITION).writeString(name).writeString(mode).writeInt(defaults.size());
        defaults.forEach((action, text) -> out.writeString(action).writeText(name, text));
    }

    static Definition read(ChunkReader in) throws IOException {
        Definition definition = new Definition(in.records.readUTF(), in.records.readUTF(), new LinkedHashMap<>());
        for (int remaining = in.readInt(in.records.available()); remaining > 0; remaining--) {
            definition.defaults.put(in.records.readUTF(), in.readText());
        }
        return definition;
    }

    /** Describes how the game's definition differs from this recorded one, or returns "" if it does not. */
    String describeDifferences(Definition game) {
        StringJoiner differences = new StringJoiner(". ");
        if (!mode.equals(game.mode)) {
            differences.add(name + " was " + mode + ", and is now " + game.mode);
        }
        Map<String, String> recorded = new LinkedHashMap<>(defaults);
        game.defaults.keySet().forEach(action -> recorded.putIfAbsent(action, "not there"));
        recorded.forEach((action, text) -> {
            if (!text.equals(game.defaults.get(action))) {
                differences.add(name + "." + action + " was " + text + ", and is now "
                        + game.defaults.getOrDefault(action, "gone"));
            }
        });
        return differences.toString();
    }
}
