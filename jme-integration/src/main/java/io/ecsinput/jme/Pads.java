package io.ecsinput.jme;

import com.jme3.input.InputManager;
import com.jme3.input.Joystick;
import com.jme3.input.JoystickConnectionListener;
import com.jme3.input.event.InputEvent;
import com.jme3.input.event.JoyAxisEvent;
import com.jme3.input.event.JoyButtonEvent;
import io.ecsinput.action.Inputs;
import io.ecsinput.device.Device;
import io.ecsinput.device.Devices;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows jME's joysticks by id, since every plug and unplug replaces all of its objects. */
final class Pads implements JoystickConnectionListener {
    private static final System.Logger LOG = System.getLogger(Pads.class.getPackageName());

    final SdlPads sdl = new SdlPads();
    private final Devices devices;
    private final Inputs inputs;
    private final List<PadPort> ports = new ArrayList<>();

    /** Catches a pad that leaves and another that takes its id between two frames. */
    private final Set<Integer> unplugged = new HashSet<>();

    private Joystick @Nullable [] known;
    private boolean warned;

    Pads(Devices devices, Inputs inputs) {
        this.devices = devices;
        this.inputs = inputs;
    }

    @Override
    public void onConnected(Joystick joystick) {}

    @Override
    public void onDisconnected(@Nullable Joystick joystick) {
        if (joystick != null) {
            unplugged.add(joystick.getJoyId());
        }
    }

    void resume() {
        ports.forEach(PadPort::resume);
    }

    void translate(InputManager inputManager, @Nullable PadLayout layout, List<InputEvent> events, GuiArbiter guis) {
        // This may add a joystick to the input manager.
        sdl.update(events);
        Joystick[] joysticks = inputManager.getJoysticks();
        if (joysticks == null) {
            warnIfBound();
            return;
        }
        if (joysticks != known || !unplugged.isEmpty()) {
            reconnect(joysticks, layout);
            known = joysticks;
        }
        for (int i = 0; i < ports.size(); i++) {
            ports.get(i).readNamed(guiTookPress(ports.get(i), events, guis));
        }
        for (int i = 0; i < events.size(); i++) {
            guis.reportOwner(events.get(i));
            translate(events.get(i));
        }
        for (int i = 0; i < ports.size(); i++) {
            ports.get(i).endFrame();
        }
        guis.setGuiTakes(false);
    }

    private static boolean guiTookPress(PadPort port, List<InputEvent> events, GuiArbiter guis) {
        for (int i = 0; i < events.size(); i++) {
            if (events.get(i) instanceof JoyButtonEvent event
                    && event.getJoyIndex() == port.id
                    && event.isPressed()
                    && guis.took(event)) {
                return true;
            }
        }
        return false;
    }

    private void translate(InputEvent event) {
        int id = event instanceof JoyAxisEvent axis ? axis.getJoyIndex() : ((JoyButtonEvent) event).getJoyIndex();
        PadPort port = portOf(id);
        if (port != null && event instanceof JoyAxisEvent axis) {
            port.translate(axis);
        } else if (port != null) {
            port.translate((JoyButtonEvent) event);
        }
    }

    private void reconnect(Joystick[] joysticks, @Nullable PadLayout layout) {
        for (PadPort port : List.copyOf(ports)) {
            boolean present = Arrays.stream(joysticks)
                    .anyMatch(it -> it.getJoyId() == port.id && nameOf(it).equals(port.device.name()));
            if (present && !unplugged.contains(port.id)) {
                if (wasReloaded(joysticks)) {
                    port.expectPressesAgain();
                }
            } else {
                ports.remove(port);
                devices.disconnect(port.device);
            }
        }
        unplugged.clear();
        for (Joystick joystick : joysticks) {
            int id = joystick.getJoyId();
            if (portOf(id) == null) {
                Device pad = devices.connect(id, nameOf(joystick));
                ports.add(
                        new PadPort(id, pad, devices, inputs, layout != null && layout.recognises(id) ? layout : null));
            }
        }
    }

    /** On jME 3.10 a plug keeps the other pads' objects, and their held buttons are not reported again. */
    private boolean wasReloaded(Joystick[] joysticks) {
        return known == null || Arrays.stream(known).noneMatch(Arrays.asList(joysticks)::contains);
    }

    @Nullable
    Device deviceOf(int id) {
        PadPort port = portOf(id);
        return port == null ? null : port.device;
    }

    private @Nullable PadPort portOf(int id) {
        for (int i = 0; i < ports.size(); i++) {
            if (ports.get(i).id == id) {
                return ports.get(i);
            }
        }
        return null;
    }

    private void warnIfBound() {
        if (!warned && inputs.hasBound(Device.Kind.PAD)) {
            warned = true;
            LOG.log(
                    Level.WARNING,
                    "A context binds a pad, but jME's joysticks are off. Call AppSettings.setUseJoysticks(true).");
        }
    }

    private static String nameOf(Joystick joystick) {
        return Objects.requireNonNullElse(joystick.getName(), "Pad");
    }
}
