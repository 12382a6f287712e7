package io.ecsinput.internal.event;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.ComponentMapper;
import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import com.artemis.World;
import io.ecsinput.event.LibraryEntity;
import io.ecsinput.event.Priority;
import java.util.TreeMap;

/** What a world's receivers share: their topics, their order, and the means to give each an entity. */
public final class ReceiverRegistry {
    public final Topics topics = new Topics();
    public final EntityHandles handles;
    final ExecutionState state;
    final World world;
    final ComponentMapper<Priority> priorities;
    final Archetype archetype;
    // A mapper's edit of a deleted entity would leak the component. A transmuter ignores such an entity.
    final EntityTransmuter addPriority;
    final EntityTransmuter removePriority;

    /** The number of open receivers at each priority. */
    private final TreeMap<Integer, Integer> priorityCounts = new TreeMap<>();

    long lastSerial;

    public ReceiverRegistry(World world, ExecutionState state) {
        this.world = world;
        this.state = state;
        handles = new EntityHandles(world);
        priorities = world.getMapper(Priority.class);
        archetype = new ArchetypeBuilder()
                .add(Priority.class)
                .add(LibraryEntity.class)
                .add(EntityHandles.Referenced.class)
                .build(world);
        addPriority = new EntityTransmuterFactory(world).add(Priority.class).build();
        removePriority =
                new EntityTransmuterFactory(world).remove(Priority.class).build();
    }

    void countPriority(int priority, int change) {
        int count = priorityCounts.getOrDefault(priority, 0) + change;
        if (count == 0) {
            priorityCounts.remove(priority);
        } else {
            priorityCounts.put(priority, count);
        }
    }

    /** Returns the priority for a receiver that is pushed now. */
    int getPushPriority() {
        Integer top = priorityCounts.lowerKey(Priority.ABOVE_SCREENS);
        return Math.clamp(top == null ? 1 : top + 1L, 1, Priority.ABOVE_SCREENS - 1);
    }
}
