package io.ecsinput;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a system that a {@link FixedStep} runs once a frame, after that frame's ticks, as for drawing. Its
 * {@code world.delta} is the frame's length in game time. In a world with no fixed step, the mark changes nothing.
 *
 * <p>The world's order still decides who gets an event first. If the system comes before a tick system and has unread
 * events, it gets an extra turn ahead of that one, with a {@code world.delta} of 0.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface EveryFrame {}
