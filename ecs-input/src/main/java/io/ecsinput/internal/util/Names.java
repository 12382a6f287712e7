package io.ecsinput.internal.util;

import java.lang.StackWalker.StackFrame;
import java.util.Iterator;
import java.util.function.Supplier;

/** Names types and handlers in listings and errors. */
public final class Names {
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    private Names() {}

    public static String of(Class<?> type) {
        return type.isAnonymousClass()
                ? type.getName().substring(type.getName().lastIndexOf('.') + 1)
                : type.getSimpleName();
    }

    /** Names a handler that is being registered now. A lambda has no name, so it is named for the calling line. */
    public static Supplier<String> ofHandler(Object handler) {
        if (!handler.getClass().isSynthetic()) {
            return () -> of(handler.getClass()) + ".accept";
        }
        StackFrame caller = STACK.walk(frames -> callerOfTheApi(frames.iterator()));
        return () -> of(caller.getDeclaringClass()) + "." + caller.getMethodName() + " (" + caller.getFileName() + ":"
                + caller.getLineNumber() + ")";
    }

    /** The stack holds the engine's frames, then those of one API class, and then the caller's. */
    private static StackFrame callerOfTheApi(Iterator<StackFrame> frames) {
        StackFrame frame = frames.next();
        while (frame.getDeclaringClass().getPackageName().contains("ecsinput.internal")) {
            frame = frames.next();
        }
        Class<?> api = frame.getDeclaringClass();
        while (frame.getDeclaringClass() == api && frames.hasNext()) {
            frame = frames.next();
        }
        return frame;
    }
}
