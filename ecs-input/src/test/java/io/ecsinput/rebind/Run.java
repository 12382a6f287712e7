package io.ecsinput.rebind;

import io.ecsinput.action.Action;
import io.ecsinput.action.Binding;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Control;
import io.ecsinput.device.Key;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** One run of a game whose context is named "g". */
final class Run {
    static final ButtonAction JUMP = Action.button("jump");
    static final ButtonAction FIRE = Action.button("fire");
    static final VectorAction LOOK = Action.vector("look");
    static final InputContext G = g().bind(JUMP, Key.SPACE).bind(FIRE, Key.F);

    final TestInput input = TestInput.with();
    final Rebinding rebinding = Rebinding.of(input.world());
    final InputContext context;

    Run(InputContext context) {
        this(context, false);
        input.inputs().add(context);
    }

    /** Starts a run in which the context is not open yet. */
    Run(InputContext context, boolean declared) {
        this.context = context;
        if (declared) {
            input.inputs().declare(context);
        }
    }

    static InputContext g() {
        return InputContext.named("g");
    }

    static Run loading(Path file, InputContext context) throws IOException {
        Run run = new Run(context);
        run.rebinding.load(file);
        return run;
    }

    Run bind(Action<?> action, int index, Control control) {
        rebinding.propose(new BindingSlot(context, action, index), control).keepBoth();
        return this;
    }

    Run rebind(Action<?> action, Binding... bindings) {
        input.inputs().player(0).rebind(context, action, List.of(bindings));
        return this;
    }

    void save(Path file) throws IOException {
        rebinding.save(file);
    }

    List<Binding> bindings(Action<?> action) {
        return input.inputs().player(0).bindings(context, action);
    }

    List<String> labels(Action<?> action) {
        return bindings(action).stream().map(rebinding::label).toList();
    }

    /** Presses a key for one frame, and returns the action events of that frame. */
    List<String> press(Key key) {
        List<String> events = input.press(key).frame().actions();
        input.release(key).frame().actions();
        return events;
    }
}
