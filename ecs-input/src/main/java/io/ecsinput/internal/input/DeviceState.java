package io.ecsinput.internal.input;

import com.artemis.utils.Bag;
import io.ecsinput.device.Device;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one source has reported of one device, which may be ahead of what has been routed. */
final class DeviceState {
    final Device device;
    /** The buttons and axes that have been reported, by the index of their control. A trigger is in both. */
    @Nullable
    DeviceButton[] buttons = {};

    final Bag<@Nullable DeviceAxis> axes = new Bag<>(2);
    boolean connected;
    /** The engine's number for the pad when it was last connected. */
    int slot;

    DeviceState(Device device) {
        this.device = device;
    }

    /** Returns the buttons that are down, in an order that is the same in every run. */
    List<DeviceButton> getHeldButtons() {
        return Stream.of(buttons)
                .filter(Objects::nonNull)
                .filter(held -> held.reportedDown)
                .sorted(Comparator.comparing(held -> held.button.id()))
                .toList();
    }

    List<DeviceAxis> getAxes() {
        return IntStream.range(0, axes.size())
                .mapToObj(axes::get)
                .filter(Objects::nonNull)
                .toList();
    }
}
