package io.ecsinput.action;

/** What an axis reads while the buttons for both of its directions are held. */
public enum Opposites {
    /** They cancel out. This is the default. */
    CANCEL,
    /** The one pressed last wins. */
    LAST_WINS,
    /** The one pressed first wins. */
    FIRST_WINS
}
