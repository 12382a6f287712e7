package io.ecsinput.jme;

import com.jme3.app.FlyCamAppState;
import com.jme3.app.SimpleApplication;
import com.jme3.asset.AssetConfig;
import com.jme3.input.JoyInput;
import com.jme3.input.KeyInput;
import com.jme3.input.MouseInput;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import com.jme3.system.NanoTimer;
import com.jme3.system.NullContext;
import com.jme3.system.NullRenderer;
import com.jme3.texture.plugins.AWTLoader;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/** A real SimpleApplication, with its Escape key and fly camera, over scripted hardware and a scripted clock. */
final class ScriptedApp extends SimpleApplication {
    /** Every application would warn of each loader that jme3-core lacks. */
    private static final Logger LOADERS = Logger.getLogger(AssetConfig.class.getName());

    static {
        LOADERS.setLevel(Level.SEVERE);
    }

    final Hardware hardware = new Hardware();
    JmeContext.Type type = JmeContext.Type.Display;
    boolean stopped;
    private float frameSeconds;

    ScriptedApp(Consumer<AppSettings> adjust) {
        super(new FlyCamAppState());
        AppSettings scripted = new AppSettings(true);
        scripted.setResolution(640, 480);
        scripted.setAudioRenderer(null);
        scripted.setUseJoysticks(true);
        adjust.accept(scripted);
        setSettings(scripted);
        context = new NullContext() {
            @Override
            public Type getType() {
                return type;
            }

            @Override
            public KeyInput getKeyInput() {
                return hardware.keys;
            }

            @Override
            public MouseInput getMouseInput() {
                return hardware.mouse;
            }

            @Override
            public JoyInput getJoyInput() {
                return hardware.joysticks;
            }

            {
                renderer = new NullRenderer();
            }
        };
        context.setSettings(scripted);
        context.setSystemListener(this);
        timer = new NanoTimer() {
            @Override
            public float getTimePerFrame() {
                return frameSeconds;
            }
        };
        initialize();
        // The core of jME 3.10 names an image loader from another of its modules.
        assetManager.registerLoader(AWTLoader.class, "png");
    }

    @Override
    public void simpleInitApp() {}

    @Override
    public void stop() {
        stopped = true;
    }

    void frame() {
        frame(1 / 60f);
    }

    void frame(float seconds) {
        frameSeconds = seconds;
        context.getSystemListener().update();
    }

    void focus(boolean focused) {
        if (focused) {
            context.getSystemListener().gainFocus();
        } else {
            context.getSystemListener().loseFocus();
        }
    }
}
