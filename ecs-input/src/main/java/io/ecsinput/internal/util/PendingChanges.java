package io.ecsinput.internal.util;

import java.util.ArrayDeque;

/** Puts off the consequences of a change until the next event or poll, so that several changes count as one. */
public final class PendingChanges {
    private final ArrayDeque<Runnable> pending = new ArrayDeque<>();
    private boolean applying;

    /** Whether there is something to apply now. It is asked twice for each event, so it is kept ready. */
    public boolean due;

    public void add(Runnable consequences) {
        pending.addLast(consequences);
        due = !applying;
    }

    /** Carries out what was put off. A call from one of those consequences does nothing. */
    public void apply() {
        if (due) {
            applyAll();
        }
    }

    private void applyAll() {
        applying = true;
        due = false;
        try {
            while (!pending.isEmpty()) {
                pending.removeFirst().run();
            }
        } finally {
            applying = false;
            due = !pending.isEmpty();
        }
    }
}
