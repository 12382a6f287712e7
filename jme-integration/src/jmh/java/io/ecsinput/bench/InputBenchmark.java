package io.ecsinput.bench;

import com.jme3.input.InputManager;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.simsilica.lemur.input.FunctionId;
import com.simsilica.lemur.input.InputMapper;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Key;
import io.ecsinput.jme.EcsInputAppState;
import io.ecsinput.jme.JmeControls;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Key edges through a real InputManager, with 68 bindings in 4 contexts. Four of the keys stay down. The keyboard presses
 * the other 64 in turn and then releases them, so about 36 are down on average. In "4-few-held" it cycles through only 4,
 * so at most 8 are down.
 */
@State(Scope.Thread)
@Fork(2)
public class InputBenchmark {
    private static final int HELD_KEY_COUNT = 4;
    private static final int BINDING_COUNT = 64 + HELD_KEY_COUNT;
    private static final float FRAME_SECONDS = 1 / 60f;

    /** Starts with the number of edges in a frame. */
    @Param({"4", "4-few-held", "64"})
    public String scenario;

    @Param({"bare", "ours", "jME", "Lemur"})
    public String variant;

    private final List<Key> keys = List.of(Key.values()).subList(0, BINDING_COUNT);
    private KeyboardApp app;
    private InputManager inputManager;
    private Runnable afterInput = () -> {};
    private long frameCount;
    private long deliveryCount;

    @Setup
    public void setUp() throws ExecutionException, InterruptedException {
        app = new KeyboardApp(
                keys.subList(HELD_KEY_COUNT, scenario.equals("4-few-held") ? HELD_KEY_COUNT + 4 : BINDING_COUNT));
        inputManager = app.getInputManager();
        switch (variant) {
            case "ours" -> installLibrary();
            case "jME" -> installJmeMappings();
            case "Lemur" -> installLemurMappings();
            default -> {}
        }
        app.send(keys.stream()
                .limit(HELD_KEY_COUNT)
                .map(key -> KeyboardApp.edge(key, true))
                .toList());
        inputManager.update(FRAME_SECONDS);
        afterInput.run();
        app.edgesPerFrame = scenario.equals("64") ? 64 : 4;
        deliveryCount = 0;
    }

    private void installLibrary() throws ExecutionException, InterruptedException {
        EcsInputAppState.startWarmUp().get();
        EcsInputAppState ecs = new EcsInputAppState();
        for (int group = 0; group < 4; group++) {
            InputContext context = InputContext.named("context" + group);
            for (int i = group; i < BINDING_COUNT; i += 4) {
                context.bind(Action.button("action" + i), keys.get(i));
            }
            ecs.inputs().push(context);
        }
        ecs.bus().subscribe(ActionEvent.class, event -> deliveryCount++);
        app.getStateManager().attach(ecs);
        app.getStateManager().update(FRAME_SECONDS);
        afterInput = () -> ecs.update(FRAME_SECONDS);
    }

    private void installJmeMappings() {
        ActionListener listener = (name, pressed, seconds) -> deliveryCount++;
        for (Key key : keys) {
            inputManager.addMapping(key.id(), new KeyTrigger(JmeControls.code(key)));
            inputManager.addListener(listener, key.id());
        }
    }

    private void installLemurMappings() {
        InputMapper mapper = new InputMapper(inputManager);
        for (int i = 0; i < BINDING_COUNT; i++) {
            FunctionId function = new FunctionId("context" + i % 4, "action" + i);
            mapper.map(function, JmeControls.code(keys.get(i)));
            mapper.addStateListener((id, state, seconds) -> deliveryCount++, function);
            mapper.activateGroup(function.getGroup());
        }
    }

    /** Compacts the heap, as a game's collections do. A variant that allocates nothing is never collected. */
    @Setup(Level.Iteration)
    public void collect() {
        System.gc();
    }

    @Benchmark
    public void frame() {
        frameCount++;
        inputManager.update(FRAME_SECONDS);
        afterInput.run();
    }

    @TearDown
    public void checkDeliveries() {
        long expected = variant.equals("bare") ? 0 : frameCount * app.edgesPerFrame;
        if (deliveryCount != expected) {
            throw new AssertionError(variant + ": deliveryCount=" + deliveryCount + ", expected " + expected);
        }
    }
}
