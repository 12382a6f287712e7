package io.ecsinput.sample;

import com.artemis.annotations.Wire;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.device.Devices;
import io.ecsinput.event.EventSystem;
import io.ecsinput.sample.screen.Chat;
import java.util.function.Consumer;

/** Prints each action event and each chat line, after the number of the pass in which the rules read it. */
final class TraceSystem extends EventSystem<Object> {
    private final Consumer<String> out;

    @Wire
    private Devices devices;

    TraceSystem(Consumer<String> out) {
        this.out = out;
    }

    @Override
    protected boolean includesConsumed() {
        return true;
    }

    @Override
    protected void process(Object event) {
        if (event instanceof ActionEvent) {
            out.accept(devices.pass() + " " + event);
        } else if (event instanceof Chat.Said said) {
            out.accept(devices.pass() + " chat: " + said.text());
        }
    }
}
