package io.ecsinput.jme;

import org.jspecify.annotations.Nullable;

/**
 * Keeps a dead key that opened a text context from changing what is typed there. The system remembers the accent, and
 * would turn the next "e" into "ê", or swallow the next "m". GLFW cannot make it forget, so the next key's character
 * is taken from that key's label instead.
 */
final class DeadKey {
    /** What becomes of the characters that the system sends for the latest key. */
    private enum Characters {
        PASS,
        DROP_ACCENT,
        DROP_ALL
    }

    private Characters characters = Characters.PASS;
    private @Nullable String staleAccent;
    private @Nullable Object textReceiver;

    /** Whether the latest printable key may be a dead one, and has typed nothing so far. */
    private boolean waiting;

    private @Nullable String accent;

    /** Whether the text receiver has changed since that key went down, so that its accent was not meant for the present one. */
    private boolean textReceiverChanged;

    /** Whether a binding is about to take that key. The world has yet to run, so the text receiver may still change. */
    private boolean mayOpenText;

    private boolean cancelled;

    /**
     * Notes a press or a repeat of a printable key. Returns the character to type in place of the system's, or 0.
     *
     * @param label what the key types with no modifier, or null if the system does not say
     * @param character what it types with the modifiers that are held, or 0 if that is not known
     * @param taken whether a context would take it
     */
    int keyDown(@Nullable String label, int character, boolean repeat, boolean taken) {
        boolean spoiled = waiting && (textReceiverChanged || mayOpenText);
        boolean replaced = spoiled && character != 0 && !isAccent(character);
        characters = replaced ? Characters.DROP_ALL : spoiled ? Characters.DROP_ACCENT : Characters.PASS;
        staleAccent = accent;
        accent = label;
        waiting = !replaced && character != ' ' && (label == null || !Character.isLetter(label.codePointAt(0)));
        cancelled = false;
        if (!repeat) {
            textReceiverChanged = false;
            mayOpenText = taken && textReceiver == null;
        }
        return replaced ? character : 0;
    }

    private static boolean isAccent(int character) {
        return Character.getType(character) == Character.MODIFIER_SYMBOL || character == '~';
    }

    /** Notes any other key event, after which no more characters of the latest key will come. */
    void otherKey() {
        characters = Characters.PASS;
    }

    /** Notes a character from the system, and returns whether it is to be typed. */
    boolean accepts(int character) {
        waiting = false;
        if (characters == Characters.DROP_ACCENT) {
            // Where an accent fits no letter, Windows sends it first and the key's own character second.
            characters = Characters.PASS;
            return !Character.toString(character).equals(staleAccent);
        }
        return characters == Characters.PASS;
    }

    /** Notes what takes text after a frame. Returns true, once, if the system should now forget an accent. */
    boolean follow(@Nullable Object next) {
        textReceiverChanged |= next != textReceiver;
        textReceiver = next;
        mayOpenText = false;
        boolean cancel = waiting && textReceiverChanged && !cancelled;
        cancelled |= cancel;
        return cancel;
    }

    /** Notes that the system has forgotten the accent, so there is nothing to repair. */
    void forgotten() {
        waiting = false;
    }
}
