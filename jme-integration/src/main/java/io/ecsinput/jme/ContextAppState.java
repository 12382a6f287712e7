package io.ecsinput.jme;

import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import io.ecsinput.action.ActiveContext;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds a context active just while it is attached and enabled. Use it as it is, or extend it for a screen; an override
 * of {@code onEnable} or {@code onDisable} must call this class's. Use it on jME's render thread.
 */
public class ContextAppState extends BaseAppState {
    private final Supplier<ActiveContext> activation;
    private @Nullable ActiveContext context;

    /** Takes what to do each time that it is enabled, such as {@code () -> inputs.push(MENU)}. */
    public ContextAppState(Supplier<ActiveContext> activation) {
        this.activation = Objects.requireNonNull(activation, "The activation is null.");
    }

    @Override
    protected void initialize(Application app) {}

    @Override
    protected void cleanup(Application app) {}

    @Override
    protected void onEnable() {
        context = activation.get();
    }

    @Override
    protected void onDisable() {
        if (context != null) {
            context.close();
            context = null;
        }
    }
}
