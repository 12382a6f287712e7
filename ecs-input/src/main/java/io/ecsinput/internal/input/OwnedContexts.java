package io.ecsinput.internal.input;

import com.artemis.EntityTransmuter;
import com.artemis.EntityTransmuterFactory;
import com.artemis.World;
import com.artemis.utils.Bag;
import io.ecsinput.action.Action;
import io.ecsinput.action.Actions;
import io.ecsinput.event.EntityRef;
import io.ecsinput.internal.event.EntityHandle;
import io.ecsinput.internal.util.ApiAccess;
import io.ecsinput.internal.util.ThreadGuard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the contexts that an entity owns, and gives that entity its {@link Actions} component. */
public final class OwnedContexts {
    private final World world;
    private final ThreadGuard guard;
    private final Map<EntityRef, Owner> owners = new HashMap<>();
    private final Bag<@Nullable Owner> ownersByEntity = new Bag<>();
    private @Nullable EntityTransmuter addComponent;

    /** One entity's contexts, which its component polls. */
    public final class Owner {
        private final int entity;
        private final List<ContextInstance> contexts = new ArrayList<>();

        private Owner(int entity) {
            this.entity = entity;
        }

        public @Nullable ActionInstance findTopmost(Action<?> action) {
            guard.check("state");
            ActionInstance topmost = null;
            for (int i = 0; i < contexts.size(); i++) {
                ActionInstance found =
                        contexts.get(i).isActive() ? contexts.get(i).findAction(action) : null;
                topmost =
                        found != null && (topmost == null || found.context.isAbove(topmost.context)) ? found : topmost;
            }
            return topmost;
        }
    }

    OwnedContexts(World world, ThreadGuard guard) {
        this.world = world;
        this.guard = guard;
    }

    /** Follows a context that has closed, or has been given to another entity. */
    void update(ContextInstance context) {
        EntityHandle next = context.isClosed() ? null : context.ownerHandle;
        if (context.listedOwner == next) {
            return;
        }
        Owner previous = owners.get(context.listedOwner);
        // The component stays when its entity's last context closes, so that a system which reads it never finds null.
        if (previous != null && previous.contexts.remove(context) && previous.contexts.isEmpty()) {
            owners.remove(context.listedOwner);
            ownersByEntity.set(previous.entity, null);
        }
        context.listedOwner = next;
        if (next != null) {
            Owner owner = owners.computeIfAbsent(next, ref -> new Owner(ref.id()));
            owner.contexts.add(context);
            ownersByEntity.set(owner.entity, owner);
            addComponent = addComponent == null
                    ? new EntityTransmuterFactory(world).add(Actions.class).build()
                    : addComponent;
            addComponent.transmute(owner.entity);
            Actions component = world.getMapper(Actions.class).get(owner.entity);
            if (component != null) {
                ApiAccess.<Actions, Owner>of(Actions.class).set(component, owner);
            }
        }
    }

    List<ContextInstance> getContexts(EntityRef entity) {
        Owner owner = owners.get(entity);
        return owner == null ? List.of() : List.copyOf(owner.contexts);
    }

    @Nullable
    ActionInstance findTopmost(Action<?> action, int entity) {
        Owner owner = entity >= 0 && entity < ownersByEntity.size() ? ownersByEntity.get(entity) : null;
        return owner == null ? null : owner.findTopmost(action);
    }
}
