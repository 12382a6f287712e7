package io.ecsinput.event;

import com.artemis.BaseSystem;
import java.util.ArrayDeque;

/** A system that runs what a test gives it, once. A world takes one system of each class, so tests subclass it. */
public class Step extends BaseSystem {
    private final ArrayDeque<Runnable> work = new ArrayDeque<>();

    public void next(Runnable step) {
        work.add(step);
    }

    @Override
    protected void processSystem() {
        while (!work.isEmpty()) {
            work.remove().run();
        }
    }
}
