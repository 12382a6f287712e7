package io.ecsinput.internal.input;

import io.ecsinput.device.BlockEvent;
import io.ecsinput.device.CancelReason;
import io.ecsinput.device.Control;
import io.ecsinput.device.CursorEvent;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.PadAxisEvent;
import io.ecsinput.device.Phase;
import io.ecsinput.internal.event.DeviceRecord;
import io.ecsinput.internal.event.EventType;
import io.ecsinput.internal.event.PassObserver;
import io.ecsinput.internal.event.Privacy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Reduces what a running world holds to a state that another world can continue from: the buttons that are down, the
 * sticks' positions and the processors' outputs. Both worlds then resume alike. Button actions are cancelled, and axes
 * carry on.
 */
public final class HeldInput {
    private final InputServices services;

    public HeldInput(InputServices services) {
        this.services = services;
    }

    /**
     * Makes each held control forget its receiver, and returns the dropped events that put a world in the same state.
     * Private typing is omitted.
     */
    public List<DeviceRecord> detachControls() {
        List<DeviceRecord> events = new ArrayList<>();
        for (DeviceButton button : getHeldButtons()) {
            boolean isFree = button.detach();
            if (button.privacy == Privacy.NONE) {
                events.add(createEvent(button.type, button.device, button.button, !isFree));
            }
        }
        for (ControlState control : services.controls.all) {
            for (ControlState.StickPosition position : control.positions) {
                position.withheldBy = null;
                EventType type = services.types.get(PadAxisEvent.class);
                DeviceRecord move = createEvent(type, position.device, control.control, position.withheld);
                move.x = position.x;
                move.y = position.y;
                events.add(move);
            }
        }
        DeviceRecord block = createEvent(services.types.get(BlockEvent.class), Device.NONE, Key.SPACE, false);
        block.block = services.block;
        events.add(block);
        DeviceRecord cursor = createEvent(services.types.get(CursorEvent.class), Device.NONE, Key.SPACE, false);
        cursor.place = services.pointer.place;
        cursor.flag = services.pointer.placeIsReported;
        // A lower world needs a place that the engine has reported.
        cursor.arrivedDropped = !cursor.flag;
        events.add(cursor);
        return events;
    }

    private DeviceRecord createEvent(EventType type, Device device, Control control, boolean isConsumed) {
        DeviceRecord event = DeviceAxis.createCancel(type, device, control);
        event.setPhase(Phase.PRESSED);
        event.x = services.pointer.x;
        event.y = services.pointer.y;
        event.arrivedConsumed = isConsumed;
        event.arrivedDropped = true;
        return event;
    }

    private List<DeviceButton> getHeldButtons() {
        return Stream.of(services.deviceQueue.buttons)
                .filter(button -> button.routedDown && !button.interrupted)
                .sorted(Comparator.comparingLong(button -> button.pressOrder))
                .toList();
    }

    /** Returns the latest outputs of each binding's processors that are not at rest, by the binding's name. */
    public Map<String, float[]> saveProcessors() {
        Map<String, float[]> outputs = new LinkedHashMap<>();
        getLinksByName().forEach((name, link) -> {
            if (!link.processors.isAtRest()) {
                outputs.put(name, link.processors.latest.clone());
            }
        });
        return outputs;
    }

    /** A name is the action, its context's rank among the open ones of that name, and the binding's position. */
    private Map<String, AxisLink> getLinksByName() {
        Map<String, AxisLink> links = new LinkedHashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        for (ContextInstance context : services.contexts.getOpenContexts()) {
            int rank = counts.merge(context.name(), 1, Integer::sum) - 1;
            for (ActionInstance action : context.actions) {
                for (int i = 0; action instanceof AxisActionState axis && i < axis.links.size(); i++) {
                    links.put(axis + " " + rank + " " + i, axis.links.get(i));
                }
            }
        }
        return links;
    }

    /**
     * Resumes at the start of the next routing. Each axis that is off zero then emits its value.
     *
     * @param outputs the result of {@link #saveProcessors}
     * @param queuePosition the device events before this position restore the controls, and move no axis
     * @param onResume is called before the axes' events are delivered
     */
    public void scheduleResume(Map<String, float[]> outputs, long queuePosition, Runnable onResume) {
        services.state.addObserver(new PassObserver() {
            @Override
            public void onInputStart() {
                services.state.removeObserver(this);
                services.resetting = true;
                services.deviceQueue.routeUntil(queuePosition);
                services.resetting = false;
                resume(outputs);
                onResume.run();
                services.eventQueue.drain();
            }
        });
    }

    private void resume(Map<String, float[]> outputs) {
        if (services.deviceQueue.hasExclusiveSource()) {
            getHeldButtons().forEach(button -> button.privacy = Privacy.NONE);
        }
        services.keyboard.altGr = false;
        for (ControlState control : services.controls.all) {
            // The order decides between two pads that are pushed equally far.
            control.positions.sort(Comparator.comparingInt(position -> position.device.number()));
            control.positions.forEach(position -> position.springBack = null);
        }
        getLinksByName().forEach((name, link) -> link.resume(outputs.getOrDefault(name, new float[0])));
        services.timers.clearAxes();
        services.contexts.stream().flatMap(context -> context.actions.stream()).forEach(action -> {
            switch (action) {
                case AxisActionState axis -> axis.resume();
                case ButtonActionState button -> button.cancel((_, _) -> CancelReason.RESET);
            }
        });
    }
}
