package io.ecsinput.device;

/** What a 2D action can be bound to: an {@link Axis2D}, or a binding made from controls. */
public interface VectorSource {}
