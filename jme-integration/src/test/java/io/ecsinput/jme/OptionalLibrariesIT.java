package io.ecsinput.jme;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.app.SimpleApplication;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import io.ecsinput.action.Action;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import io.ecsinput.jme.overlay.InputOverlay;
import io.ecsinput.jme.window.Program;
import java.io.File;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OptionalLibrariesIT {
    /** A headless application that presses a key of its own, and stops once that has become an action. */
    public static final class Server extends SimpleApplication {
        public static void main(String[] arguments) {
            AppSettings settings = new AppSettings(true);
            settings.setAudioRenderer(null);
            Server server = new Server();
            server.setSettings(settings);
            server.start(JmeContext.Type.Headless);
        }

        @Override
        public void simpleInitApp() {
            ButtonAction jump = Action.button("jump");
            EcsInputAppState ecs = new EcsInputAppState();
            stateManager.attachAll(ecs, new InputOverlay(ecs.world()));
            ecs.inputs().add(InputContext.named("game").bind(jump, Key.SPACE));
            ecs.inputs().subscribe(jump, event -> {
                System.out.println(event);
                stop();
            });
            ecs.world().getSystem(Devices.class).press(Key.SPACE);
        }
    }

    @Test
    void aHeadlessApplicationNeedsNeitherAGuiNorLwjgl() throws Exception {
        String classPath = System.getProperty("java.class.path");
        String without = Stream.of(classPath.split(File.pathSeparator, -1))
                .filter(entry -> !new File(entry).getName().matches(".*(lemur|nifty|lwjgl|guava|slf4j).*"))
                .collect(joining(File.pathSeparator));
        assertThat(classPath).contains("lemur-", "nifty-", "jme3-lwjgl3-");

        try (Program server = new Program(Map.of(), Program.java(without, Server.class))) {
            assertThat(server.exitStatus()).isZero();
            assertThat(server.output()).contains("game.jump PRESSED").doesNotContain("SEVERE", "Exception", "Error");
        }
    }
}
