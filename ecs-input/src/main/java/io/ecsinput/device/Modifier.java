package io.ecsinput.device;

import java.util.List;

/** A modifier key on either side of the keyboard. */
public enum Modifier implements ButtonGroup {
    CTRL(Key.LEFT_CTRL, Key.RIGHT_CTRL),
    SHIFT(Key.LEFT_SHIFT, Key.RIGHT_SHIFT),
    ALT(Key.LEFT_ALT, Key.RIGHT_ALT),
    /** The Windows or Command key. */
    META(Key.LEFT_META, Key.RIGHT_META);

    private final Key left;
    private final Key right;

    Modifier(Key left, Key right) {
        this.left = left;
        this.right = right;
    }

    @Override
    public String id() {
        return Key.toPascalCase(name());
    }

    @Override
    public List<Button> buttons() {
        return List.of(left, right);
    }
}
