package io.ecsinput.action;

import com.artemis.BaseSystem;
import com.artemis.World;
import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonEvent;
import io.ecsinput.device.Control;
import io.ecsinput.device.CursorPlace;
import io.ecsinput.device.Device;
import io.ecsinput.device.Mouse;
import io.ecsinput.event.Subscription;
import io.ecsinput.internal.Engine;
import io.ecsinput.internal.EngineSystem;
import io.ecsinput.internal.input.ContextQueries;
import io.ecsinput.internal.input.ContextStack;
import io.ecsinput.internal.input.FrameLookReader;
import io.ecsinput.internal.input.LowerWorld;
import io.ecsinput.internal.input.UnboundState;
import io.ecsinput.internal.util.Checks;
import io.ecsinput.internal.util.ThreadGuard;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A world's contexts, players, input subscribers and polled state. Artemis injects this into systems; use it on the
 * world's thread.
 */
public final class Inputs extends BaseSystem {
    private Engine engine;
    private ThreadGuard guard;
    private ContextStack stack;
    private ContextQueries queries;

    Inputs() {}

    /** Activates a context at priority 0, under any open screens. Chain calls on the result to place it elsewhere. */
    public ActiveContext add(InputContext context) {
        guard.check("add");
        return stack.add(context);
    }

    /** Activates a context above every current receiver below 10,000, as for a screen. Close the result to leave it. */
    public ActiveContext push(InputContext context) {
        guard.check("push");
        return stack.add(context).push();
    }

    /** Makes contexts known before they are activated, for annotated methods, controls screens and files. */
    public void declare(InputContext... contexts) {
        guard.check("declare");
        Arrays.stream(contexts).forEach(stack::declare);
    }

    /** Returns the contexts that have been declared or activated, the latest of each name. */
    public List<InputContext> declared() {
        guard.check("declared");
        return stack.declared();
    }

    /** Returns the contexts that are open, topmost first. */
    public List<ActiveContext> contexts() {
        guard.check("contexts");
        return List.copyOf(stack.getOpenContexts());
    }

    /**
     * Subscribes to a key or button at priority 0. The handler gets each press that reaches it, and then that press's
     * repeats and its end. If it calls {@link #consume} on the press, it owns the control until the release.
     */
    public Subscription subscribe(Button button, Consumer<? super ButtonEvent> handler) {
        guard.check("subscribe");
        return engine.dispatcher.subscribe(stack.getButtonInterest(Checks.present(button, "The button")), handler);
    }

    /** Subscribes to every event of an action, from any context, at priority 0. */
    public Subscription subscribe(Action<?> action, Consumer<? super ActionEvent> handler) {
        guard.check("subscribe");
        return engine.dispatcher.subscribe(
                engine.dispatcher.getActionInterest(
                        Checks.present(action, "The action").name()),
                handler);
    }

    /** Consumes the event whose handler is running, as {@code EventBus.consume} does. Consuming a press owns it. */
    public void consume() {
        guard.check("consume");
        engine.dispatcher.consume();
    }

    /** Returns an action's state in the topmost active context that binds it. With none, it is at rest. */
    public <S extends ActionState> S state(Action<S> action) {
        guard.check("state");
        return UnboundState.getState(stack.findTopmost(action), null);
    }

    /** Returns an action's state in the topmost active context that binds it and that an entity owns. */
    public <S extends ActionState> S state(Action<S> action, int entity) {
        guard.check("state");
        return UnboundState.getState(stack.findTopmost(action, entity), null);
    }

    /** Returns a reader of a 2D action for every rendered frame, between the ticks of a fixed step. */
    public FrameLook frameLook(VectorAction action) {
        return new FrameLookReader(engine.input, () -> stack.findTopmost(action));
    }

    /** Returns a reader of one player's 2D action for every rendered frame. */
    public FrameLook frameLook(VectorAction action, Player player) {
        return new FrameLookReader(engine.input, () -> stack.findTopmost(action, player.entity()));
    }

    /** Returns a local player by number, from 0. A game for one player needs none. */
    public Player player(int number) {
        guard.check("player");
        return stack.players.get(number);
    }

    /** Returns player 0, and the other players who have a device or an entity. */
    public List<Player> players() {
        guard.check("players");
        return stack.players.present();
    }

    /**
     * Lets people join by pressing a button on a device that no player has been assigned. The press is consumed, and
     * the handler gets the first vacant player, with that device. The keyboard and the mouse go together. The
     * subscription is pushed; close it when the game is full.
     */
    public Subscription onJoin(Button button, Consumer<Player> handler) {
        Checks.present(handler, "The handler for joining");
        return subscribe(button, event -> {
                    if (event.pressed() && !stack.players.isAssigned(event.device(), button)) {
                        consume();
                        handler.accept(stack.players.join(event.device()));
                    }
                })
                .push();
    }

    /** Returns the device that anyone last pressed or swept, for prompts. It is the keyboard at first. */
    public Device lastDevice() {
        return stack.players.lastDevice();
    }

    /** Returns what the topmost active context that cares wants of the cursor. */
    public CursorMode cursor() {
        guard.check("cursor");
        return queries.getCursorMode();
    }

    /** Returns how far the cursor is from the window's left edge, in pixels, as of the input that has been routed. */
    public float cursorX() {
        guard.check("cursorX");
        return engine.input.pointer.x;
    }

    /** Returns how far the cursor is from the window's bottom edge. */
    public float cursorY() {
        guard.check("cursorY");
        return engine.input.pointer.y;
    }

    /** Returns what the cursor is over. */
    public CursorPlace cursorPlace() {
        guard.check("cursorPlace");
        return engine.input.pointer.place;
    }

    /** Returns whether a context that is active now would take a control, so that an engine can keep it from others. */
    public boolean wouldTake(Device device, Control control) {
        guard.check("wouldTake");
        return control == Mouse.WHEEL
                ? wouldTake(device, Mouse.WHEEL_UP) || wouldTake(device, Mouse.WHEEL_DOWN)
                : queries.wouldTake(device, control);
    }

    /** Returns the text context that typing would reach now, or null. An engine can switch its input method by it. */
    public @Nullable ActiveContext textContext() {
        guard.check("textContext");
        return queries.findTextContext();
    }

    /**
     * Returns whether a modal or text context, or a GUI, covers a control now. An engine can then end what its own
     * listeners are doing with that control.
     */
    public boolean covers(Device device, Control control) {
        guard.check("covers");
        return queries.covers(device, control);
    }

    /** Returns whether any context that has listened to devices binds a control of a sort of device. */
    public boolean hasBound(Device.Kind kind) {
        guard.check("hasBound");
        return queries.hasBound(kind);
    }

    /** Returns whether an {@linkplain InputContext#exclusive exclusive} context keeps new input even from a GUI. */
    public boolean excludesGui() {
        guard.check("excludesGui");
        return queries.excludesGui();
    }

    /**
     * Passes this world's input on to another after each pass, on the same thread. What this one's receivers or systems
     * took arrives there consumed, and its modal and text contexts cancel what is held there. Feed only the upper world.
     *
     * @param lower the other world's facade, or null to stop, which cancels what is held there
     */
    public void passOnTo(@Nullable Inputs lower) {
        guard.check("passOnTo");
        LowerWorld.connect(engine.input, lower == null ? null : lower.engine.input);
    }

    /** Returns whether the world has been disposed. Any thread may ask. */
    public boolean isDisposed() {
        return guard.isDisposed();
    }

    /** Refuses to be disabled, which would lose events. */
    @Override
    public void setEnabled(boolean enabled) {
        EngineSystem.requireEnabled(this, enabled);
    }

    @Override
    protected void setWorld(World world) {
        super.setWorld(world);
        engine = EngineSystem.engineOf(world, "Inputs");
        guard = engine.guard;
        stack = engine.contexts;
        queries = engine.input.queries;
    }

    /** Serves the receivers under a game's own strategy. */
    @Override
    protected void processSystem() {
        engine.dispatcher.requireNoHandler();
        engine.scheduler.requireDrivenTurn();
        engine.pass.route();
    }
}
