package io.ecsinput.trace;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.TypedEvent;
import io.ecsinput.device.ButtonEvent;
import io.ecsinput.device.Control;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.device.MessageEvent;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.MouseMotionEvent;
import io.ecsinput.device.PadAxisEvent;
import io.ecsinput.device.Phase;
import io.ecsinput.device.TextEvent;
import io.ecsinput.device.WheelEvent;
import io.ecsinput.event.EntityRef;
import io.ecsinput.event.Receiver;
import io.ecsinput.event.Subscription;
import io.ecsinput.internal.event.ContextRecord;
import io.ecsinput.internal.event.DeviceRecord;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.InputClock;
import io.ecsinput.internal.event.Privacy;
import io.ecsinput.internal.event.Tracer;
import io.ecsinput.internal.util.Description;
import io.ecsinput.trace.Entry.ContextAction;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes what happens to each event into the history. */
final class TraceRecorder implements Tracer {
    private static final String OUTSIDE = "the GUI or a world above";
    private static final String EARLIER = "whoever took its press before the trace began";

    private final InputClock clock;
    private final History history;
    final Map<Receiver<?>, Long> calls = new WeakHashMap<>();

    private @Nullable Entry lastKey;
    private long serial;

    TraceRecorder(InputClock clock, History history) {
        this.clock = clock;
        this.history = history;
    }

    /** Returns the entry of an event. It is in the history only once the event's routing has begun. */
    private static Entry getEntry(EventRecord record) {
        Entry entry = record.trace instanceof Entry existing ? existing : new Entry();
        record.trace = entry;
        return entry;
    }

    @Override
    public void routing(EventRecord record) {
        // An early system may have consumed or skipped a device event already. Other events start with a new entry.
        Entry entry = record instanceof DeviceRecord ? getEntry(record) : new Entry();
        record.trace = entry;
        entry.serial = ++serial;
        entry.pass = clock.pass;
        entry.unmasked = Description.of(record.payload);
        entry.masked = entry.unmasked;
        if (record instanceof DeviceRecord input) {
            entry.device = input.device;
            entry.consumedBy = input.arrivedConsumed ? OUTSIDE : entry.consumedBy;
        }
        switch (record.payload) {
            case ButtonEvent edge -> recordButton(entry, edge);
            case MouseMotionEvent _ -> recordControl(entry, Mouse.MOTION, Phase.CHANGED);
            case WheelEvent wheel -> recordControl(entry, wheel.direction(), Phase.CHANGED);
            case PadAxisEvent axis -> recordControl(entry, axis.control(), Phase.CHANGED);
            case ActionEvent action -> recordAction(entry, action, ((ContextRecord) record).cause);
            case TypedEvent typed -> recordCharacter(entry, typed.codePoint());
            case TextEvent text -> {
                entry.press = text.isFromKey() && lastKey != null ? lastKey : entry;
                recordCharacter(entry, text.codePoint());
            }
            case MessageEvent _ -> entry.maskAs("message");
            case DeviceEvent _ -> {}
            // A game's own event may well quote what was typed.
            default -> entry.maskAs(record.payload.getClass().getSimpleName());
        }
        history.add(entry);
    }

    private void recordButton(Entry entry, ButtonEvent edge) {
        entry.masked = Entry.MASK + " " + edge.phase();
        recordControl(entry, edge.button(), edge.phase());
        if (edge instanceof KeyEvent) {
            // A key that went down before the trace began may have been typing.
            entry.typing = entry.press == entry && !edge.pressed();
            lastKey = entry.press;
        }
    }

    private void recordControl(Entry entry, Control control, Phase phase) {
        Object key = List.of(entry.device, control);
        entry.control = control;
        history.linkToPress(entry, key, phase);
        if (phase == Phase.PRESSED || phase == Phase.CHANGED) {
            history.latestUses.put(key, entry);
        }
    }

    private static void recordCharacter(Entry entry, int codePoint) {
        entry.maskAs(entry.unmasked + " " + Entry.MASK);
        entry.unmasked += " " + Character.toString(codePoint);
    }

    private void recordAction(Entry entry, ActionEvent action, @Nullable Object cause) {
        ContextAction key = new ContextAction(action.context(), action.action());
        history.linkToPress(entry, key, action.phase());
        if (cause instanceof Entry input && action.phase() != Phase.REPEATED) {
            input.actions.add(entry.unmasked);
            if (action.phase() == Phase.PRESSED || action.phase() == Phase.CHANGED) {
                input.press.outcomes.putIfAbsent(key, entry);
            }
        }
    }

    @Override
    public void tested(EventRecord record, Receiver<?> context, Object action, @Nullable String objection) {
        ContextAction key = new ContextAction(context, action);
        getEntry(record).objections.putIfAbsent(key, objection == null ? "" : objection);
    }

    @Override
    public void abandoned(Object cause, Receiver<?> context, Object action, String why) {
        ((Entry) cause).outcomes.putIfAbsent(new ContextAction(context, action), why);
    }

    @Override
    public void offered(EventRecord record, Receiver<?> receiver, boolean consumed) {
        calls.merge(receiver, 1L, Long::sum);
        Entry entry = getEntry(record);
        entry.offeredTo.add(withPriority(receiver.toString(), receiver));
        String matched = formatMatchedActions(entry, receiver);
        if (consumed) {
            entry.consumedBy = withPriority(matched.isEmpty() ? getName(receiver) : matched, receiver);
        }
        if (receiver instanceof ActiveContext context
                ? consumed && matched.isEmpty() && context.definition().mode() == InputContext.Mode.TEXT
                : record.payload instanceof TextEvent && !((Subscription) receiver).includesConsumed()) {
            entry.press.typing = true;
        }
    }

    private static String formatMatchedActions(Entry entry, Receiver<?> receiver) {
        return entry.objections.entrySet().stream()
                .filter(test ->
                        test.getKey().context() == receiver && test.getValue().isEmpty())
                .map(test -> ((ActiveContext) receiver).name() + "."
                        + ((Action<?>) test.getKey().action()).name())
                .collect(Collectors.joining(" and "));
    }

    private static String getName(Receiver<?> receiver) {
        if (!(receiver instanceof ActiveContext context)) {
            return receiver.toString();
        }
        return switch (context.definition().mode()) {
            case ORDINARY, PASS_THROUGH -> "the " + receiver;
            case MODAL, EXCLUSIVE, MODAL_FOR_PLAYER -> "the modal " + receiver;
            case TEXT -> "the text " + receiver;
        };
    }

    private static String withPriority(String name, Receiver<?> receiver) {
        return name + " (priority " + receiver.priority() + ")";
    }

    @Override
    public void routed(EventRecord record, boolean hasReader) {
        Entry entry = getEntry(record);
        Object event = record.payload;
        entry.secret = record.privacy == Privacy.SECRET;
        if (record.isConsumed()) {
            boolean isPressUnknown =
                    entry.press == entry && (record.role == EventRecord.REPEAT || record.role == EventRecord.END);
            entry.setConsumerIfAbsent(
                    isPressUnknown ? EARLIER : Objects.requireNonNullElse(entry.press.consumedBy, OUTSIDE));
        }
        if (record.dropped) {
            dropped(record);
        }
        boolean typedOutside =
                (event instanceof KeyEvent || event instanceof TextEvent) && OUTSIDE.equals(entry.consumedBy);
        entry.press.typing |= record.privacy == Privacy.GUI_TEXT
                || typedOutside
                || (event instanceof TextEvent && !record.isConsumed() && hasReader);
    }

    @Override
    public void consumedBySystem(EventRecord record, String system) {
        getEntry(record).setConsumerIfAbsent(system);
    }

    @Override
    public void skipped(EventRecord record, String system) {
        getEntry(record).skippedBy.add(system);
    }

    @Override
    public void dropped(EventRecord record) {
        boolean isTargetDeleted = record.target != null && record.getTargetId() == EntityRef.NONE;
        getEntry(record).setConsumerIfAbsent(isTargetDeleted ? "the deletion of its target" : "a reset");
    }
}
