package io.ecsinput.bench;

import com.jme3.app.LegacyApplication;
import com.jme3.input.InputManager;
import com.jme3.input.dummy.DummyKeyInput;
import com.jme3.input.dummy.DummyMouseInput;
import com.jme3.input.event.InputEvent;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.system.NullContext;
import io.ecsinput.device.Key;
import io.ecsinput.jme.JmeControls;
import java.util.List;
import java.util.stream.Stream;

/**
 * An application whose keyboard presses its keys in turn and then releases them, reusing its events so that it makes no
 * garbage itself. No key has both edges in one frame, which Lemur would not report.
 */
final class KeyboardApp extends LegacyApplication {
    private static final class Edge extends KeyInputEvent {
        Edge(Key key, boolean pressed) {
            super(JmeControls.code(key), '\0', pressed, false);
        }

        Edge renewed(long now) {
            consumed = false;
            time = now;
            return this;
        }
    }

    private final Edge[] edges;
    private List<? extends InputEvent> waiting = List.of();
    private long now;
    private int next;
    int edgesPerFrame;

    KeyboardApp(List<Key> tapped) {
        edges = Stream.of(true, false)
                .flatMap(pressed -> tapped.stream().map(key -> new Edge(key, pressed)))
                .toArray(Edge[]::new);
        DummyKeyInput keys = new DummyKeyInput() {
            @Override
            public void update() {
                report();
            }

            @Override
            public long getInputTimeNanos() {
                return now += 1000;
            }
        };
        DummyMouseInput mouse = new DummyMouseInput();
        keys.initialize();
        mouse.initialize();
        context = new NullContext() {
            @Override
            public Type getType() {
                return Type.Display;
            }
        };
        context.setSystemListener(this);
        inputManager = new InputManager(mouse, keys, null, null);
    }

    /** Has the next frame report some events too. */
    void send(List<? extends InputEvent> events) {
        waiting = events;
    }

    static KeyInputEvent edge(Key key, boolean pressed) {
        return new KeyInputEvent(JmeControls.code(key), '\0', pressed, false);
    }

    private void report() {
        for (int i = 0; i < waiting.size(); i++) {
            InputEvent event = waiting.get(i);
            event.setTime(++now);
            if (event instanceof KeyInputEvent key) {
                inputManager.onKeyEvent(key);
            } else if (event instanceof MouseButtonEvent click) {
                inputManager.onMouseButtonEvent(click);
            } else {
                inputManager.onMouseMotionEvent((MouseMotionEvent) event);
            }
        }
        waiting = List.of();
        for (int i = 0; i < edgesPerFrame; i++) {
            inputManager.onKeyEvent(edges[next].renewed(++now));
            next = next + 1 == edges.length ? 0 : next + 1;
        }
    }
}
