package io.ecsinput.manual;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import io.ecsinput.device.Button;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;

/** Feeds a world with libGDX's keyboard and mouse. */
final class GdxInput extends InputAdapter {
    private static final Button[] BUTTONS = {Mouse.LEFT, Mouse.RIGHT, Mouse.MIDDLE, Mouse.BACK, Mouse.FORWARD};

    private final Key[] keys = new Key[Keys.MAX_KEYCODE + 1];
    private final Devices devices;
    private Key held;
    private char lastTyped;
    private boolean cursorKnown;
    private int cursorX;
    private int cursorY;

    GdxInput(Devices devices) {
        this.devices = devices;
        for (Key key : Key.values()) {
            keys[codeOf(key)] = key;
        }
        // libGDX has one code for both Meta keys.
        keys[Keys.SYM] = Key.LEFT_META;
    }

    /** libGDX calls the other keys by the same names, apart from the digits. */
    static int codeOf(Key key) {
        try {
            return switch (key) {
                case DELETE -> Keys.FORWARD_DEL;
                case LEFT_SHIFT -> Keys.SHIFT_LEFT;
                case RIGHT_SHIFT -> Keys.SHIFT_RIGHT;
                case LEFT_CTRL -> Keys.CONTROL_LEFT;
                case RIGHT_CTRL -> Keys.CONTROL_RIGHT;
                case LEFT_ALT -> Keys.ALT_LEFT;
                case RIGHT_ALT -> Keys.ALT_RIGHT;
                case LEFT_META, RIGHT_META -> Keys.SYM;
                case NUMPAD_DECIMAL -> Keys.NUMPAD_DOT;
                default ->
                    Keys.class.getField(key.name().replace("DIGIT", "NUM")).getInt(null);
            };
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("libGDX has no key " + key, e);
        }
    }

    @Override
    public boolean keyDown(int code) {
        held = keys[code];
        lastTyped = 0;
        if (held != null) {
            devices.press(held);
        }
        return false;
    }

    @Override
    public boolean keyUp(int code) {
        if (keys[code] != null) {
            devices.release(keys[code]);
        }
        held = keys[code] == held ? null : held;
        return false;
    }

    /** libGDX repeats only the character of a held key, so the same character again stands for the key's repeat. */
    @Override
    public boolean keyTyped(char character) {
        if (held != null && character == lastTyped) {
            devices.repeat(held);
        }
        lastTyped = character;
        devices.type(character);
        return false;
    }

    @Override
    public boolean touchDown(int x, int y, int pointer, int button) {
        mouseMoved(x, y);
        devices.press(BUTTONS[button]);
        return false;
    }

    @Override
    public boolean touchUp(int x, int y, int pointer, int button) {
        devices.release(BUTTONS[button]);
        return false;
    }

    @Override
    public boolean touchDragged(int x, int y, int pointer) {
        return mouseMoved(x, y);
    }

    /** libGDX's y points down. The first position is no motion, since nothing came before it. */
    @Override
    public boolean mouseMoved(int x, int y) {
        int dx = cursorKnown ? x - cursorX : 0;
        int dy = cursorKnown ? cursorY - y : 0;
        devices.moveMouse(x, Gdx.graphics.getHeight() - y, dx, dy);
        cursorKnown = true;
        cursorX = x;
        cursorY = y;
        return false;
    }

    @Override
    public boolean scrolled(float amountX, float amountY) {
        devices.scroll(-amountY);
        return false;
    }

    /** The cursor may be anywhere when the focus comes back. */
    void setFocused(boolean focused) {
        devices.setFocused(focused);
        cursorKnown = false;
    }
}
