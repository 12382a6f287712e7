package io.ecsinput.rebind;

import io.ecsinput.action.Binding;
import io.ecsinput.action.Bindings;
import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.Control;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.device.PadFamily;
import io.ecsinput.device.Unbound;
import io.ecsinput.internal.binding.BindingParts;
import io.ecsinput.internal.binding.Chord;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names controls for players: keys by the current layout, and the rest in English unless they are translated. */
record Labels(Devices devices, ActiveDevices activeDevices, Function<String, @Nullable String> translations) {
    private static final List<Control> DPAD = Bindings.dpad().controls();
    private static final Map<Control, String> IRREGULAR = Map.ofEntries(
            Map.entry(Key.GRAVE, "`"),
            Map.entry(Key.MINUS, "-"),
            Map.entry(Key.EQUALS, "="),
            Map.entry(Key.LEFT_BRACKET, "["),
            Map.entry(Key.RIGHT_BRACKET, "]"),
            Map.entry(Key.BACKSLASH, "\\"),
            Map.entry(Key.SEMICOLON, ";"),
            Map.entry(Key.APOSTROPHE, "'"),
            Map.entry(Key.COMMA, ","),
            Map.entry(Key.PERIOD, "."),
            Map.entry(Key.SLASH, "/"),
            Map.entry(Mouse.LEFT, "Left Mouse"),
            Map.entry(Mouse.RIGHT, "Right Mouse"),
            Map.entry(Mouse.MIDDLE, "Middle Mouse"),
            Map.entry(Mouse.MOTION, "Mouse"),
            Map.entry(Unbound.BUTTON, "(none)"));

    private static final List<PadFamily> FAMILIES = List.of(PadFamily.XBOX, PadFamily.PLAYSTATION, PadFamily.NINTENDO);

    /** A button's label in each of {@link #FAMILIES}. */
    private static final Map<Control, List<String>> PAD_LABELS = Map.ofEntries(
            Map.entry(Pad.SOUTH, List.of("A", "Cross", "B")),
            Map.entry(Pad.EAST, List.of("B", "Circle", "A")),
            Map.entry(Pad.WEST, List.of("X", "Square", "Y")),
            Map.entry(Pad.NORTH, List.of("Y", "Triangle", "X")),
            Map.entry(Pad.LEFT_BUMPER, List.of("LB", "L1", "L")),
            Map.entry(Pad.RIGHT_BUMPER, List.of("RB", "R1", "R")),
            Map.entry(Pad.LEFT_TRIGGER, List.of("LT", "L2", "ZL")),
            Map.entry(Pad.RIGHT_TRIGGER, List.of("RT", "R2", "ZR")),
            Map.entry(Pad.SELECT, List.of("View", "Share", "Minus")),
            Map.entry(Pad.START, List.of("Menu", "Options", "Plus")),
            Map.entry(Pad.GUIDE, List.of("Guide", "Home", "Home")),
            Map.entry(Pad.LEFT_STICK_PRESS, List.of("LS", "L3", "L Stick Press")),
            Map.entry(Pad.RIGHT_STICK_PRESS, List.of("RS", "R3", "R Stick Press")));

    String getLabel(Binding binding) {
        List<Control> controls = binding.controls();
        if (!BindingParts.isComposite(binding)) {
            return controls.isEmpty() ? "" : getLabel(Chord.of(binding));
        }
        // Up, left, down, right gives the usual order W, A, S, D.
        IntStream order = controls.size() == 2 ? IntStream.of(0, 1) : IntStream.of(0, 2, 1, 3);
        String main = controls.equals(DPAD)
                ? translate("pad.dpad", "D-pad")
                : order.mapToObj(controls::get).map(this::getLabel).collect(Collectors.joining("/"));
        return Chord.formatHeld(binding.held(), this::getGroupLabel) + main;
    }

    String getLabel(Chord chord) {
        String main = chord.main().size() == 1 ? getLabel(chord.main().get(0)) : getGroupLabel(chord.getMainButton());
        return Chord.formatHeld(chord.held(), this::getGroupLabel) + main;
    }

    String getLabel(Control control) {
        // A layout gives the numpad's keys the same names as the main ones.
        String printed = control instanceof Key key && !key.name().startsWith("NUMPAD") ? devices.keyName(key) : null;
        if (printed != null && !printed.isBlank()) {
            return capitalize(printed);
        }
        List<String> padLabels = PAD_LABELS.get(control);
        PadFamily family = padLabels == null ? PadFamily.NEUTRAL : activeDevices.getFamily();
        if (padLabels == null || family == PadFamily.NEUTRAL) {
            return translate(control.id(), getDefaultLabel(control));
        }
        String id = family.name().toLowerCase(Locale.ROOT) + "." + control.id();
        return translate(id, padLabels.get(FAMILIES.indexOf(family)));
    }

    /** Returns a control's English label for a US layout and a neutral pad. */
    static String getDefaultLabel(Control control) {
        String name = control.id().replaceFirst("^(pad\\.(?=left|right|dpad)|mouse\\.(?=wheel))", "");
        String label = Stream.of(name.split("\\.|(?<=[a-z])(?=[A-Z\\d])|(?<=\\d)(?=[A-Z])"))
                .map(word -> word.equals("dpad") ? "D-pad" : capitalize(word))
                .collect(Collectors.joining(" "));
        return IRREGULAR.getOrDefault(control, label);
    }

    /** Converts one character, since String.toUpperCase would turn the German sharp s into "SS". */
    private static String capitalize(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    private String getGroupLabel(ButtonGroup group) {
        return group instanceof Button button ? getLabel(button) : translate(group.id(), group.id());
    }

    private String translate(String id, String english) {
        return Objects.requireNonNullElse(translations.apply("control." + id), english);
    }
}
