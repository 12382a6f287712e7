package io.ecsinput.rebind;

import io.ecsinput.action.Bindings;
import io.ecsinput.device.Control;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Unbound;
import io.ecsinput.internal.binding.Chord;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds controls by the names that people type. */
final class ControlNames {
    private static final int MAX_COMPARED_LENGTH = 40;

    /** Other names, each followed by the id that it stands for. */
    private static final String ALIASES = """
            Esc=Escape Return=Enter Control=Ctrl Ctl=Ctrl Option=Alt Opt=Alt AltGr=RightAlt Cmd=Meta Command=Meta
            Win=Meta Windows=Meta Super=Meta Spacebar=Space Del=Delete Ins=Insert PgUp=PageUp PgDn=PageDown
            PgDown=PageDown ArrowUp=Up ArrowDown=Down ArrowLeft=Left ArrowRight=Right UpArrow=Up DownArrow=Down
            LeftArrow=Left RightArrow=Right LShift=LeftShift RShift=RightShift LCtrl=LeftCtrl RCtrl=RightCtrl
            LeftControl=LeftCtrl RightControl=RightCtrl LAlt=LeftAlt RAlt=RightAlt Caps=CapsLock PrtSc=PrintScreen
            Backquote=Grave Backtick=Grave Tilde=Grave Quote=Apostrophe Dot=Period Equal=Equals NumpadPlus=NumpadAdd
            NumpadMinus=NumpadSubtract LMB=mouse.left RMB=mouse.right MMB=mouse.middle pad.a=pad.south pad.b=pad.east
            pad.x=pad.west pad.y=pad.north pad.back=pad.select pad.lb=pad.leftBumper pad.rb=pad.rightBumper
            pad.lt=pad.leftTrigger pad.rt=pad.rightTrigger pad.cross=pad.south pad.circle=pad.east pad.square=pad.west
            pad.triangle=pad.north pad.l1=pad.leftBumper pad.r1=pad.rightBumper pad.l2=pad.leftTrigger
            pad.r2=pad.rightTrigger pad.l3=pad.leftStickPress pad.r3=pad.rightStickPress pad.options=pad.start
            pad.share=pad.select pad.up=pad.dpadUp pad.down=pad.dpadDown pad.left=pad.dpadLeft pad.right=pad.dpadRight
            LeftClick=mouse.left RightClick=mouse.right MiddleClick=mouse.middle LeftMouseButton=mouse.left
            RightMouseButton=mouse.right MiddleMouseButton=mouse.middle Mouse1=mouse.left Mouse2=mouse.right
            Mouse3=mouse.middle Mouse4=mouse.back Mouse5=mouse.forward Mouse6=mouse.button6 Mouse7=mouse.button7
            Mouse8=mouse.button8 MouseButton4=mouse.back MouseButton5=mouse.forward Scroll=mouse.wheel
            ScrollWheel=mouse.wheel ScrollUp=mouse.wheelUp ScrollDown=mouse.wheelDown MWheelUp=mouse.wheelUp
            MWheelDown=mouse.wheelDown ShiftLeft=LeftShift ShiftRight=RightShift ControlLeft=LeftCtrl
            ControlRight=RightCtrl AltLeft=LeftAlt AltRight=RightAlt BracketLeft=LeftBracket BracketRight=RightBracket""";

    /** What other programs put before a key's name, as in KEY_W, KeyW and Digit1. */
    private static final Pattern KEY_PREFIX = Pattern.compile("^(key|digit(?=\\d$))");

    private static final Pattern SPACE = Pattern.compile("[\\p{javaWhitespace}\\p{javaSpaceChar}]");
    private static final Pattern SEPARATOR = Pattern.compile("(?<=\\w)[._-](?=\\w)");
    private static final Map<String, Chord> BY_NAME = new LinkedHashMap<>();

    static {
        Control.all().forEach(control -> BY_NAME.put(normalizeName(control.id()), Chord.of(control)));
        BY_NAME.put(Unbound.BUTTON.id(), Chord.of(Unbound.BUTTON));
        Stream.of(Modifier.values()).forEach(it -> BY_NAME.put(normalizeName(it.id()), Chord.of(Bindings.button(it))));
        Control.all().forEach(it -> BY_NAME.putIfAbsent(normalizeName(Labels.getDefaultLabel(it)), Chord.of(it)));
        for (String alias : ALIASES.split("\\s+", -1)) {
            String[] pair = alias.split("=", -1);
            BY_NAME.put(normalizeName(pair[0]), Objects.requireNonNull(find(pair[1])));
        }
    }

    private ControlNames() {}

    /** Drops letter case, and spaces, dots, dashes and underscores between words. */
    static String normalizeName(String name) {
        String compact = SPACE.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
        return SEPARATOR.matcher(compact).replaceAll("");
    }

    /** Returns the chord of a control or of both keys of a modifier, or null if {@code name} is unknown. */
    static @Nullable Chord find(String name) {
        String key = normalizeName(name);
        return BY_NAME.get(
                BY_NAME.containsKey(key) ? key : KEY_PREFIX.matcher(key).replaceFirst(""));
    }

    /** Returns the control with the smallest edit distance to {@code name}, or null if none is close. */
    static @Nullable Chord findSimilar(String name) {
        String normalized = normalizeName(name);
        String input = normalized.substring(0, Math.min(normalized.length(), MAX_COMPARED_LENGTH));
        String nearest = Collections.min(BY_NAME.keySet(), Comparator.comparingInt(key -> getEditDistance(input, key)));
        // Many controls share the device's prefix, so it does not count toward the tolerance.
        int maxDistance = input.replaceFirst("^(pad|mouse)(?=.)", "").length() / 3;
        return getEditDistance(input, nearest) <= maxDistance ? BY_NAME.get(nearest) : null;
    }

    /** Counts insertions, deletions, replacements and transpositions of adjacent characters. */
    private static int getEditDistance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replaced = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replaced, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
