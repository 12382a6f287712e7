package io.ecsinput.sample.window;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.jme.window.Desktop;
import io.ecsinput.jme.window.Program;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Two real windows, each on a display of its own, which meet on the loopback address. */
class CoopIT {
    private final Desktop here = new Desktop();
    private final Desktop there = new Desktop();

    @AfterEach
    void closeDesktops() {
        here.close();
        there.close();
    }

    /** The lines of checksums never stop, so waiting for another line has no end of its own. */
    @Test
    @Timeout(600)
    void twoKeepersPlayInSyncAndTheHostPlaysOnWhenTheGuestIsKilled(@TempDir Path home) throws Exception {
        here.open();
        there.open();
        GameJar jar = new GameJar(home);
        Map<String, String> environment = jar.environment(Map.of());
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        GameWindow host = new GameWindow(here, environment, jar.command("--trace", "--host", port));
        String code = host.program.output().replaceFirst("(?s).*join code: (\\w+).*", "$1");
        String address = "127.0.0.1:" + port;
        host.program.readUntil("\\d+ sync .*");

        Program refused = there.start(environment, jar.command("--join", address, "--code", "WRONG"));
        assertThat(refused.exitStatus()).isOne();
        assertThat(refused.output()).contains("The join code is wrong.");

        GameWindow guest =
                new GameWindow(there, environment, jar.command("--trace", "--join", address, "--code", code));
        guest.program.readUntil("\\d+ sync .*");
        host.play("keydown a sleep 0.5 keyup a key Shift_L", "explore.dash RELEASED");
        guest.play(
                "windowsize " + guest.id + " 900 600 sleep 0.5 " + guest.pointAt(700, 200) + " click 1",
                "explore.target RELEASED");
        guest.play("key t h i Return", "chat: hi");
        host.program.readUntil("\\d+ chat: hi");
        guest.play("key Escape Down Return", "menu.choose PRESSED");
        for (int i = 0; i < 3; i++) {
            guest.program.readUntil("\\d+ sync .*");
        }
        List<String> shared = linesOf(guest.program, "\\d+ (sync |chat: ).*");
        host.program.readUntil(shared.get(shared.size() - 1).replaceFirst(" sync .*", " sync .*"));
        assertThat(linesOf(host.program, "\\d+ (sync |chat: ).*")).containsSequence(shared);

        guest.program.close();
        host.program.readUntil("The second keeper has left.");
        host.play("key space", "explore.stop RELEASED");
        host.program.readUntil("\\d+ sync .*");
        assertThat(linesOf(host.program, "\\d+ sync .*").stream()
                        .map(line -> Long.parseLong(line.substring(0, line.indexOf(' ')))))
                .isSorted()
                .doesNotHaveDuplicates();
        host.quit();
    }

    private static List<String> linesOf(Program program, String pattern) {
        return program.output().lines().filter(line -> line.matches(pattern)).toList();
    }
}
