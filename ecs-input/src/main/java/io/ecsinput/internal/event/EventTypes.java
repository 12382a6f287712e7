package io.ecsinput.internal.event;

import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A world's classes of event, and the sources of its input events. */
public final class EventTypes {
    private final Topics topics;
    private final EventEntities entities;
    private final IdentityHashMap<Class<?>, EventType> types = new IdentityHashMap<>();
    /** The same types in the order of their creation. Another thread reads them when the bus is full. */
    final List<EventType> all = new CopyOnWriteArrayList<>();

    /** A direct-mapped cache of {@link #types}, which saves most look-ups the probing and the cast. */
    private final @Nullable EventType[] recent = new EventType[256];

    private int inputTypeCount;
    private final Bag<@Nullable EventSource> sources = new Bag<>();
    private final IntBag freeSourceIds = new IntBag();

    public EventTypes(Topics topics, EventEntities entities) {
        this.topics = topics;
        this.entities = entities;
    }

    public EventType get(Class<?> eventClass) {
        int slot = System.identityHashCode(eventClass) & (recent.length - 1);
        EventType type = recent[slot];
        if (type == null || type.eventClass != eventClass) {
            type = types.containsKey(eventClass) ? Objects.requireNonNull(types.get(eventClass)) : create(eventClass);
            recent[slot] = type;
        }
        return type;
    }

    private EventType create(Class<?> eventClass) {
        EventType type = new EventType(
                eventClass,
                topics.getClassTopic(eventClass),
                EventType.isInput(eventClass) ? inputTypeCount++ : -1,
                entities);
        types.put(eventClass, type);
        all.add(type);
        return type;
    }

    /** Creates the types of all concrete classes in a sealed hierarchy. */
    void createAll(Class<?> root) {
        if (!root.isSealed()) {
            get(root);
            return;
        }
        for (Class<?> subclass : root.getPermittedSubclasses()) {
            createAll(subclass);
        }
    }

    /** Only actions reuse IDs. They share one queue, so the old source's end always precedes the new one's press. */
    int registerSource(EventSource source) {
        boolean reusesId = source instanceof ContextRecord.Source && !freeSourceIds.isEmpty();
        int id = reusesId ? freeSourceIds.removeIndex(freeSourceIds.size() - 1) : sources.size();
        sources.set(id, source);
        return id;
    }

    /** Frees the ID of a source whose context has closed, unless its end is still to come. */
    public void unregisterSource(EventSource source) {
        if (source.hasId() && !source.open && sources.get(source.id) == source) {
            sources.set(source.id, null);
            freeSourceIds.add(source.id);
        }
    }

    /** Returns the sources of which a reader has had a start and no end. */
    public List<EventSource> findOpenSources(ReaderState reader) {
        return IntStream.range(0, sources.size())
                .filter(reader::isOpen)
                .mapToObj(sources::get)
                .filter(Objects::nonNull)
                .toList();
    }
}
