package io.ecsinput.bench;

import io.ecsinput.bus.Subscribe;
import java.util.List;
import java.util.function.Consumer;
import net.engio.mbassy.listener.Handler;

/** Eight subscribers of different classes, annotated for every bus, so that no call site sees just one. */
public final class Listeners {
    /** The event. One of the peers needs the marker. */
    public static class Ping implements net.mostlyoriginal.api.event.common.Event {
        final int value;

        Ping(int value) {
            this.value = value;
        }
    }

    /** Adds up what it is told. */
    public abstract static class Listener {
        long sum;
    }

    public static final class One extends Listener {
        @Subscribe
        @Handler
        @com.google.common.eventbus.Subscribe
        @org.greenrobot.eventbus.Subscribe
        @net.mostlyoriginal.api.event.common.Subscribe
        public void on(Ping ping) {
            sum += ping.value;
        }
    }

    public static final class Two extends Listener {
        @Subscribe
        @Handler
        @com.google.common.eventbus.Subscribe
        @org.greenrobot.eventbus.Subscribe
        @net.mostlyoriginal.api.event.common.Subscribe
        public void on(Ping ping) {
            sum += ping.value;
        }
    }

    public static final class Three extends Listener {
        @Subscribe
        @Handler
        @com.google.common.eventbus.Subscribe
        @org.greenrobot.eventbus.Subscribe
        @net.mostlyoriginal.api.event.common.Subscribe
        public void on(Ping ping) {
            sum += ping.value;
        }
    }

    public static final class Four extends Listener {
        @Subscribe
        @Handler
        @com.google.common.eventbus.Subscribe
        @org.greenrobot.eventbus.Subscribe
        @net.mostlyoriginal.api.event.common.Subscribe
        public void on(Ping ping) {
            sum += ping.value;
        }
    }

    public static final class Five extends Listener {
        @Subscribe
        @Handler
        @com.google.common.eventbus.Subscribe
        @org.greenrobot.eventbus.Subscribe
        @net.mostlyoriginal.api.event.common.Subscribe
        public void on(Ping ping) {
            sum += ping.value;
        }
    }

    public static final class Six extends Listener {
        @Subscribe
        @Handler
        @com.google.common.eventbus.Subscribe
        @org.greenrobot.eventbus.Subscribe
        @net.mostlyoriginal.api.event.common.Subscribe
        public void on(Ping ping) {
            sum += ping.value;
        }
    }

    public static final class Seven extends Listener {
        @Subscribe
        @Handler
        @com.google.common.eventbus.Subscribe
        @org.greenrobot.eventbus.Subscribe
        @net.mostlyoriginal.api.event.common.Subscribe
        public void on(Ping ping) {
            sum += ping.value;
        }
    }

    public static final class Eight extends Listener {
        @Subscribe
        @Handler
        @com.google.common.eventbus.Subscribe
        @org.greenrobot.eventbus.Subscribe
        @net.mostlyoriginal.api.event.common.Subscribe
        public void on(Ping ping) {
            sum += ping.value;
        }
    }

    final One one = new One();
    final Two two = new Two();
    final Three three = new Three();
    final Four four = new Four();
    final Five five = new Five();
    final Six six = new Six();
    final Seven seven = new Seven();
    final Eight eight = new Eight();
    final List<Listener> all = List.of(one, two, three, four, five, six, seven, eight);

    /** Returns a lambda for each, all of different classes. */
    List<Consumer<Ping>> lambdas() {
        return List.of(one::on, two::on, three::on, four::on, five::on, six::on, seven::on, eight::on);
    }

    /** Returns the same in SiO2's form. */
    List<com.simsilica.event.EventListener<Ping>> sio2Lambdas() {
        return List.of(
                (type, ping) -> one.on(ping),
                (type, ping) -> two.on(ping),
                (type, ping) -> three.on(ping),
                (type, ping) -> four.on(ping),
                (type, ping) -> five.on(ping),
                (type, ping) -> six.on(ping),
                (type, ping) -> seven.on(ping),
                (type, ping) -> eight.on(ping));
    }
}
