package io.ecsinput.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.WorldConfigurationBuilder;
import com.jme3.input.RawInputListener;
import com.sun.management.ThreadMXBean;
import io.ecsinput.action.CursorMode;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeveralWorldsTest extends InApp {
    private final Log otherLog = new Log();
    private final EcsInputAppState other = new EcsInputAppState(new WorldConfigurationBuilder().with(otherLog));

    /** Puts the other state, which is attached later, on top. */
    private void stack() {
        app.getStateManager().attach(other);
        other.passOnTo(ecs);
        other.inputs().add(InputContext.named("hud").bind(FIRE, Key.E));
        inputs.add(game().bind(JUMP, Key.SPACE, Key.E, Key.ESCAPE));
        frame();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theUpperWorldRunsFirstAndEachOnceWhicheverWasAttachedFirst(boolean upperFirst) {
        app.getStateManager().attach(other);
        EcsInputAppState upper = upperFirst ? ecs : other;
        EcsInputAppState lower = upperFirst ? other : ecs;
        upper.passOnTo(lower);
        upper.inputs().add(game().bind(FIRE, Key.E));
        lower.inputs().add(game().bind(JUMP, Key.SPACE).bind(FIRE, Key.E));

        hardware.press(Key.E).press(Key.SPACE);
        app.frame(1);
        assertThat((upperFirst ? log : otherLog).take()).containsExactly("game.fire PRESSED");
        assertThat((upperFirst ? otherLog : log).take()).containsExactly("game.jump PRESSED");
        app.frame(1);

        assertThat(upper.world().getSystem(Devices.class).nanos()).isEqualTo(2_000_000_000L);
        assertThat(lower.world().getSystem(Devices.class).nanos()).isEqualTo(2_000_000_000L);
    }

    @Test
    void aModalScreenCancelsWhatAFixedStepWorldHolds() {
        stack();
        ecs.setTicksPerSecond(10);
        hardware.press(Key.SPACE);
        assertThat(frame()).isEmpty();

        other.inputs().push(InputContext.named("menu").modal());
        app.frame(0.1f);

        assertThat(log.take()).containsExactly("game.jump PRESSED", "game.jump CANCELLED BLOCKED");
    }

    @Test
    void theLowerWorldHidesKeysFromJmeNamesThemAndSetsTheCursor() {
        stack();
        hardware.keyNames.put(JmeControls.code(Key.W), "z");
        inputs.add(game().cursor(CursorMode.FREE));

        hardware.tap(Key.ESCAPE);
        frame();

        assertThat(app.stopped).isFalse();
        assertThat(app.getInputManager().isCursorVisible()).isTrue();
        assertThat(ecs.world().getSystem(Devices.class).keyName(Key.W)).isEqualTo("z");
    }

    @Test
    void theLowerWorldGetsEverythingWhileTheUpperIsOff() {
        stack();
        hardware.press(Key.SPACE);
        frame();

        other.setEnabled(false);
        hardware.release(Key.SPACE).press(Key.E);
        assertThat(frame()).containsExactly("game.jump CANCELLED RESET", "game.jump PRESSED");

        other.setEnabled(true);
        hardware.release(Key.E).tap(Key.E).press(Key.SPACE);
        assertThat(frame()).containsExactly("game.jump CANCELLED RESET", "game.jump PRESSED");

        app.getStateManager().detach(other);
        hardware.release(Key.SPACE).press(Key.E);
        assertThat(frame()).containsExactly("game.jump CANCELLED RESET", "game.jump PRESSED");
    }

    @Test
    void aLowerWorldThatWasOffGetsNoBacklog() {
        stack();
        hardware.press(Key.SPACE);
        frame();

        ecs.setEnabled(false);
        assertThat(log.take()).containsExactly("game.jump CANCELLED RESET");
        hardware.release(Key.SPACE).tap(Key.SPACE).press(Key.E);
        frame();
        ecs.setEnabled(true);

        assertThat(frame()).isEmpty();
        assertThat(otherLog.take()).containsExactly("hud.fire PRESSED");
    }

    @Test
    void anUpperWorldCanSwitchItselfOff() {
        stack();
        other.inputs().subscribe(FIRE, event -> other.setEnabled(false));
        hardware.press(Key.E);
        frame();

        hardware.release(Key.E).press(Key.E);

        assertThat(frame()).containsExactly("game.jump PRESSED");
        assertThat(otherLog.take()).containsExactly("hud.fire PRESSED", "hud.fire CANCELLED RESET");
    }

    @Test
    void partedWorldsEachGetEverything() {
        stack();
        other.passOnTo(null);

        hardware.press(Key.SPACE);

        assertThat(frame()).containsExactly("game.jump PRESSED");
    }

    @Test
    void framesWithAKeyHeldMakeNoGarbage() throws ReflectiveOperationException {
        stack();
        hardware.press(Key.SPACE);
        frame();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // InputManager.update() makes garbage of its own.
        RawInputListener[] listeners = listeners("rawListeners").toArray(new RawInputListener[0]);
        int frames = 10_000;

        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < frames; i++) {
            for (RawInputListener listener : listeners) {
                listener.beginInput();
                listener.endInput();
            }
            ecs.update(0.01f);
            other.update(0.01f);
        }

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(frames);
    }

    @Test
    void loopsAndForksAreRefused() {
        stack();

        assertThatThrownBy(() -> ecs.passOnTo(other)).hasMessageContaining("below itself");
        assertThatThrownBy(() -> new EcsInputAppState().passOnTo(ecs)).hasMessageContaining("passOnTo(null)");
    }
}
