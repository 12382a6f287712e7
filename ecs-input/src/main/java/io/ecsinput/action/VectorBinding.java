package io.ecsinput.action;

import io.ecsinput.device.VectorSource;

/** Controls that work a 2D action. */
public final class VectorBinding extends ValueBinding<VectorBinding> implements VectorSource {
    VectorBinding(Spec spec) {
        super(spec, VectorBinding::new);
    }
}
