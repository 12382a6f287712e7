package io.ecsinput.trace;

import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.event.Receiver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the trace has recorded about one event. */
final class Entry {
    static final String MASK = "*";

    /** An action in one context. */
    record ContextAction(Receiver<?> context, Object action) {}

    /** Orders the entries by the time of their routing. */
    long serial;

    long pass;
    final List<String> offeredTo = new ArrayList<>();
    final List<String> skippedBy = new ArrayList<>();
    final List<String> actions = new ArrayList<>();

    /** Why a binding did not match. One that did has an empty text. */
    final Map<ContextAction, String> objections = new LinkedHashMap<>();

    /** The result of a match: the entry of the action's event, or the reason why its gesture failed. */
    final Map<ContextAction, Object> outcomes = new HashMap<>();

    /** The event in words, without and with what was typed. */
    String masked = "";

    String unmasked = "";
    Device device = Device.NONE;

    /** Null unless the event is that of a button or a movement. */
    @Nullable
    Control control;

    /** For a repeat, a release or a character, the entry of the press. For any other event, the entry itself. */
    Entry press = this;

    /** The key that the events of a continuous stream share, so that only the latest one is kept. */
    @Nullable
    Object stream;

    @Nullable
    String consumedBy;

    boolean typing;
    boolean secret;

    /** Marks the event as typing, which shows as {@code text} unless the trace shows text. */
    void maskAs(String text) {
        masked = text;
        typing = true;
    }

    void setConsumerIfAbsent(String consumer) {
        consumedBy = consumedBy == null ? consumer : consumedBy;
    }

    boolean isMasked(boolean showText) {
        return secret || press.secret || (!showText && (typing || press.typing));
    }

    /** Hides the receivers of a masked key too, since their bindings would reveal the key. */
    TracedEvent snapshot(boolean showText) {
        boolean hidesKey = isMasked(showText) && control != null;
        return new TracedEvent(
                pass,
                isMasked(showText) ? masked : unmasked,
                hidesKey ? List.of() : List.copyOf(offeredTo),
                consumedBy,
                hidesKey ? List.of() : List.copyOf(actions),
                List.copyOf(skippedBy));
    }
}
