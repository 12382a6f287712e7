package io.ecsinput.internal.event;

import io.ecsinput.device.Block;
import io.ecsinput.device.Control;
import io.ecsinput.device.CursorPlace;
import io.ecsinput.device.Key;
import io.ecsinput.internal.util.ModifierBits;

/** The values of a device event. Each class of event uses some of them. */
public final class DeviceRecord extends EventRecord {
    /** The {@link #reportedButton} of a record that is complete. */
    public static final int COMPLETE = -1;

    /**
     * The index of a button whose event or character has only been reported. The record gets its class, source and press
     * when somebody needs it as an event, and most reports are routed without that.
     */
    public int reportedButton = COMPLETE;

    public Control control = Key.SPACE;
    public Block block = Block.NONE;
    public CursorPlace place = CursorPlace.OUTSIDE;
    public String text = "";
    /** The modifier keys that were down, as {@link ModifierBits}. */
    public int modifiers;
    /** Whether the pad is connected, the window has the focus, the character came from a key, or the key types. */
    public boolean flag;

    /** Whether a GUI or a world above had consumed the event before it reached this world. */
    public boolean arrivedConsumed;
    /** Whether a reset had dropped the event before its pass began. */
    public boolean arrivedDropped;

    /** Consumes or drops the event, if it arrived so. */
    public void applyArrival() {
        if (arrivedConsumed) {
            consume(PressRecord.EXTERNAL_OWNER);
        }
        if (arrivedDropped) {
            drop();
        }
    }

    @Override
    public void copyFrom(EventRecord other) {
        super.copyFrom(other);
        copyValues((DeviceRecord) other);
        arrivedConsumed = ((DeviceRecord) other).arrivedConsumed;
        arrivedDropped = ((DeviceRecord) other).arrivedDropped;
    }

    public void copyValues(DeviceRecord other) {
        copySharedValues(other);
        control = other.control;
        block = other.block;
        place = other.place;
        text = other.text;
        modifiers = other.modifiers;
        flag = other.flag;
    }
}
