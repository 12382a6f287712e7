package io.ecsinput.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.input.RawInputListener;
import java.util.List;
import org.junit.jupiter.api.Test;

class ListenerOrderTest extends InApp {
    private final RawInputListener gameListener = new RawListener() {};

    @Test
    void lastListenerIsRegisteredOnlyWhileTheGameHasOne() {
        frame();
        assertThat(getListeners()).singleElement().isInstanceOf(FrameEvents.class);

        app.getInputManager().addRawInputListener(gameListener);
        frame();
        assertThat(getListeners())
                .hasExactlyElementsOfTypes(FrameEvents.class, gameListener.getClass(), Connection.class);

        app.getInputManager().removeRawInputListener(gameListener);
        frame();
        assertThat(getListeners()).singleElement().isInstanceOf(FrameEvents.class);
    }

    @Test
    void clearedListenersAreRestored() {
        frame();

        app.getInputManager().clearRawInputListeners();
        frame();

        assertThat(getListeners()).singleElement().isInstanceOf(FrameEvents.class);
    }

    private List<RawInputListener> getListeners() {
        return List.copyOf(ListenerOrder.getRawListeners(app.getInputManager()));
    }
}
