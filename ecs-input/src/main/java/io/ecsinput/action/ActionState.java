package io.ecsinput.action;

/**
 * An action's state in one context. The object is live and stays with its context, so ask {@code Inputs.state} each time
 * to follow whichever context is on top. Read it on the world's thread.
 *
 * <p>What has "just" happened depends on who asks. For a system, it is everything since that system's last turn. For a
 * subscriber it is the running pass, and for code outside the world it is the last frame.
 */
public sealed interface ActionState permits ButtonState, AxisState, VectorState {}
