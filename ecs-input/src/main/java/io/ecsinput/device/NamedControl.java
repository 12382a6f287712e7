package io.ecsinput.device;

import io.ecsinput.device.Control.Style;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A mouse or pad control. Each exists once, so controls compare by identity. This class must not refer to {@link
 * Mouse}, {@link Pad} or {@link Unbound}, whose initializers use it and may run concurrently.
 */
abstract sealed class NamedControl {
    /** Every instance, in the order of creation. Those of one device kind are complete once its class is initialized. */
    static final Queue<NamedControl> INSTANCES = new ConcurrentLinkedQueue<>();

    private static final AtomicInteger NEXT_INDEX = new AtomicInteger(Key.values().length);

    final NamedControl whole;
    final List<Button> directions = new ArrayList<>();
    final boolean vertical;
    private final int index = NEXT_INDEX.getAndIncrement();
    private final String id;
    private final Device.Kind deviceKind;
    private final Style style;
    private final List<Button> directionsView = Collections.unmodifiableList(directions);

    private NamedControl(String id, Device.Kind kind, Style style, @Nullable NamedControl parent, boolean vertical) {
        this.id = id;
        this.deviceKind = kind;
        this.style = style;
        this.whole = parent == null ? this : parent.whole;
        this.vertical = vertical;
        INSTANCES.add(this);
    }

    public String id() {
        return id;
    }

    public int index() {
        return index;
    }

    public Device.Kind deviceKind() {
        return deviceKind;
    }

    public Style style() {
        return style;
    }

    public Control whole() {
        return (Control) whole;
    }

    public List<Button> directions() {
        return directionsView;
    }

    public float valueAt(float x, float y) {
        return vertical ? y : x;
    }

    @Override
    public String toString() {
        return id;
    }

    static final class OfButton extends NamedControl implements Button {
        private final int sign;

        /** Creates a whole button. An analog one is a trigger, which is its own only direction. */
        OfButton(String id, Device.Kind kind, Style style) {
            super(id, kind, style, null, false);
            sign = 1;
            if (style == Style.ANALOG) {
                directions.add(this);
            }
        }

        /** Creates the direction of {@code axis} that has {@code sign}. Its id is that of the whole plus {@code suffix}. */
        OfButton(Axis axis, String suffix, int sign) {
            OfAxis parent = (OfAxis) axis;
            super(axis.whole().id() + suffix, axis.deviceKind(), axis.style(), parent, parent.vertical);
            this.sign = sign;
            whole.directions.add(this);
        }

        @Override
        public float valueAt(float x, float y) {
            return Math.max(0, sign * super.valueAt(x, y));
        }
    }

    static final class OfAxis extends NamedControl implements Axis {
        OfAxis(String id, Device.Kind kind, Style style) {
            super(id, kind, style, null, false);
        }

        private OfAxis(OfAxis2D parent, boolean vertical) {
            super(parent.id() + (vertical ? "Y" : "X"), parent.deviceKind(), parent.style(), parent, vertical);
        }
    }

    static final class OfAxis2D extends NamedControl implements Axis2D {
        private final Axis x = new OfAxis(this, false);
        private final Axis y = new OfAxis(this, true);

        OfAxis2D(String id, Device.Kind kind, Style style) {
            super(id, kind, style, null, false);
        }

        @Override
        public Axis x() {
            return x;
        }

        @Override
        public Axis y() {
            return y;
        }
    }
}
