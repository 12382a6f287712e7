package io.ecsinput.trace;

import io.ecsinput.device.Device;
import org.jspecify.annotations.Nullable;

/**
 * A button that is down.
 *
 * @param device its device
 * @param control its name, or a mask if it typed
 * @param owner who took its press, or null if nobody did
 */
public record HeldControl(
        Device device, String control, @Nullable String owner) {}
