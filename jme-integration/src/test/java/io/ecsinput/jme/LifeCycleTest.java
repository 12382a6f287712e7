package io.ecsinput.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.jme3.app.LostFocusBehavior;
import com.jme3.input.FlyByCamera;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LifeCycleTest extends InApp {
    private final InputContext jumping = game().bind(JUMP, Key.SPACE, Key.ESCAPE);

    private World worldOf(Log system) {
        World world = new World(new WorldConfigurationBuilder()
                .with(new EcsInputPlugin())
                .with(system)
                .build());
        world.getSystem(Inputs.class).add(jumping);
        app.getStateManager().detach(ecs);
        return world;
    }

    private void holdSpace() {
        inputs.add(jumping);
        hardware.press(Key.SPACE);
        frame();
    }

    private void assertNoListenerIsLeft() throws ReflectiveOperationException {
        assertThat(listeners("rawListeners")).isEmpty();
        // On jME 3.10 the fly camera listens for pads too.
        assertThat(listeners("joystickConnectionListeners")).allMatch(FlyByCamera.class::isInstance);
        assertThat(app.getContext().getSystemListener()).isSameAs(app);
    }

    @Test
    void disablingCancelsAtOnceAndEnablingReplaysNothing() throws ReflectiveOperationException {
        holdSpace();

        ecs.setEnabled(false);
        assertThat(log.take()).containsExactly("game.jump CANCELLED RESET");
        assertNoListenerIsLeft();
        hardware.release(Key.SPACE).press(Key.SPACE);
        frame();
        ecs.setEnabled(true);
        hardware.release(Key.SPACE).press(Key.SPACE);

        assertThat(frame()).containsExactly("game.jump PRESSED");
        assertThat(log.disposed).isFalse();
    }

    @Test
    void detachingCancelsAndDisposesTheWorldThatItBuilt() throws ReflectiveOperationException {
        holdSpace();

        app.getStateManager().detach(ecs);
        hardware.tap(Key.ESCAPE);

        assertThat(frame()).containsExactly("game.jump CANCELLED RESET");
        assertThat(app.stopped).isTrue();
        assertThat(log.disposed).isTrue();
        assertNoListenerIsLeft();
        assertThatThrownBy(() -> app.getStateManager().attach(ecs))
                .hasMessageContainingAll("disposed", "running(world)");
    }

    @Test
    void detachingBeforeTheFirstFrameLeavesNothing() throws ReflectiveOperationException {
        app.getStateManager().detach(ecs);
        frame();

        assertThat(log.disposed).isTrue();
        assertNoListenerIsLeft();
    }

    @Test
    void detachingAndAttachingInOneFrameKeepsTheWorld() {
        holdSpace();

        app.getStateManager().detach(ecs);
        app.getStateManager().attach(ecs);
        assertThat(frame()).containsExactly("game.jump CANCELLED RESET");
        hardware.release(Key.SPACE).press(Key.SPACE);
        assertThat(frame()).containsExactly("game.jump PRESSED");

        app.destroy();
        assertThat(log.take()).containsExactly("game.jump CANCELLED RESET");
        assertThat(log.disposed).isTrue();
    }

    @Test
    void aHandlerCanDisableTheState() {
        inputs.add(jumping);
        inputs.subscribe(JUMP, event -> ecs.setEnabled(false));

        hardware.press(Key.SPACE);

        assertThat(frame()).containsExactly("game.jump PRESSED", "game.jump CANCELLED RESET");
    }

    @Test
    void aWorldThatTheGameBuiltCanBeAttachedAgainAndIsNotDisposed() {
        Log own = new Log();
        EcsInputAppState state = EcsInputAppState.running(worldOf(own));
        for (int round = 0; round < 2; round++) {
            app.getStateManager().attach(state);
            hardware.press(Key.SPACE);
            frame();
            app.getStateManager().detach(state);
            hardware.release(Key.SPACE).tap(Key.SPACE);
            frame();

            assertThat(own.take()).containsExactly("game.jump PRESSED", "game.jump CANCELLED RESET");
        }
        assertThat(own.disposed).isFalse();
    }

    @Test
    void aWorldThatIsOnlyFedWaitsForTheGameToProcessIt() {
        Log own = new Log();
        World world = worldOf(own);
        EcsInputAppState state = EcsInputAppState.feeding(world);
        app.getStateManager().attach(state);

        hardware.press(Key.SPACE);
        frame();
        state.setEnabled(false);
        assertThat(own.take()).isEmpty();
        world.process();

        assertThat(own.take()).containsExactly("game.jump PRESSED", "game.jump CANCELLED RESET");
        assertThatThrownBy(() -> state.setTimeScale(2)).hasMessageContaining("running(world)");
    }

    @Test
    void theGameMayDisposeItsWorldAsItDetaches() throws ReflectiveOperationException {
        World world = worldOf(new Log());
        EcsInputAppState state = EcsInputAppState.running(world);
        app.getStateManager().attach(state);
        frame();

        app.getStateManager().detach(state);
        world.dispose();
        hardware.press(Key.SPACE);
        frame();

        assertNoListenerIsLeft();
    }

    @Test
    void twoStatesLeaveInEitherOrder() throws ReflectiveOperationException {
        EcsInputAppState second = new EcsInputAppState();
        app.getStateManager().attach(second);
        frame();

        ecs.setEnabled(false);
        second.setEnabled(false);

        assertNoListenerIsLeft();
    }

    @Test
    void aPauseOnLostFocusEndsInACancel() {
        app.setLostFocusBehavior(LostFocusBehavior.PauseOnLostFocus);
        holdSpace();

        app.focus(false);
        hardware.release(Key.SPACE);
        assertThat(frame()).isEmpty();
        app.focus(true);

        assertThat(frame()).containsExactly("game.jump CANCELLED FOCUS_LOST");
    }

    @Test
    void inputFromWhileTheSpeedWasZeroIsNotReplayed() {
        inputs.add(game().bind(LOOK, Mouse.MOTION).bind(FIRE, Mouse.WHEEL_UP, Key.F));
        holdSpace();

        app.setSpeed(0);
        frame();
        hardware.release(Key.SPACE).tap(Key.ESCAPE).move(50, 0).wheel(120);
        frame();
        app.setSpeed(1);
        hardware.press(Key.F);

        assertThat(frame()).containsExactly("game.jump CANCELLED RESET", "game.fire PRESSED");
        assertThat(app.stopped).isFalse();
    }

    @Test
    void aContextIsActiveJustWhileItsStateIsEnabled() {
        ContextAppState screen = new ContextAppState(() -> inputs.push(jumping));
        app.getStateManager().attach(screen);
        frame();
        hardware.press(Key.SPACE);
        assertThat(frame()).containsExactly("game.jump PRESSED");

        screen.setEnabled(false);
        assertThat(frame()).containsExactly("game.jump CANCELLED CONTEXT_DELETED");
        screen.setEnabled(true);
        assertThat(inputs.contexts()).hasSize(1);
        app.getStateManager().detach(screen);
        frame();

        assertThat(inputs.contexts()).isEmpty();
    }

    @Test
    void aContextsStateMayOutliveTheWorld() {
        ContextAppState screen = new ContextAppState(() -> inputs.push(jumping));
        app.getStateManager().attach(screen);
        frame();

        app.destroy();

        assertThat(log.disposed).isTrue();
        assertThat(screen.isInitialized()).isFalse();
    }

    @Test
    void anApplicationWithNoInputStillRunsTheWorld() {
        ScriptedApp server = new ScriptedApp(settings -> settings.setUseInput(false));
        EcsInputAppState state = new EcsInputAppState(new WorldConfigurationBuilder().with(new EcsInputPlugin()));
        List<String> heard = new ArrayList<>();
        state.bus().subscribe(String.class, heard::add);
        server.getStateManager().attach(state);

        state.bus().publish("tick");
        server.frame();

        assertThat(heard).containsExactly("tick");
    }

    @Test
    void aWorldWithoutThePluginIsRefused() {
        assertThatThrownBy(() -> EcsInputAppState.feeding(new World()))
                .hasMessageContainingAll("EcsInputAppState", "new EcsInputPlugin()");
    }
}
