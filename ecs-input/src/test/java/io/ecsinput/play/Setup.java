package io.ecsinput.play;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The world of a play.
 *
 * @param schedule how its reading systems are run, or null for a world with none
 */
record Setup(@Nullable Schedule schedule, Set<Option> options) {
    enum Option {
        EARLY_SYSTEM,
        LOWER_WORLD,
        ENTITIES_ON_DEMAND,
        /** The game never reacts to characters, nor to keys before or after the receivers have taken them. */
        IGNORES_TYPING,
        /** The game never reacts to the events of smoothing and of the mouse's motion, of which each pass may have one. */
        IGNORES_PER_PASS_EVENTS,
        /** No subscriber gets all device events, so that routes can be cached. */
        NO_DEVICE_LOG
    }

    static Setup of(@Nullable Schedule schedule, Option... options) {
        return new Setup(schedule, Set.of(options));
    }

    Setup with(Option option, boolean isSet) {
        Set<Option> changed = EnumSet.noneOf(Option.class);
        changed.addAll(options);
        if (isSet) {
            changed.add(option);
        }
        return new Setup(schedule, changed);
    }

    boolean has(Option option) {
        return options.contains(option);
    }
}
