package io.ecsinput.action;

import com.artemis.Component;
import com.artemis.annotations.Fluid;
import com.artemis.annotations.Transient;
import io.ecsinput.internal.input.OwnedContexts;
import io.ecsinput.internal.input.UnboundState;
import io.ecsinput.internal.util.ApiAccess;
import io.ecsinput.internal.util.Checks;
import org.jspecify.annotations.Nullable;

/**
 * The state of an entity's actions, for a system to read through a mapper. An entity gets this component when it first
 * owns a context, whether a player, a bot or a remote player works that context. It is a view of the same state that
 * {@code Inputs.state} gives, and is left out of saved games.
 *
 * <p>Presses and motion count from the reading system's last turn, so that it gets each once at any rate.
 */
@Fluid(exclude = true)
@Transient
public final class Actions extends Component {
    static {
        ApiAccess.<Actions, OwnedContexts.Owner>register(
                Actions.class, actions -> actions.owner, (actions, owner) -> actions.owner = owner);
    }

    private OwnedContexts.@Nullable Owner owner;

    /** For Artemis. Until its entity owns a context, all actions are at rest. */
    public Actions() {}

    /** Returns an action's state in the entity's topmost active context that binds it. With none, it is at rest. */
    public <S extends ActionState> S state(Action<S> action) {
        return UnboundState.getState(
                owner == null ? null : owner.findTopmost(Checks.present(action, "The action")), null);
    }
}
