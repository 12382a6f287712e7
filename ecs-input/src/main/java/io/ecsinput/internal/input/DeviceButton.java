package io.ecsinput.internal.input;

import io.ecsinput.device.Button;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.internal.event.AbstractReceiver;
import io.ecsinput.internal.event.EventRecord;
import io.ecsinput.internal.event.EventSource;
import io.ecsinput.internal.event.EventType;
import io.ecsinput.internal.event.PressRecord;
import io.ecsinput.internal.event.Privacy;
import io.ecsinput.internal.event.Topic;
import io.ecsinput.internal.util.ModifierBits;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One button of one device, as one source reports it. The inherited press is the latest that became an event. The
 * fields here describe the latest that was routed, which may be an earlier one.
 */
final class DeviceButton extends EventSource {

    static final int NO_OWNER = -1;

    /** Its index in {@link DeviceQueue#buttons}. */
    final int index;

    final Device device;
    final Button button;
    final ControlState control;
    final DeviceSource source;
    final EventType type;
    final Topic topic;
    /** The button's bit in {@link ModifierBits}, or 0. */
    final int modifierBit;

    final boolean isKey;

    /** Whether it is a mouse button other than a notch of the wheel. */
    final boolean isClick;
    /** The same button of another device or source. */
    @Nullable
    DeviceButton next;
    /** For a keypad key, the button that a text context's bindings hold in its place while Num Lock is off. */
    @Nullable
    DeviceButton substitute;
    /** Whether a GUI took the reported press. */
    boolean heldByGui;

    boolean reportedDown;

    /** Whether {@link RouteCache} has its route, so that the fields of its latest press hold for the next one. */
    boolean hasCachedRoute;

    /** Whether the routed press took the cached route, and so has no record of its own. */
    boolean pressedByCache;

    /** The gesture that the cached route presses, if any, and the index of that binding. */
    @Nullable
    GestureInstance cachedGesture;

    int cachedBindingIndex;

    boolean routedDown;
    int routedSerial;
    /** The routed press's position among all presses, which decides between opposite keys. */
    long pressOrder;
    /** The receivers as it went down. Its repeats and its end go the same way. */
    AbstractReceiver<?>[] receivers = Topic.NO_RECEIVERS;
    /** The receivers of text as it went down. A receiver that the key itself opens does not get its character. */
    AbstractReceiver<?>[] textReceivers = Topic.NO_RECEIVERS;
    /** How many of the first receivers were offered the press. */
    int offeredCount;

    /** The index of the receiver that took the press. There is none if a GUI or a system did. */
    int ownerIndex = NO_OWNER;
    /** A bit for each receiver, by its index modulo 64, whose bindings gave the press to a button action. */
    long pressedContexts;
    /** Whether the press is still being offered to the receivers, so that {@link #take} is not known. */
    boolean beingOffered;

    Take take = Take.NONE;
    KeyboardPolicy.Role role = KeyboardPolicy.Role.ORDINARY;
    Privacy privacy = Privacy.NONE;
    /** Whether its input was cut off, so that only its end is still to come. */
    boolean interrupted;
    /** How each pass-through context used the press on its way down. */
    private @Nullable Map<ContextInstance, Take> passThroughUses;

    DeviceButton(InputServices services, DeviceSource source, Device device, Button button) {
        this.source = source;
        this.device = device;
        this.button = button;
        control = services.controls.get(button);
        type = services.types.get(ControlTable.getEventClass(button));
        topic = services.controls.getButtonTopic(button);
        modifierBit = ModifierBits.of(button);
        isKey = button instanceof Key;
        isClick = device.kind() == Device.Kind.MOUSE && button.style() == Control.Style.DIGITAL;
        next = control.firstButton;
        control.firstButton = this;
        register(services.types);
        index = services.deviceQueue.addButton(this);
    }

    boolean isReportedDown() {
        return reportedDown && source.isHeard();
    }

    /** Makes a press the routed one, and fixes its receivers. */
    void beginRouting(int pressSerial, long order, AbstractReceiver<?>[] currentTextReceivers) {
        routedDown = true;
        routedSerial = pressSerial;
        pressOrder = order;
        beingOffered = true;
        interrupted = false;
        pressedContexts = 0;
        ownerIndex = NO_OWNER;
        hasCachedRoute = false;
        pressedByCache = false;
        cachedGesture = null;
        receivers = topic.getReceivers();
        if (textReceivers != currentTextReceivers) {
            textReceivers = currentTextReceivers;
        }
    }

    void setPassThroughUse(ContextInstance context, Take use) {
        passThroughUses = passThroughUses == null ? new IdentityHashMap<>(2) : passThroughUses;
        passThroughUses.put(context, use);
    }

    @Nullable
    AbstractReceiver<?> getOwner() {
        return ownerIndex == NO_OWNER ? null : receivers[ownerIndex];
    }

    boolean isRoutedConsumed() {
        PressRecord press = routedDown ? findPress(routedSerial) : null;
        return press != null && press.isConsumed();
    }

    private Take getPassThroughUse(ContextInstance context) {
        return passThroughUses == null ? Take.NONE : passThroughUses.getOrDefault(context, Take.NONE);
    }

    /** Drops the references to receivers, which may close before the next press. */
    @SuppressWarnings("NullAway") // Storing null needs no memory fence, and the next press sets the field again.
    void forgetReceivers() {
        receivers = null;
        ownerIndex = NO_OWNER;
        if (textReceivers.length > 0) {
            textReceivers = Topic.NO_RECEIVERS;
        }
        if (passThroughUses != null) {
            passThroughUses.clear();
        }
    }

    /** Returns whether a context's axes may read the button. They never pick up a press that had another purpose. */
    boolean isReadableBy(ContextInstance context) {
        Take ownUse = getPassThroughUse(context);
        return !interrupted && (ownUse == Take.NONE ? isFree() : ownUse == Take.BY_AXIS);
    }

    /** Returns whether any axis may pick the routed press up. Private typing is no such press, since recordings omit it. */
    private boolean isFree() {
        return !beingOffered
                && (take == Take.BY_AXIS
                        || (privacy == Privacy.NONE
                                && (take == Take.BY_MODAL_BLOCK || (take == Take.NONE && !isRoutedConsumed()))));
    }

    /** Makes the routed press like one that a reset dropped, which has no owner. Returns whether axes may read it. */
    boolean detach() {
        boolean isFree = privacy == Privacy.NONE
                && (isFree() || (passThroughUses != null && passThroughUses.containsValue(Take.BY_AXIS)));
        take = isFree ? Take.BY_MODAL_BLOCK : Take.OUTRIGHT;
        ownerIndex = NO_OWNER;
        passThroughUses = null;
        return isFree;
    }

    /** Returns whether one player could have pressed both, which is not so on two pads. */
    boolean isCompatibleWith(DeviceButton other) {
        return device.kind() != Device.Kind.PAD
                || other.device.kind() != Device.Kind.PAD
                || device.equals(other.device);
    }

    @Override
    public EventRecord createCancel() {
        return DeviceAxis.createCancel(type, device, button);
    }
}
