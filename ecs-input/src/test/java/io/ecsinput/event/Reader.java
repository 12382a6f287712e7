package io.ecsinput.event;

import java.util.ArrayList;
import java.util.List;

/** A system that notes the events of a type. A world takes one system of each class, so tests subclass it. */
public abstract class Reader<T> extends EventSystem<T> {
    public final List<String> seen = new ArrayList<>();

    @Override
    protected void process(T event) {
        seen.add(event.toString());
    }
}
