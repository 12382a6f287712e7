package io.ecsinput.sample;

import java.nio.ByteBuffer;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.openal.ALC10;
import org.lwjgl.system.Platform;

/** Looks for the devices without which jME would crash on starting. */
final class Hardware {
    private Hardware() {}

    static boolean hasDisplay() {
        if (Platform.get() != Platform.LINUX) {
            return true;
        }
        if (System.getenv("WAYLAND_DISPLAY") == null) {
            // Looking for Wayland where there is none prints an error.
            GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
        }
        boolean found = GLFW.glfwInit();
        GLFW.glfwTerminate();
        return found;
    }

    static boolean hasSound() {
        try {
            long device = ALC10.alcOpenDevice((ByteBuffer) null);
            return device != 0 && ALC10.alcCloseDevice(device);
        } catch (LinkageError noOpenAl) {
            return false;
        }
    }
}
