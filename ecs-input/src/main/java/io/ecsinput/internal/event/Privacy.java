package io.ecsinput.internal.event;

/** Whether an event is typing that the player would not want to find in a file. */
public enum Privacy {
    NONE,

    /** It was typed into a GUI. Traces and recordings leave it out unless the game asks for it. */
    GUI_TEXT,

    /** It was typed while a secret context was active. Traces and recordings never show it. */
    SECRET
}
