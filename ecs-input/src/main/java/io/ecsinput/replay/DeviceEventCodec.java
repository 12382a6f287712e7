package io.ecsinput.replay;

import io.ecsinput.device.Block;
import io.ecsinput.device.BlockEvent;
import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonEvent;
import io.ecsinput.device.CancelReason;
import io.ecsinput.device.ConnectionEvent;
import io.ecsinput.device.Control;
import io.ecsinput.device.CursorEvent;
import io.ecsinput.device.CursorPlace;
import io.ecsinput.device.Device;
import io.ecsinput.device.FocusEvent;
import io.ecsinput.device.InterruptEvent;
import io.ecsinput.device.MessageEvent;
import io.ecsinput.device.MouseMotionEvent;
import io.ecsinput.device.PadAxisEvent;
import io.ecsinput.device.Phase;
import io.ecsinput.device.TextEvent;
import io.ecsinput.device.WheelEvent;
import io.ecsinput.internal.event.DeviceRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Writes or reads the records of one recording's device events and pads. Controls and enum constants are stored by name,
 * so that adding one changes no old recording.
 */
final class DeviceEventCodec {
    /** Far more than anyone connects. It bounds the memory that an invalid file can use. */
    private static final int MAX_DEVICES = 1024;

    /** The tag of a key press with which the player is typing. Its event is that of a button, with the flag set. */
    private static final int TYPING_PRESS = 32;

    /** The tags must never change. */
    private static final List<Layout> LAYOUTS = List.of(
            new Layout(4, ButtonEvent.class, Field.DEVICE, Field.BUTTON, Field.CONSUMED, Field.CURSOR),
            new Layout(TYPING_PRESS, ButtonEvent.class, Field.DEVICE, Field.BUTTON, Field.CONSUMED),
            new Layout(5, TextEvent.class, Field.CODE_POINT, Field.FLAG, Field.CONSUMED),
            new Layout(6, MouseMotionEvent.class, Field.POINT, Field.DX, Field.DY, Field.CONSUMED),
            new Layout(7, WheelEvent.class, Field.DX, Field.CONSUMED),
            new Layout(8, PadAxisEvent.class, Field.PAD, Field.POSITION, Field.CONSUMED),
            new Layout(9, ConnectionEvent.class, Field.PAD, Field.FLAG),
            new Layout(10, FocusEvent.class, Field.FLAG),
            new Layout(11, InterruptEvent.class, Field.DEVICE, Field.REASON),
            new Layout(12, BlockEvent.class, Field.BLOCK),
            new Layout(13, MessageEvent.class, Field.TEXT),
            new Layout(33, CursorEvent.class, Field.PLACE, Field.POINT, Field.FLAG));

    /** Records identify a device by its index in this list, to which each PAD record appends. */
    private final List<Device> devices = new ArrayList<>(List.of(Device.NONE, Device.KEYBOARD, Device.MOUSE));

    /** The record of one class of event: its tag, and the fields that follow it in order. */
    @SuppressWarnings("ArrayRecordComponent") // Layouts are never compared, and iterating an array allocates nothing.
    private record Layout(int tag, Class<?> eventClass, Field... fields) {}

    private enum Field {
        DEVICE,
        /** A device that must be a pad. */
        PAD,
        /** A button and its phase. */
        BUTTON,
        /** A whole stick, trigger or axis, and its x and y from -1 to 1. */
        POSITION,
        REASON,
        BLOCK,
        PLACE,
        TEXT,
        CODE_POINT,
        FLAG,
        CONSUMED,
        /** An x and a y. */
        POINT,
        /** An x and a y, only if the device is the mouse. */
        CURSOR,
        DX,
        DY
    }

    /** Writes a PAD record, unless {@code device} has an index already. */
    void writeDevice(ChunkWriter out, Device device) {
        if (!devices.contains(device)) {
            devices.add(device);
            out.writeTag(Format.PAD).writeInt(device.number()).writeString(device.name());
        }
    }

    Entry readPad(ChunkReader in) throws IOException {
        in.require(devices.size() < MAX_DEVICES, "it names too many pads");
        devices.add(new Device(Device.Kind.PAD, in.readInt(MAX_DEVICES), in.records.readUTF()));
        return new Entry.Pad(devices.getLast());
    }

    void writeEvent(ChunkWriter out, Class<?> eventClass, DeviceRecord event) {
        writeDevice(out, event.device);
        if (event.arrivedDropped) {
            out.writeTag(Format.DROPPED);
        }
        // The layout of a typing press directly follows that of other buttons, so the search then skips the first.
        int index = event.flag ? 1 : 0;
        while (!LAYOUTS.get(index).eventClass.isAssignableFrom(eventClass)) {
            index++;
        }
        out.writeTag(LAYOUTS.get(index).tag);
        for (Field field : LAYOUTS.get(index).fields) {
            writeField(out, field, event);
        }
    }

    Entry readEvent(ChunkReader in, int tag, boolean isDropped) throws IOException {
        for (Layout layout : LAYOUTS) {
            if (layout.tag == tag) {
                DeviceRecord event = new DeviceRecord();
                event.device = Device.NONE;
                event.flag = tag == TYPING_PRESS;
                event.arrivedDropped = isDropped;
                for (Field field : layout.fields) {
                    readField(in, field, event);
                }
                return new RecordedEvent(layout.eventClass, event);
            }
        }
        throw in.createDamageException("there is no record of type " + tag);
    }

    private ChunkWriter writeField(ChunkWriter out, Field field, DeviceRecord event) {
        return switch (field) {
            case DEVICE, PAD -> out.writeInt(devices.indexOf(event.device));
            case BUTTON ->
                out.writeString(event.control.id()).writeString(event.getPhase().name());
            case POSITION -> writeField(out.writeString(event.control.id()), Field.POINT, event);
            case REASON -> out.writeString(Objects.requireNonNull(event.reason).name());
            case BLOCK -> out.writeString(event.block.name());
            case PLACE -> out.writeString(event.place.name());
            case TEXT -> out.writeString(event.text);
            case CODE_POINT -> out.writeInt(event.codePoint);
            case FLAG -> out.writeFlag(event.flag);
            case CONSUMED -> out.writeFlag(event.arrivedConsumed);
            case POINT -> out.writeFloat(event.x).writeFloat(event.y);
            case CURSOR -> event.device.kind() == Device.Kind.MOUSE ? writeField(out, Field.POINT, event) : out;
            case DX -> out.writeFloat(event.dx);
            case DY -> out.writeFloat(event.dy);
        };
    }

    private void readField(ChunkReader in, Field field, DeviceRecord event) throws IOException {
        switch (field) {
            case DEVICE, PAD -> {
                event.device = devices.get(in.readInt(devices.size() - 1));
                in.require(field != Field.PAD || event.device.kind() == Device.Kind.PAD, event.device + " is no pad");
            }
            case BUTTON -> {
                Control control = readControl(in, event);
                Phase phase = in.readEnum(Phase.class);
                in.require(control instanceof Button && phase != Phase.CHANGED, control.id() + " cannot be " + phase);
                event.setPhase(phase);
            }
            case POSITION -> {
                Control control = readControl(in, event);
                boolean hasPosition = control.style() == Control.Style.ANALOG && control.whole() == control;
                in.require(hasPosition, control.id() + " has no position");
                readPoint(in, event, 1);
            }
            case REASON -> event.reason = in.readEnum(CancelReason.class);
            case BLOCK -> event.block = in.readEnum(Block.class);
            case PLACE -> event.place = in.readEnum(CursorPlace.class);
            case TEXT -> event.text = in.records.readUTF();
            case CODE_POINT -> event.codePoint = in.readInt(Character.MAX_CODE_POINT);
            case FLAG -> event.flag = in.records.readBoolean();
            case CONSUMED -> event.arrivedConsumed = in.records.readBoolean();
            case POINT, CURSOR -> {
                if (field == Field.POINT || event.device.kind() == Device.Kind.MOUSE) {
                    readPoint(in, event, Float.MAX_VALUE);
                }
            }
            case DX -> event.dx = in.readFloat(Float.MAX_VALUE);
            case DY -> event.dy = in.readFloat(Float.MAX_VALUE);
        }
    }

    /** Sets and returns the control of {@code event}, which must be one that its device has. */
    private static Control readControl(ChunkReader in, DeviceRecord event) throws IOException {
        String id = in.records.readUTF();
        Control control = Format.CONTROLS_BY_ID.get(id);
        if (control == null || control.deviceKind() != event.device.kind()) {
            throw in.createDamageException(event.device + " has no control \"" + id + "\"");
        }
        event.control = control;
        return control;
    }

    private static void readPoint(ChunkReader in, DeviceRecord event, float limit) throws IOException {
        event.x = in.readFloat(limit);
        event.y = in.readFloat(limit);
    }
}
