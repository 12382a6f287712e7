package io.ecsinput.internal.input;

/** How a context takes a control. */
enum Take {
    NONE,
    BY_AXIS,
    BY_MODAL_BLOCK,
    AS_TEXT,
    /** By a button action. A press that a subscriber, a system or a GUI took counts as this too. */
    OUTRIGHT
}
