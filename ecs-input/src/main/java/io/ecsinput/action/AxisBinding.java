package io.ecsinput.action;

import io.ecsinput.device.AxisSource;

/** Controls that work a 1D action. */
public final class AxisBinding extends ValueBinding<AxisBinding> implements AxisSource {
    AxisBinding(Spec spec) {
        super(spec, AxisBinding::new);
    }
}
