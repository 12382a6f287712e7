package io.ecsinput.jme;

import com.jme3.app.Application;
import com.jme3.system.JmeContext;
import com.jme3.system.SystemListener;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/**
 * Stands between the window and the application, since jME tells app states nothing of the focus or of a pause. It is
 * a proxy so that it also forwards the methods that other jME versions add, such as 3.10's second {@code reshape}.
 */
final class WindowWatcher implements InvocationHandler {
    private final JmeContext context;
    private SystemListener next;
    private @Nullable Observer observer;

    interface Observer {
        void focusChanged(boolean focused);

        void frameStarted();

        /** Called after each turn of the window's loop, even while the application is paused. */
        void frameEnded();
    }

    private WindowWatcher(JmeContext context, Observer observer) {
        this.context = context;
        this.observer = observer;
        next = context.getSystemListener();
    }

    static WindowWatcher install(JmeContext context, Observer observer) {
        WindowWatcher watcher = new WindowWatcher(context, observer);
        // The back ends of jME 3.10 reach the application by casting their listener.
        Class<?>[] types = watcher.next instanceof Application
                ? new Class<?>[] {SystemListener.class, Application.class}
                : new Class<?>[] {SystemListener.class};
        context.setSystemListener(
                (SystemListener) Proxy.newProxyInstance(SystemListener.class.getClassLoader(), types, watcher));
        return watcher;
    }

    /** If the game has wrapped this watcher in a listener of its own, it has to stay, and from now on only forwards. */
    void remove() {
        observer = null;
        if (watcherOf(context.getSystemListener()) == this) {
            context.setSystemListener(next);
        }
        for (WindowWatcher outer = watcherOf(context.getSystemListener());
                outer != null;
                outer = watcherOf(outer.next)) {
            if (watcherOf(outer.next) == this) {
                outer.next = next;
            }
        }
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        String name = method.getName();
        if (name.equals("update")) {
            update();
            return null;
        } else if (name.equals("equals")) {
            return proxy == arguments[0];
        } else if (observer != null && (name.equals("gainFocus") || name.equals("loseFocus"))) {
            observer.focusChanged(name.equals("gainFocus"));
        }
        try {
            return method.invoke(next, arguments);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getTargetException();
        }
    }

    private void update() {
        if (observer != null) {
            observer.frameStarted();
        }
        next.update();
        if (observer != null) {
            observer.frameEnded();
        }
    }

    private static @Nullable WindowWatcher watcherOf(SystemListener listener) {
        return Proxy.isProxyClass(listener.getClass())
                        && Proxy.getInvocationHandler(listener) instanceof WindowWatcher watcher
                ? watcher
                : null;
    }
}
