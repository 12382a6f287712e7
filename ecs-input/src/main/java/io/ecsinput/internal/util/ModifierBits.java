package io.ecsinput.internal.util;

import io.ecsinput.device.Button;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;

/** A set of the eight modifier keys, kept in an int. */
@SuppressWarnings("EnumOrdinal") // The numbers are never stored.
public final class ModifierBits {
    private static final int KEYS = 8;
    private static final int[] OF_MODIFIER = new int[Modifier.values().length];

    static {
        for (Modifier modifier : Modifier.values()) {
            for (Button key : modifier.buttons()) {
                OF_MODIFIER[modifier.ordinal()] |= of(key);
            }
        }
    }

    private ModifierBits() {}

    /** Returns a modifier key's bit, or 0 for any other button. */
    public static int of(Button button) {
        int place = button instanceof Key key ? key.ordinal() - Key.LEFT_SHIFT.ordinal() : -1;
        return place >= 0 && place < KEYS ? 1 << place : 0;
    }

    public static boolean contain(int bits, Modifier modifier) {
        return (bits & OF_MODIFIER[modifier.ordinal()]) != 0;
    }
}
