package io.ecsinput.device;

import com.artemis.annotations.Transient;

/** A GUI, or a world above this one, began or ceased to keep input from it. */
@Transient
public final class BlockEvent extends DeviceEvent {
    /** For Artemis. Feed input through {@code Devices}. */
    public BlockEvent() {}

    /** Returns what is kept from the world from now on. */
    public Block block() {
        return data.block;
    }

    @Override
    public String toString() {
        return "blocked outside: " + data.block;
    }
}
