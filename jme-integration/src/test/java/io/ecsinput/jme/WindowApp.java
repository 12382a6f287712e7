package io.ecsinput.jme;

import com.jme3.app.LostFocusBehavior;
import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.input.FlyByCamera;
import com.jme3.input.RawInputListenerAdapter;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import com.jme3.system.AppSettings;
import com.simsilica.lemur.Button;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.TextField;
import de.lessvoid.nifty.Nifty;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.ActiveContext;
import io.ecsinput.action.CursorMode;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.TypedEvent;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import java.util.ArrayList;
import java.util.List;

/** The program that the window tests drive. It prints what it notices, each line after a "> ". */
public final class WindowApp extends SimpleApplication {
    private final String setUp;
    private final EcsInputAppState ecs = new EcsInputAppState();
    private final Inputs inputs = ecs.inputs();
    private final List<String> atFrameEnd = new ArrayList<>();
    private final Vector3f lastLocation = new Vector3f();
    private Button button;
    private TextField field;
    private Nifty nifty;
    private ActiveContext mode;
    private int frames;

    private WindowApp(String setUp) {
        super(new AppState[0]);
        this.setUp = setUp;
    }

    /** Takes "lemurFirst", "lemurLast", "nifty", "flying" or "plain". */
    public static void main(String[] arguments) {
        AppSettings settings = new AppSettings(true);
        settings.setTitle("WindowApp");
        settings.setResolution(400, 300);
        settings.setFrameRate(60);
        settings.setAudioRenderer(null);
        WindowApp app = new WindowApp(arguments[0]);
        app.setSettings(settings);
        app.setShowSettings(false);
        app.start();
    }

    @Override
    public void simpleInitApp() {
        viewPort.setBackgroundColor(ColorRGBA.Gray);
        if (setUp.equals("lemurFirst")) {
            showWidgets();
        }
        if (setUp.equals("nifty")) {
            nifty = NiftyScreen.show(this, () -> say("clicked")).getNifty();
        } else if (setUp.equals("flying")) {
            flyCam = new FlyByCamera(cam);
            flyCam.registerWithInput(inputManager);
            onKey(Key.M, () -> switchTo(InputContext.named("menu").modal()));
        }
        stateManager.attach(ecs);
        inputs.add(InputContext.named("game")
                .bind(Action.button("fire"), Mouse.LEFT)
                .bind(Action.button("zoom"), Mouse.WHEEL_UP)
                .bind(Action.button("walk"), Key.W, Key.LEFT, Key.BACKSPACE)
                .bind(Action.button("jump"), Key.SPACE));
        ecs.bus()
                .subscribe(
                        ActionEvent.class, event -> say(event + (event.reason() == null ? "" : " " + event.reason())));
        ecs.bus().subscribe(TypedEvent.class, event -> say("typed " + Integer.toHexString(event.codePoint())));

        onKey(Key.F1, () -> switchTo(InputContext.named("chat").text().bind(Action.button("send"), Key.ENTER)));
        onKey(Key.F2, () -> switchTo(looking(CursorMode.GRABBED)));
        onKey(Key.F3, () -> switchTo(looking(CursorMode.FREE)));
        onKey(Key.F8, () -> switchTo(InputContext.named("nothing")));
        onKey(Key.F9, () -> GuiGlobals.getInstance().requestFocus(button));
        onKey(Key.F4, this::restart);
        onKey(Key.F6, () -> setLostFocusBehavior(LostFocusBehavior.ThrottleOnLostFocus));
        onKey(Key.F5, () -> setLostFocusBehavior(LostFocusBehavior.PauseOnLostFocus));
        // jME's own listener, so that the mark depends on nothing that is being tested.
        inputManager.addRawInputListener(new RawInputListenerAdapter() {
            @Override
            public void onMouseMotionEvent(MouseMotionEvent event) {
                if (event.getDeltaWheel() < 0) {
                    atFrameEnd.add("mark");
                }
            }
        });
    }

    @Override
    public void simpleUpdate(float seconds) {
        frames++;
        if (frames == 2 && setUp.equals("lemurLast")) {
            showWidgets();
        } else if (frames == 4) {
            say("ready");
        }
        if (field != null && !atFrameEnd.isEmpty() && GuiGlobals.getInstance().getCurrentFocus() == field) {
            say("field \"" + field.getText() + "\"");
        }
        if (nifty != null && !atFrameEnd.isEmpty()) {
            var text = nifty.getCurrentScreen().findNiftyControl("field", de.lessvoid.nifty.controls.TextField.class);
            if (text.hasFocus()) {
                say("field \"" + text.getRealText() + "\"");
            }
        }
        if (setUp.equals("flying")
                && !atFrameEnd.isEmpty()
                && !cam.getLocation().equals(lastLocation)) {
            say("flying");
        }
        lastLocation.set(cam.getLocation());
        atFrameEnd.forEach(WindowApp::say);
        atFrameEnd.clear();
    }

    @Override
    public void loseFocus() {
        super.loseFocus();
        System.out.println("window in the background");
    }

    @Override
    public void gainFocus() {
        super.gainFocus();
        System.out.println("window in the foreground");
    }

    /** Three widgets of 100 by 50 pixels, from the top left corner to the right. */
    private void showWidgets() {
        GuiGlobals.initialize(this);
        button = new Button("Button");
        button.addClickCommands(source -> say("clicked"));
        field = new TextField("");
        // The wheel does this, since a text field leaves the world no keys.
        inputs.subscribe(Mouse.WHEEL_UP, event -> {
                    if (GuiGlobals.getInstance().getCurrentFocus() == field) {
                        field.setCullHint(Spatial.CullHint.Always);
                    }
                })
                .priority(10_000);
        List<Panel> widgets = List.of(button, field, new Label("Label"));
        for (int i = 0; i < widgets.size(); i++) {
            widgets.get(i).setPreferredSize(new Vector3f(100, 50, 0));
            guiNode.attachChild(widgets.get(i).move(100f * i, cam.getHeight(), 0));
        }
    }

    private static InputContext looking(CursorMode cursor) {
        return InputContext.named("view").cursor(cursor).bind(Action.vector("look"), Mouse.MOTION);
    }

    private void switchTo(InputContext context) {
        if (mode != null) {
            mode.close();
        }
        mode = inputs.push(context);
    }

    private void onKey(Key key, Runnable command) {
        inputs.subscribe(key, event -> {
                    if (event.pressed()) {
                        command.run();
                        atFrameEnd.add("did " + key.name());
                    }
                })
                .priority(10_000);
    }

    private static void say(String line) {
        System.out.println("> " + line);
    }
}
