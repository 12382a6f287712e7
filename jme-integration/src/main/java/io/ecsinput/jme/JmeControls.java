package io.ecsinput.jme;

import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.input.controls.JoyAxisTrigger;
import com.jme3.input.controls.JoyButtonTrigger;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.input.controls.MouseAxisTrigger;
import com.jme3.input.controls.MouseButtonTrigger;
import com.jme3.input.controls.Trigger;
import io.ecsinput.device.Button;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts between jME's codes and this library's controls, on any thread. */
public final class JmeControls {
    /** In the order of jME's button indexes. */
    private static final List<Button> MOUSE_BUTTONS = List.of(
            Mouse.LEFT,
            Mouse.RIGHT,
            Mouse.MIDDLE,
            Mouse.BACK,
            Mouse.FORWARD,
            Mouse.BUTTON_6,
            Mouse.BUTTON_7,
            Mouse.BUTTON_8);

    private static final @Nullable Key[] KEYS = new Key[KeyInput.KEY_LAST];

    static {
        for (Key key : Key.values()) {
            KEYS[code(key)] = key;
        }
    }

    private JmeControls() {}

    /** Returns the key for one of the {@link KeyInput} constants. */
    public static Key key(int code) {
        Key key = keyOrNull(code);
        if (key == null) {
            throw new IllegalArgumentException("No key has the jME code " + code + ". Use a KeyInput.KEY_ constant.");
        }
        return key;
    }

    /** Returns the buttons for a mapping's triggers, ready for {@code InputContext.bind}. */
    public static Button[] buttons(Trigger... triggers) {
        return Arrays.stream(triggers).map(JmeControls::button).toArray(Button[]::new);
    }

    /**
     * Returns the button for a trigger of a key, a mouse button, the wheel or a joystick. A joystick's becomes a numbered
     * control of any pad, which only pads of unknown layout report.
     */
    public static Button button(Trigger trigger) {
        Button button = null;
        if (trigger instanceof KeyTrigger key) {
            button = key(key.getKeyCode());
        } else if (trigger instanceof MouseButtonTrigger click) {
            button = mouseButtonOrNull(click.getMouseButton());
        } else if (trigger instanceof MouseAxisTrigger axis && axis.getMouseAxis() == MouseInput.AXIS_WHEEL) {
            button = axis.isNegative() ? Mouse.WHEEL_DOWN : Mouse.WHEEL_UP;
        } else if (trigger instanceof JoyButtonTrigger pad) {
            button = Pad.button(pad.getAxisId());
        } else if (trigger instanceof JoyAxisTrigger axis) {
            button = axis.isNegative() ? Pad.axisNegative(axis.getAxisId()) : Pad.axisPositive(axis.getAxisId());
        }
        if (button == null) {
            throw new IllegalArgumentException("The trigger \"" + trigger.getName()
                    + "\" is no button. For the mouse's motion, bind Mouse.MOTION to a vector action.");
        }
        return button;
    }

    static @Nullable Key keyOrNull(int code) {
        return code >= 0 && code < KEYS.length ? KEYS[code] : null;
    }

    static @Nullable Button mouseButtonOrNull(int index) {
        return index >= 0 && index < MOUSE_BUTTONS.size() ? MOUSE_BUTTONS.get(index) : null;
    }

    /** Returns a key's {@link KeyInput} constant. */
    public static int code(Key key) {
        return switch (key) {
            case A -> KeyInput.KEY_A;
            case B -> KeyInput.KEY_B;
            case C -> KeyInput.KEY_C;
            case D -> KeyInput.KEY_D;
            case E -> KeyInput.KEY_E;
            case F -> KeyInput.KEY_F;
            case G -> KeyInput.KEY_G;
            case H -> KeyInput.KEY_H;
            case I -> KeyInput.KEY_I;
            case J -> KeyInput.KEY_J;
            case K -> KeyInput.KEY_K;
            case L -> KeyInput.KEY_L;
            case M -> KeyInput.KEY_M;
            case N -> KeyInput.KEY_N;
            case O -> KeyInput.KEY_O;
            case P -> KeyInput.KEY_P;
            case Q -> KeyInput.KEY_Q;
            case R -> KeyInput.KEY_R;
            case S -> KeyInput.KEY_S;
            case T -> KeyInput.KEY_T;
            case U -> KeyInput.KEY_U;
            case V -> KeyInput.KEY_V;
            case W -> KeyInput.KEY_W;
            case X -> KeyInput.KEY_X;
            case Y -> KeyInput.KEY_Y;
            case Z -> KeyInput.KEY_Z;
            case DIGIT_0 -> KeyInput.KEY_0;
            case DIGIT_1 -> KeyInput.KEY_1;
            case DIGIT_2 -> KeyInput.KEY_2;
            case DIGIT_3 -> KeyInput.KEY_3;
            case DIGIT_4 -> KeyInput.KEY_4;
            case DIGIT_5 -> KeyInput.KEY_5;
            case DIGIT_6 -> KeyInput.KEY_6;
            case DIGIT_7 -> KeyInput.KEY_7;
            case DIGIT_8 -> KeyInput.KEY_8;
            case DIGIT_9 -> KeyInput.KEY_9;
            case F1 -> KeyInput.KEY_F1;
            case F2 -> KeyInput.KEY_F2;
            case F3 -> KeyInput.KEY_F3;
            case F4 -> KeyInput.KEY_F4;
            case F5 -> KeyInput.KEY_F5;
            case F6 -> KeyInput.KEY_F6;
            case F7 -> KeyInput.KEY_F7;
            case F8 -> KeyInput.KEY_F8;
            case F9 -> KeyInput.KEY_F9;
            case F10 -> KeyInput.KEY_F10;
            case F11 -> KeyInput.KEY_F11;
            case F12 -> KeyInput.KEY_F12;
            case F13 -> KeyInput.KEY_F13;
            case F14 -> KeyInput.KEY_F14;
            case F15 -> KeyInput.KEY_F15;
            case SPACE -> KeyInput.KEY_SPACE;
            case ENTER -> KeyInput.KEY_RETURN;
            case ESCAPE -> KeyInput.KEY_ESCAPE;
            case TAB -> KeyInput.KEY_TAB;
            case BACKSPACE -> KeyInput.KEY_BACK;
            case INSERT -> KeyInput.KEY_INSERT;
            case DELETE -> KeyInput.KEY_DELETE;
            case HOME -> KeyInput.KEY_HOME;
            case END -> KeyInput.KEY_END;
            case PAGE_UP -> KeyInput.KEY_PRIOR;
            case PAGE_DOWN -> KeyInput.KEY_NEXT;
            case UP -> KeyInput.KEY_UP;
            case DOWN -> KeyInput.KEY_DOWN;
            case LEFT -> KeyInput.KEY_LEFT;
            case RIGHT -> KeyInput.KEY_RIGHT;
            case LEFT_SHIFT -> KeyInput.KEY_LSHIFT;
            case RIGHT_SHIFT -> KeyInput.KEY_RSHIFT;
            case LEFT_CTRL -> KeyInput.KEY_LCONTROL;
            case RIGHT_CTRL -> KeyInput.KEY_RCONTROL;
            case LEFT_ALT -> KeyInput.KEY_LMENU;
            case RIGHT_ALT -> KeyInput.KEY_RMENU;
            case LEFT_META -> KeyInput.KEY_LMETA;
            case RIGHT_META -> KeyInput.KEY_RMETA;
            case GRAVE -> KeyInput.KEY_GRAVE;
            case MINUS -> KeyInput.KEY_MINUS;
            case EQUALS -> KeyInput.KEY_EQUALS;
            case LEFT_BRACKET -> KeyInput.KEY_LBRACKET;
            case RIGHT_BRACKET -> KeyInput.KEY_RBRACKET;
            case BACKSLASH -> KeyInput.KEY_BACKSLASH;
            case SEMICOLON -> KeyInput.KEY_SEMICOLON;
            case APOSTROPHE -> KeyInput.KEY_APOSTROPHE;
            case COMMA -> KeyInput.KEY_COMMA;
            case PERIOD -> KeyInput.KEY_PERIOD;
            case SLASH -> KeyInput.KEY_SLASH;
            case CAPS_LOCK -> KeyInput.KEY_CAPITAL;
            case SCROLL_LOCK -> KeyInput.KEY_SCROLL;
            case NUM_LOCK -> KeyInput.KEY_NUMLOCK;
            case PRINT_SCREEN -> KeyInput.KEY_SYSRQ;
            case PAUSE -> KeyInput.KEY_PAUSE;
            case MENU -> KeyInput.KEY_APPS;
            case NUMPAD_0 -> KeyInput.KEY_NUMPAD0;
            case NUMPAD_1 -> KeyInput.KEY_NUMPAD1;
            case NUMPAD_2 -> KeyInput.KEY_NUMPAD2;
            case NUMPAD_3 -> KeyInput.KEY_NUMPAD3;
            case NUMPAD_4 -> KeyInput.KEY_NUMPAD4;
            case NUMPAD_5 -> KeyInput.KEY_NUMPAD5;
            case NUMPAD_6 -> KeyInput.KEY_NUMPAD6;
            case NUMPAD_7 -> KeyInput.KEY_NUMPAD7;
            case NUMPAD_8 -> KeyInput.KEY_NUMPAD8;
            case NUMPAD_9 -> KeyInput.KEY_NUMPAD9;
            case NUMPAD_ADD -> KeyInput.KEY_ADD;
            case NUMPAD_SUBTRACT -> KeyInput.KEY_SUBTRACT;
            case NUMPAD_MULTIPLY -> KeyInput.KEY_MULTIPLY;
            case NUMPAD_DIVIDE -> KeyInput.KEY_DIVIDE;
            case NUMPAD_DECIMAL -> KeyInput.KEY_DECIMAL;
            case NUMPAD_ENTER -> KeyInput.KEY_NUMPADENTER;
            case NUMPAD_EQUALS -> KeyInput.KEY_NUMPADEQUALS;
        };
    }
}
