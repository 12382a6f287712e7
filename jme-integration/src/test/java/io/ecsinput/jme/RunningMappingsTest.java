package io.ecsinput.jme;

import static com.jme3.input.MouseInput.BUTTON_LEFT;
import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.input.KeyInput;
import com.jme3.input.controls.JoyAxisTrigger;
import com.jme3.input.controls.JoyButtonTrigger;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.input.controls.MouseButtonTrigger;
import com.jme3.input.event.InputEvent;
import com.jme3.math.Vector3f;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.Bindings;
import io.ecsinput.device.Block;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunningMappingsTest extends InApp {
    RunningMappingsTest() {
        frame();
    }

    private boolean flies() {
        Vector3f before = app.getCamera().getLocation().clone();
        frame();
        return !app.getCamera().getLocation().equals(before);
    }

    private boolean analogRuns() {
        mapped.clear();
        frame();
        return mapped.contains("moved");
    }

    @ParameterizedTest
    @ValueSource(strings = {"modal", "text", "block", "modal below"})
    void theFlyCameraStopsOnceItsKeyIsCovered(String cover) {
        EcsInputAppState lower = new EcsInputAppState();
        ecs.passOnTo(lower);
        app.getStateManager().attach(lower);
        hardware.press(Key.W);
        frame();
        assertThat(flies()).isTrue();

        switch (cover) {
            case "modal" -> inputs.push(game().modal());
            case "text" -> inputs.push(game().text());
            case "block" -> ecs.world().getSystem(Devices.class).setBlock(Block.KEYS);
            default -> lower.inputs().push(game().modal());
        }

        assertThat(flies()).isFalse();
    }

    @Test
    void aCoveredMappingEndsOnceAndWaitsForANewPress() {
        mapAction(new KeyTrigger(KeyInput.KEY_X));
        List<InputEvent> seenByGui = new ArrayList<>();
        addGui(app, seenByGui::add);
        frame();
        hardware.press(Key.X);
        frame();

        ActiveContext menu = inputs.push(game().modal());
        frame();
        assertThat(mapped).containsExactly("down", "up");

        menu.close();
        hardware.release(Key.X).tap(Key.X);
        frame();
        assertThat(mapped).containsExactly("down", "up", "down", "up");
        assertThat(seenByGui).as("the real events alone").hasSize(4);
    }

    @Test
    void aChordThatWouldTakeTheNextPressEndsNothing() {
        inputs.add(game().bind(FIRE, Bindings.chord(Modifier.CTRL, Key.S)));
        hardware.press(Key.S);
        frame();
        hardware.press(Key.LEFT_CTRL);
        frame();

        assertThat(flies()).isTrue();
    }

    @Test
    void aTextContextLeavesTheMouseButAModalOneEndsItAndThePads() {
        Hardware.ScriptedPad pad = hardware.plugIn(0, "Stick");
        mapAnalog(new MouseButtonTrigger(BUTTON_LEFT));
        mapAction(new JoyButtonTrigger(0, 1));
        hardware.click(BUTTON_LEFT, true);
        pad.buttons[1] = true;
        frame();

        inputs.push(game().text());
        assertThat(analogRuns()).isTrue();

        inputs.push(game().modal());
        assertThat(analogRuns()).isFalse();
        assertThat(mapped).containsExactly("up");
    }

    @Test
    void aStickStopsUnderAMenuAndCarriesOnAfterIt() {
        Hardware.ScriptedPad pad = hardware.plugIn(0, "Stick");
        mapAnalog(new JoyAxisTrigger(0, 0, false));
        frame();
        pad.axes[0] = 0.8f;
        assertThat(analogRuns()).isTrue();

        ActiveContext menu = inputs.push(game().modal());
        assertThat(analogRuns()).isFalse();
        assertThat(analogRuns()).isFalse();

        menu.close();
        assertThat(analogRuns()).isTrue();

        pad.unplug();
        assertThat(analogRuns()).isFalse();
    }

    @Test
    void aReleaseThatAGuiConsumesStillEndsTheMapping() {
        hardware.press(Key.W);
        frame();
        addGui(app, InputEvent::setConsumed);
        frame();

        hardware.release(Key.W);
        frame();

        assertThat(flies()).isFalse();
    }
}
