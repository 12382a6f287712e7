package io.ecsinput.device;

/** What a button action can be bound to: a {@link Button}, a {@link Modifier}, or a binding made from them. */
public interface ButtonSource {}
