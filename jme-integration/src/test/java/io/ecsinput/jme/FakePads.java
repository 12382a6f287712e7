package io.ecsinput.jme;

import io.ecsinput.jme.window.Desktop;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;

/** Pads for the real GLFW of another process, without hardware. {@code src/test/c/fake-pads.c} explains the files. */
final class FakePads {
    /** A pad in GLFW's database, whose axes 2 and 5 are triggers. */
    static final String XBOX = "3 45e 28e 114 11 6 1 24 Microsoft X-Box 360 pad";

    /** A pad in GLFW's database that has no triggers. */
    static final String SNES = "3 12bd d015 110 10 2 0 0 Tomee SNES Controller";

    /** A device that GLFW does not know, whose axis 1 is a pedal. */
    static final String WHEEL = "3 1234 5678 1 4 2 0 2 Wheel";

    private static final int KEY_EVENT = 1;
    private static final int AXIS_EVENT = 3;
    private static final int FIRST_BUTTON = 0x120;
    private static final int FIRST_HAT_AXIS = 0x10;
    private static final int TIME_BYTES = 16;

    private final Path folder;
    private final Path library;
    private int plugged;

    FakePads(Desktop desktop, Path folder) throws IOException, InterruptedException {
        Desktop.require("gcc");
        this.folder = folder;
        library = folder.resolve("fake-pads.so");
        desktop.run(List.of(
                "gcc", "-Wall", "-shared", "-fPIC", "-o", library.toString(), "src/test/c/fake-pads.c", "-ldl"));
    }

    /** Returns the variables that make a program see these pads in place of the machine's. */
    Map<String, String> variables() {
        return Map.of("FAKE_PADS", folder.toString(), "LD_PRELOAD", library.toString());
    }

    Plugged plugIn(String description) throws IOException {
        Plugged pad = new Plugged("event" + plugged++);
        Files.createFile(pad.file(".ev"));
        // GLFW opens the file as soon as it appears, so it must appear whole.
        Files.createLink(pad.file(""), Files.writeString(pad.file(".new"), description));
        return pad;
    }

    final class Plugged {
        private final String name;

        private Plugged(String name) {
            this.name = name;
        }

        void button(int index, boolean down) throws IOException {
            send(KEY_EVENT, FIRST_BUTTON + index, down ? 1 : 0);
        }

        void axis(int index, float value) throws IOException {
            send(AXIS_EVENT, index, Math.round(100 * value));
        }

        /** Sets the D-pad to -1 for left, 0, or 1 for right. */
        void hatX(int value) throws IOException {
            send(AXIS_EVENT, FIRST_HAT_AXIS, value);
        }

        /** Unplugs it so that GLFW notices between two frames. */
        void unplug() throws IOException {
            Files.delete(file(""));
        }

        /** Unplugs it so that GLFW notices as it polls the pad. */
        void tearOut() throws IOException {
            Files.createFile(file(".gone"));
        }

        private void send(int type, int code, int value) throws IOException {
            ByteBuffer event = ByteBuffer.allocate(TIME_BYTES + 8).order(ByteOrder.nativeOrder());
            event.position(TIME_BYTES)
                    .putShort((short) type)
                    .putShort((short) code)
                    .putInt(value);
            Files.write(file(".ev"), event.array(), StandardOpenOption.APPEND);
        }

        private Path file(String suffix) {
            return folder.resolve(name + suffix);
        }
    }
}
