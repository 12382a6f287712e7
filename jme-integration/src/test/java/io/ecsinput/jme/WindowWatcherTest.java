package io.ecsinput.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.jme3.app.Application;
import com.jme3.system.SystemListener;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import org.junit.jupiter.api.Test;

class WindowWatcherTest extends InApp {
    private SystemListener watcher() {
        frame();
        SystemListener listener = app.getContext().getSystemListener();
        assertThat(listener).isNotSameAs(app);
        return listener;
    }

    /** jME 3.10 calls a reshape with four arguments, and older versions one with two. */
    @Test
    void aResizeReachesTheCamera() throws ReflectiveOperationException {
        Method reshape = Arrays.stream(SystemListener.class.getMethods())
                .filter(method -> method.getName().equals("reshape"))
                .max(Comparator.comparingInt(Method::getParameterCount))
                .orElseThrow();

        reshape.invoke(
                watcher(), Collections.nCopies(reshape.getParameterCount(), 321).toArray());

        assertThat(app.getCamera().getWidth()).isEqualTo(321);
    }

    @Test
    void aBackEndCanStillReachTheApplicationThroughItsListener() {
        assertThat(watcher())
                .isInstanceOfSatisfying(
                        Application.class,
                        it -> assertThat(it.getRenderManager()).isSameAs(app.getRenderManager()));
    }

    @Test
    void whatTheGamesOwnListenerThrowsArrivesUnwrapped() {
        RuntimeException fault = new IllegalStateException("the game's");
        InvocationHandler throwing = (proxy, method, arguments) -> {
            if (method.getName().equals("requestClose")) {
                throw fault;
            }
            return method.invoke(app, arguments);
        };
        app.getContext().setSystemListener((SystemListener)
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {SystemListener.class}, throwing));

        assertThatThrownBy(() -> watcher().requestClose(false)).isSameAs(fault);
    }
}
