package io.ecsinput.device;

/** What a 1D action can be bound to: an {@link Axis}, a {@link Button}, or a binding made from them. */
public interface AxisSource {}
