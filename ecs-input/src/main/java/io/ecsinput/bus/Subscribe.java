package io.ecsinput.bus;

import io.ecsinput.device.Key;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a method a subscriber. A world's systems are found automatically; pass any other object to {@link
 * EventBus#register}. The method can be inherited or non-public. It takes the event, and returns nothing, or true to
 * consume it. With no action or key given, the parameter's type says which events it gets.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Subscribe {
    /** The name of an action, whose every {@code ActionEvent} the method gets. A known context must bind it. */
    String action() default "";

    /** Keys, whose {@code KeyEvent}s the method gets. */
    Key[] key() default {};

    /** The priority; the highest is called first. */
    int priority() default 0;

    /** Whether to get events that someone has consumed, too. */
    boolean includingConsumed() default false;
}
