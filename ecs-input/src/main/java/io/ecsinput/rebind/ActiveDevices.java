package io.ecsinput.rebind;

import io.ecsinput.action.Binding;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Pad;
import io.ecsinput.device.PadFamily;
import io.ecsinput.internal.binding.BindingParts;
import io.ecsinput.internal.input.LocalPlayer;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The devices that one player uses, which determine their prompts and the names of their pad's buttons. */
final class ActiveDevices {
    private final Devices devices;
    private final LocalPlayer player;

    /** The family that the player has chosen, or null to infer it from the pad's name. */
    @Nullable
    PadFamily chosenFamily;

    ActiveDevices(Devices devices, LocalPlayer player) {
        this.devices = devices;
        this.player = player;
    }

    PadFamily getFamily() {
        if (chosenFamily != null) {
            return chosenFamily;
        }
        Optional<Device> pad = findPad().or(() -> streamConnectedPads().findFirst());
        return pad.map(PadFamily::of).orElse(PadFamily.NEUTRAL);
    }

    /** Returns whether a binding is on the pad if the player used that last, and otherwise on the keys or the mouse. */
    boolean matchesLastDevice(Binding binding) {
        return BindingParts.isOnPad(binding) == (player.lastDevice().kind() == Device.Kind.PAD);
    }

    /** Returns the device on which the player can use a binding, unless they lack its controls. */
    Optional<Device> findDevice(Binding binding) {
        boolean canHold = binding.held().stream()
                .allMatch(group -> group.buttons().stream()
                        .anyMatch(button -> findDeviceWith(button).isPresent()));
        return binding.controls().stream()
                .filter(control -> canHold)
                .flatMap(control -> findDeviceWith(control).stream())
                .findFirst();
    }

    private Optional<Device> findDeviceWith(Control control) {
        Optional<Device> device = switch (control.deviceKind()) {
            case KEYBOARD -> Optional.of(Device.KEYBOARD);
            case MOUSE -> Optional.of(Device.MOUSE);
            case PAD -> findPad();
            case NONE -> Optional.empty();
        };
        return device.filter(it -> player.has(it, control));
    }

    /** Returns the pad that the player used last, or else their first that is plugged in. */
    private Optional<Device> findPad() {
        return Stream.concat(Stream.ofNullable(player.lastPad()), streamConnectedPads())
                .filter(pad -> player.has(pad, Pad.SOUTH))
                .findFirst();
    }

    private Stream<Device> streamConnectedPads() {
        return devices.connected().stream().filter(device -> device.kind() == Device.Kind.PAD);
    }
}
