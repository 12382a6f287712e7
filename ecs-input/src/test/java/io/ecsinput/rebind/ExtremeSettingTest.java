package io.ecsinput.rebind;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.action.ActionEvent;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExtremeSettingTest extends Screen {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "look = { control = 'mouse.motion', processors = ['curve 20'] }",
                "look = { control = 'mouse.motion', processors = ['curve 3e38', 'curve 3e38', 'smooth 3e38 1e-45'] }",
                "look = { control = 'mouse.motion', sensitivity = 3e38 }",
                "look = { control = 'mouse.motion', processors = ['scale 3e38 -3e38', 'scale 0 3e38', 'curve 1e-45'] }",
                "look = { control = 'pad.rightStick', processors = ['scale 3e38 3e38', 'curve 9'], deadZone = [0, 1e-45] }",
                "move = [{ up = 'W', sensitivity = 3e38 }, { up = 'W', right = 'mouse.wheelUp', sensitivity = 3e38 }]",
                "move = { up = 'W', down = 'W', held = 'W+Unbound', processors = ['smooth 3e38 3e38'] }",
                "zoom = { control = 'mouse.wheel', processors = ['curve 200'] }",
                "zoom = ['Unbound', 'mouse.wheelUp', { control = 'mouse.motionX', processors = 'curve 20' }]",
                "stop = { control = 'W', gesture = 'repeat 0s 0.000000001s' }",
                "stop = [{ control = 'W', gesture = 'multiTap 2147483647' }, { control = 'W', hold = 1e-9 }]",
                "stop = { control = 'Ctrl+LeftCtrl+Unbound+W', gesture = 'together 864000000s' }",
                "stop = { control = 'A+B+C+D+E+F+G+H+I+J+K+L+M+N+O+P+Q+R+S+T+U+V+X+Y+Z+1+2+3+4+5+6+7+8+9+W', gesture = 'together' }"
            })
    void whatLoadsGivesFiniteValuesAndNeverThrows(String entry, @TempDir Path directory) throws IOException {
        rebinding.load(Files.writeString(directory.resolve("bindings.toml"), "[explore]\n" + entry));
        assertThat(EXPLORE.actions()).anyMatch(action -> !rebinding.isDefault(EXPLORE, action));
        List<Float> values = new ArrayList<>();
        input.bus().subscribe(ActionEvent.class, event -> values.addAll(List.of(event.x(), event.y())));
        Device pad = input.plugIn("pad");

        for (int frameRate : new int[] {1, 60, 100_000}) {
            input.frameRate(frameRate).press(Key.LEFT_CTRL, Key.W).move(pad, Pad.RIGHT_STICK, 0.7f, -0.7f);
            input.moveMouse(5000, -5000)
                    .tap(Mouse.LEFT)
                    .moveMouse(5000, 1)
                    .scroll(900)
                    .frame()
                    .frame();
            input.moveMouse(5000, 5000).scroll(900).frame();
            values.addAll(List.of(
                    inputs.state(LOOK).deltaX(),
                    inputs.state(MOVE).deltaY(),
                    inputs.state(MOVE).y()));
            input.release(Key.W, Key.LEFT_CTRL).move(pad, Pad.RIGHT_STICK, 0, 0).frame();
        }

        assertThat(values).allMatch(Float::isFinite);
    }
}
