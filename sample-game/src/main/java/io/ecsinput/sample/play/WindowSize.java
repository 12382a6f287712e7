package io.ecsinput.sample.play;

import io.ecsinput.device.MessageEvent;
import io.ecsinput.event.EventSystem;
import io.ecsinput.sample.controls.WindowMessage;

/** Keeps the size that the window last reported. A replay with no window needs it to place the recorded clicks. */
public final class WindowSize extends EventSystem<MessageEvent> {
    private Viewpoint viewpoint = Viewpoint.DEFAULT;

    Viewpoint viewpoint() {
        return viewpoint;
    }

    @Override
    protected void process(MessageEvent event) {
        WindowMessage.WIDTH.ifIn(event, width -> viewpoint = new Viewpoint(width, viewpoint.height()));
        WindowMessage.HEIGHT.ifIn(event, height -> viewpoint = new Viewpoint(viewpoint.width(), height));
    }
}
