package io.ecsinput.internal.input;

import io.ecsinput.action.ActionEvent;
import io.ecsinput.device.Block;
import io.ecsinput.device.BlockEvent;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.TextEvent;
import io.ecsinput.internal.event.DeviceRecord;
import io.ecsinput.internal.event.Privacy;
import io.ecsinput.internal.util.ModifierBits;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides which events are private typing. Traces, recordings and lower worlds go by the mark that it sets. */
public final class TextPrivacyClassifier {
    private final InputServices services;
    private final ContextQueries queries;

    TextPrivacyClassifier(InputServices services) {
        this.services = services;
        queries = services.queries;
    }

    /**
     * Classifies a key's press after its routing. Its repeats, characters and end get the same result.
     *
     * @param secretWasOpen whether a secret context heard the key before the routing, in which a handler may close it
     */
    Privacy classifyPress(DeviceRecord event, DeviceButton press, boolean secretWasOpen) {
        if (!secretWasOpen && !event.arrivedConsumed && services.block != Block.KEYS && queries.below == null) {
            return Privacy.NONE;
        }
        Key key = (Key) press.button;
        ContextInstance taker = press.getOwner() instanceof ContextInstance context ? context : null;
        Take take = press.take;
        if (!event.isConsumed() && !event.dropped) {
            // A world below gets the key only after this one's trace and recording have, so its answer is predicted.
            taker = queries.findTakerBelow(key);
            take = taker == null
                    ? Take.NONE
                    : taker.filter.resolve(taker.services.controls.get(key), Device.KEYBOARD, Moment.ARRIVED);
            if (taker != null && take == Take.AS_TEXT && services.state.tracer != null) {
                services.state.tracer.offered(event, taker, true);
            }
        }
        boolean isBound = taker != null && (take == Take.OUTRIGHT || take == Take.BY_AXIS);
        if (secretWasOpen) {
            // Whoever takes a character's key, the player may have meant it for the secret. Other keys are recorded
            // where something acts on them, so that the replay does too.
            boolean isActedOn = isBound || (press.getOwner() != null && taker == null);
            boolean isRecorded = isNeededForChords(key, taker)
                    || (isBound && taker != null && taker.definition().isSecret())
                    || (isActedOn && !KeyboardPolicy.isCharacterKey(key));
            return isRecorded ? Privacy.NONE : Privacy.SECRET;
        }
        boolean wentToGui = event.arrivedConsumed ? KeyboardPolicy.isCharacterKey(key) : services.block == Block.KEYS;
        boolean wentToSystem = Objects.requireNonNull(event.findPress()).isOwnedBySystem();
        return wentToGui && !isBound && !wentToSystem && !isNeededForChords(key, null)
                ? Privacy.GUI_TEXT
                : Privacy.NONE;
    }

    /**
     * Chords must replay, so their modifiers are recorded. Shift would reveal the capitals, so it is recorded only if some
     * chord needs it: one of the context that took it, or of any context if none did.
     */
    private boolean isNeededForChords(Key key, @Nullable ContextInstance taker) {
        if (key == Key.LEFT_SHIFT || key == Key.RIGHT_SHIFT) {
            return taker != null ? taker.chordButtons.contains(key) : !queries.hasSecret() && queries.hasChordWith(key);
        }
        return ModifierBits.of(key) != 0;
    }

    Privacy classifyCharacter(DeviceRecord event, @Nullable DeviceButton key) {
        Privacy ofKey = key == null ? Privacy.NONE : key.privacy;
        if (queries.hasSecret() || ofKey == Privacy.SECRET) {
            return Privacy.SECRET;
        }
        return event.arrivedConsumed || services.block == Block.KEYS ? Privacy.GUI_TEXT : ofKey;
    }

    /** Classifies a collected event that has not been routed. All keys count as private if a GUI may have text. */
    public Privacy predict(DeviceRecord event) {
        if (event.device.kind() != Device.Kind.KEYBOARD) {
            return Privacy.NONE;
        }
        services.state.changes.apply();
        Privacy ofPress = event.source instanceof DeviceButton key && key.routedDown ? key.privacy : Privacy.NONE;
        if (queries.hasSecret() || ofPress == Privacy.SECRET) {
            return Privacy.SECRET;
        }
        DeviceQueue queue = services.deviceQueue;
        boolean hasGuiText = event.arrivedConsumed || services.block == Block.KEYS;
        for (long position = queue.headPosition; position < queue.collectedPosition; position++) {
            DeviceRecord other = queue.getUnrouted(position);
            hasGuiText |= other.payload instanceof BlockEvent
                    ? other.block == Block.KEYS
                    : other.arrivedConsumed && other.payload instanceof TextEvent;
        }
        return hasGuiText ? Privacy.GUI_TEXT : ofPress;
    }

    /** Returns whether an action's event could reveal a secret's keys, because it is not the secret context's own. */
    public boolean couldRevealSecret(ActionEvent event) {
        return queries.hasSecret()
                && event.device().kind() == Device.Kind.KEYBOARD
                && !event.context().definition().isSecret();
    }
}
