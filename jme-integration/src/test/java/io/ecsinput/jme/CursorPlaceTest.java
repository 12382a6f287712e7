package io.ecsinput.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.action.CursorMode;
import io.ecsinput.device.CursorPlace;
import org.junit.jupiter.api.Test;

class CursorPlaceTest extends InApp {
    CursorPlaceTest() {
        frame();
        app.getFlyByCamera().setEnabled(false);
    }

    private CursorPlace place() {
        frame();
        frame();
        return inputs.cursorPlace();
    }

    @Test
    void aCursorThatHasNeverBeenSeenIsOutside() {
        app.getInputManager().setCursorVisible(true);
        assertThat(place()).isEqualTo(CursorPlace.OUTSIDE);

        hardware.moveTo(50, 100);
        assertThat(place()).isEqualTo(CursorPlace.GAME);
    }

    @Test
    void aGrabCountsWhoeverMakesItAndAConfinedCursorIsVisible() {
        hardware.moveTo(50, 100);
        app.getInputManager().setCursorVisible(false);
        assertThat(place()).isEqualTo(CursorPlace.GRABBED);
        inputs.push(game().cursor(CursorMode.CONFINED));
        assertThat(place()).isEqualTo(CursorPlace.GAME);
        inputs.push(game().cursor(CursorMode.GRABBED));
        assertThat(place()).isEqualTo(CursorPlace.GRABBED);
    }

    @Test
    void aWorldLearnsWhereTheCursorWentWhileItWasOff() {
        ecs.setEnabled(false);
        hardware.moveTo(50, 100);
        frame();
        ecs.setEnabled(true);

        assertThat(place()).isEqualTo(CursorPlace.GAME);
        assertThat(inputs.cursorX()).isEqualTo(50);
    }

    @Test
    void aLowerWorldKnowsThePlaceAsWorldsComeAndGo() {
        EcsInputAppState upper = new EcsInputAppState(new WorldConfigurationBuilder());
        app.getStateManager().attach(upper);
        ecs.setEnabled(false);
        hardware.moveTo(50, 100);
        frame();
        frame();
        upper.passOnTo(ecs);
        ecs.setEnabled(true);
        assertThat(place()).isEqualTo(CursorPlace.GAME);
        assertThat(inputs.cursorX()).isEqualTo(50);

        app.getInputManager().setCursorVisible(false);
        assertThat(place()).isEqualTo(CursorPlace.GRABBED);
        app.getInputManager().setCursorVisible(true);
        assertThat(place()).isEqualTo(CursorPlace.GAME);

        upper.setEnabled(false);
        assertThat(place()).isEqualTo(CursorPlace.GAME);
        assertThat(inputs.cursorX()).isEqualTo(50);
        upper.setEnabled(true);
        assertThat(place()).isEqualTo(CursorPlace.GAME);

        upper.setEnabled(false);
        app.getInputManager().setCursorVisible(false);
        assertThat(place()).isEqualTo(CursorPlace.GRABBED);
    }
}
