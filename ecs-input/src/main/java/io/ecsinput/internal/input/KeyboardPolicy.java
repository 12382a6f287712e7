package io.ecsinput.internal.input;

import io.ecsinput.action.InputContext;
import io.ecsinput.device.Button;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.device.Modifier;
import io.ecsinput.internal.event.DeviceRecord;
import io.ecsinput.internal.util.ModifierBits;
import org.jspecify.annotations.Nullable;

/** Decides what a key's press is for, from the modifiers that are held and from whether the key types. */
final class KeyboardPolicy {
    enum Role {
        ORDINARY,
        /** The press completes one of the desktop's own shortcuts, so only a chord may use it. */
        DESKTOP_SHORTCUT,
        /** The key types because of AltGr or Num Lock. A text context's bindings on it do not apply. */
        TYPING,
        /** The key is on the keypad and Num Lock is off, so a text context treats it as the key printed below the digit. */
        NAVIGATION
    }

    /** The bits of the modifiers that can give a key another role outside a text context. */
    static final int ROLE_MODIFIERS = ModifierBits.of(Key.LEFT_ALT)
            | ModifierBits.of(Key.RIGHT_ALT)
            | ModifierBits.of(Key.LEFT_META)
            | ModifierBits.of(Key.RIGHT_META);

    private final ControlTable controls;
    /** Whether the right Alt key has proved to be AltGr since it last went down. */
    boolean altGr;

    KeyboardPolicy(ControlTable controls) {
        this.controls = controls;
    }

    /** Returns the key that a key of the keypad stands for with Num Lock off, or null if there is none. */
    static @Nullable Key getNavigationKey(Button button) {
        return switch ((Key) button) {
            case NUMPAD_0 -> Key.INSERT;
            case NUMPAD_1 -> Key.END;
            case NUMPAD_2 -> Key.DOWN;
            case NUMPAD_3 -> Key.PAGE_DOWN;
            case NUMPAD_4 -> Key.LEFT;
            case NUMPAD_6 -> Key.RIGHT;
            case NUMPAD_7 -> Key.HOME;
            case NUMPAD_8 -> Key.UP;
            case NUMPAD_9 -> Key.PAGE_UP;
            case NUMPAD_DECIMAL -> Key.DELETE;
            default -> null;
        };
    }

    private static boolean isBetween(Key key, Key first, Key last) {
        return key.index() >= first.index() && key.index() <= last.index();
    }

    private static boolean isPrintable(Key key) {
        return isBetween(key, Key.A, Key.DIGIT_9) || isBetween(key, Key.GRAVE, Key.SLASH) || key == Key.SPACE;
    }

    static boolean isCharacterKey(Key key) {
        return isPrintable(key) || isBetween(key, Key.NUMPAD_0, Key.NUMPAD_DECIMAL) || key == Key.NUMPAD_EQUALS;
    }

    /** Returns the modifiers that count for an event. AltGr does not count as Alt. */
    int getEffectiveModifiers(DeviceRecord event) {
        return event.modifiers != 0 && (altGr || (event.flag && event.payload instanceof KeyEvent))
                ? event.modifiers & ~ModifierBits.of(Key.RIGHT_ALT)
                : event.modifiers;
    }

    /** Returns the role of a key that has just gone down, and records whether it proves the right Alt to be AltGr. */
    Role classify(Key key, DeviceRecord press) {
        if (isBetween(key, Key.LEFT_SHIFT, Key.RIGHT_META)) {
            altGr &= key != Key.RIGHT_ALT;
            return Role.ORDINARY;
        }
        boolean typing = press.flag;
        boolean keypad = isBetween(key, Key.NUMPAD_0, Key.NUMPAD_9) || key == Key.NUMPAD_DECIMAL;
        boolean alt = ModifierBits.contain(press.modifiers, Modifier.ALT);
        if (!keypad && !alt && !ModifierBits.contain(press.modifiers, Modifier.META)) {
            return Role.ORDINARY;
        }
        boolean ctrl = ModifierBits.contain(press.modifiers, Modifier.CTRL);
        boolean withAltGr = typing && !keypad && (press.modifiers & ModifierBits.of(Key.RIGHT_ALT)) != 0;
        altGr |= withAltGr;
        if ((alt && (key == Key.TAB || key == Key.ESCAPE || key == Key.F4 || (key == Key.DELETE && ctrl)))
                || isShortcutWith(Key.LEFT_META, key)
                || isShortcutWith(Key.RIGHT_META, key)) {
            return Role.DESKTOP_SHORTCUT;
        }
        if (keypad) {
            return !typing ? Role.NAVIGATION : alt || ctrl ? Role.ORDINARY : Role.TYPING;
        }
        // Windows lets Ctrl+Alt stand in for AltGr.
        return (withAltGr || (typing && alt && ctrl)) && isPrintable(key) ? Role.TYPING : Role.ORDINARY;
    }

    /** A player who crouches with the Command key must still be able to jump, so a bound one counts only with Tab. */
    private boolean isShortcutWith(Key metaKey, Key key) {
        DeviceButton meta = controls.get(metaKey).findRouted(Device.KEYBOARD);
        return meta != null
                && (key == Key.TAB
                        || meta.getOwner() == null
                        || (meta.take != Take.OUTRIGHT && meta.take != Take.BY_AXIS));
    }

    /** Returns whether a held modifier key is a part of AltGr, which some engines report with a left Ctrl of its own. */
    boolean isPartOfAltGr(Button button, ContextInstance context, Moment moment) {
        if (button == Key.RIGHT_ALT && (altGr || context.mode == InputContext.Mode.TEXT)) {
            return true;
        }
        return (button == Key.RIGHT_ALT || button == Key.LEFT_CTRL)
                && context.filter.findHolder(
                                button == Key.RIGHT_ALT ? Key.LEFT_CTRL : Key.RIGHT_ALT, Device.KEYBOARD, moment)
                        != null;
    }
}
