package io.ecsinput.rebind;

/**
 * A binding that conflicts with a {@link Proposal}.
 *
 * @param slot where it is
 * @param kind how the two would interfere
 * @param isLocked whether it is locked, which rules out swapping and replacing
 */
public record Conflict(BindingSlot slot, Kind kind, boolean isLocked) {
    /** How two bindings interfere. */
    public enum Kind {
        /** They are in one context, so both would fire. */
        SAME_CONTEXT,
        /** The other's context is above, so the proposed binding would not fire. */
        HIDDEN_BY_OTHER,
        /** The other's context is below, so the other would stop firing. */
        HIDES_OTHER,
        /** One of the contexts is not open. Whichever ends up above would hide the other's binding. */
        EITHER_ORDER,
        /** One's control is held in the other's chord, as Left Ctrl is in Ctrl+S, so one can trigger the other. */
        HELD_IN_CHORD
    }
}
