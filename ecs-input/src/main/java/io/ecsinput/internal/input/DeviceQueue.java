package io.ecsinput.internal.input;

import io.ecsinput.device.Button;
import io.ecsinput.device.Device;
import io.ecsinput.internal.event.DeviceRecord;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.EventSource;
import io.ecsinput.internal.event.EventType;
import io.ecsinput.internal.event.PressRecord;
import io.ecsinput.internal.util.RingBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The device events of all sources that wait to be routed. Positions count from the first event that was ever added. */
public final class DeviceQueue {
    /** All the pixels that the mouse has moved, whether routed yet or not, less those that a GUI took. */
    public double travelX;

    public double travelY;

    final List<DeviceSource> sources = new ArrayList<>();
    /** The source that has silenced all others, if any. */
    @Nullable
    DeviceSource exclusiveSource;

    @Nullable
    List<Device> connectedDevices;

    /** The buttons of all sources, so that a report can name one without storing a reference. */
    DeviceButton[] buttons = {};

    private final InputServices services;
    private final RingBuffer<DeviceRecord> events = new RingBuffer<>();
    /** The position of the event that is being routed, or that is next. */
    public long headPosition;

    public long tailPosition;
    /** The events before this position belong to the running pass. */
    public long collectedPosition;
    /** The events before this position can no longer be modified. */
    private long sealedPosition;
    /** The events from this position on are movements since the last edge, which later movements are merged with. */
    long mergePosition;

    DeviceQueue(InputServices services) {
        this.services = services;
    }

    /** Returns the index of a new button. */
    int addButton(DeviceButton button) {
        buttons = Arrays.copyOf(buttons, buttons.length + 1);
        buttons[buttons.length - 1] = button;
        return buttons.length - 1;
    }

    DeviceRecord add(boolean isMergeable, int modifiers, boolean consumed) {
        DeviceRecord event = events.addRecycled(DeviceRecord::new);
        event.modifiers = modifiers;
        event.arrivedConsumed = consumed;
        event.arrivedDropped = false;
        tailPosition++;
        if (!isMergeable) {
            mergePosition = tailPosition;
        }
        return event;
    }

    /** Returns the event at a position, or null if it can no longer be modified. */
    @Nullable
    DeviceRecord findModifiable(long position) {
        return position < sealedPosition || position >= tailPosition
                ? null
                : events.get((int) (position - headPosition));
    }

    /** Returns a control's latest movement since the last edge, unless a GUI took only one of it and the next. */
    @Nullable
    DeviceRecord findMergeable(EventType type, @Nullable EventSource axis, boolean consumed) {
        for (long position = tailPosition - 1; position >= Math.max(mergePosition, sealedPosition); position--) {
            DeviceRecord event = events.get((int) (position - headPosition));
            if (event.reportedButton == DeviceRecord.COMPLETE && event.type == type && event.source == axis) {
                return event.arrivedConsumed == consumed ? event : null;
            }
        }
        return null;
    }

    /** Makes the waiting events those of the running pass, and shows them to the early systems if there are any. */
    public void collect(boolean hasEarlySystems) {
        collectedPosition = tailPosition;
        sealedPosition = collectedPosition;
        for (int i = 0; hasEarlySystems && i < events.size(); i++) {
            DeviceRecord logged = services.log.appendEarly(complete(events.get(i)));
            if (logged != events.get(i)) {
                logged.type.recycleRecord(events.set(i, logged));
            }
        }
    }

    /** Routes each collected event, and delivers what it causes before the next one. */
    public void routeCollected() {
        routeUntil(collectedPosition);
    }

    /** Returns a collected event that has not been routed. */
    public DeviceRecord getUnrouted(long position) {
        return complete(events.get((int) (position - headPosition)));
    }

    void routeUntil(long endPosition) {
        while (headPosition < endPosition) {
            DeviceRecord event = events.get(0);
            if (event.reportedButton == DeviceRecord.COMPLETE
                    || !services.routes.tryRoute(event, buttons[event.reportedButton])) {
                routeEvent(complete(event));
            }
            events.removeFirst();
            headPosition++;
            services.eventQueue.drain();
        }
    }

    private void routeEvent(DeviceRecord event) {
        boolean isLogged = event.awaitsRouting;
        services.router.route(event);
        services.eventQueue.passToSystems(event, services.state.local);
        if (isLogged) {
            events.set(0, (DeviceRecord) event.type.obtainRecord());
        }
        endPress(event, services.state.local.polling.routing());
    }

    private static void endPress(DeviceRecord event, long routing) {
        PressRecord press = event.role == EventRecord.END ? event.findPress() : null;
        if (press != null) {
            press.endRouting = routing;
        }
    }

    /** Makes a button's report an event. Reports must be completed in their order, since each press gets a serial number. */
    private DeviceRecord complete(DeviceRecord event) {
        if (event.reportedButton != DeviceRecord.COMPLETE) {
            DeviceButton button = buttons[event.reportedButton];
            int role = event.role;
            event.reportedButton = DeviceRecord.COMPLETE;
            if (button.pressedByCache) {
                // That press shares the record of the one before it, which must not expire while this event refers to
                // it.
                button.endRouting = Math.max(button.endRouting, services.state.local.polling.routing() + 1);
            }
            if (role == EventRecord.PRESS) {
                button.beginPress(services.types, services.state.local.polling);
            }
            if (role != EventRecord.CHARACTER) {
                event.reset(button.type);
                event.setDevice(button.device);
                event.control = button.button;
            }
            event.setSource(button, role);
            event.applyArrival();
        }
        return event;
    }

    public void dropForReset() {
        for (int i = 0; i < events.size(); i++) {
            complete(events.get(i)).dropForReset();
            if (headPosition + i >= collectedPosition) {
                events.get(i).arrivedDropped = events.get(i).dropped;
            }
        }
        sealedPosition = tailPosition;
    }

    /** Opens a further source. One that was closed is used again, since controls keep its buttons. */
    public DeviceSource openSource() {
        DeviceSource source =
                sources.stream().filter(each -> each.closed).findFirst().orElseGet(() -> new DeviceSource(services));
        source.closed = false;
        return source;
    }

    /** Opens a source that silences all others until it is closed. What is held ends, and nothing new starts. */
    DeviceSource openExclusiveSource() {
        if (exclusiveSource != null) {
            throw new IllegalStateException("This world is replaying already. Close that replay first.");
        }
        dropForReset();
        while (!services.state.guard.hasRun() && !events.isEmpty()) {
            endPress(events.get(0), 0);
            events.removeFirst();
            headPosition++;
        }
        connectedDevices = null;
        exclusiveSource = openSource();
        return exclusiveSource;
    }

    /** Returns whether a source, such as a replay, has silenced the live devices. */
    public boolean hasExclusiveSource() {
        return exclusiveSource != null;
    }

    public List<Device> getConnectedDevices() {
        if (connectedDevices == null) {
            Set<Device> devices = new LinkedHashSet<>(List.of(Device.KEYBOARD, Device.MOUSE));
            sources.stream().filter(DeviceSource::isHeard).forEach(source -> devices.addAll(source.connected));
            connectedDevices = List.copyOf(devices);
        }
        return connectedDevices;
    }

    /** Returns whether a source has reported a button as down. That may be ahead of what has been routed. */
    public boolean isDown(Device device, Button button) {
        DeviceButton state = services.controls.get(button).firstButton;
        while (state != null && !(state.isReportedDown() && state.device.equals(device))) {
            state = state.next;
        }
        return state != null;
    }
}
