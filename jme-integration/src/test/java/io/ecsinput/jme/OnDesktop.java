package io.ecsinput.jme;

import io.ecsinput.jme.window.Desktop;
import io.ecsinput.jme.window.Program;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;

/** A desktop on which {@link DeviceApp} runs. Each test plays several situations, as a window takes seconds to open. */
abstract class OnDesktop {
    @AutoClose
    final Desktop desktop = new Desktop();

    Program app;

    @BeforeEach
    void openDesktop() throws Exception {
        desktop.open();
    }

    /** Starts the game, and returns what it said until it was ready. */
    List<String> start(Map<String, String> variables) throws IOException, InterruptedException {
        app = desktop.start(variables, Program.java(System.getProperty("java.class.path"), DeviceApp.class));
        return saidUntil("ready.*");
    }

    /** Gives the game's window the focus, and returns its id. */
    String activate() throws IOException, InterruptedException {
        String window = desktop.findWindow("DeviceApp");
        desktop.xdotool("windowactivate --sync " + window);
        return window;
    }

    /** Returns all that some of xdotool's input causes. A key that the game answers marks its end. */
    List<String> play(String input) throws IOException, InterruptedException {
        desktop.xdotool(input + " key F1");
        List<String> lines = saidUntil("mark");
        return lines.subList(0, lines.size() - 1);
    }

    List<String> saidUntil(String lastLine) throws InterruptedException {
        return app.readUntil("> " + lastLine).stream()
                .filter(line -> line.startsWith("> "))
                .map(line -> line.substring(2))
                .toList();
    }
}
