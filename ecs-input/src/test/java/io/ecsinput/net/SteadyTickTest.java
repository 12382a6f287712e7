package io.ecsinput.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.sun.management.ThreadMXBean;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.FixedStep;
import io.ecsinput.action.Inputs;
import io.ecsinput.device.Devices;
import io.ecsinput.device.Key;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SteadyTickTest {
    /** One machine, with a link that holds only the latest packet and needs no memory of its own. */
    private static final class End implements Link {
        final World world = new World(
                new WorldConfigurationBuilder().with(new EcsInputPlugin()).build());
        final Devices devices = world.getSystem(Devices.class);
        final FixedStep step = new FixedStep(world, 60);
        final ByteBuffer inbox = ByteBuffer.allocate(TickStream.MAX_PACKET_BYTES);
        final List<End> ends;
        final int player;
        int loads;

        End(List<End> ends) {
            this.ends = ends;
            player = ends.size();
            ends.add(this);
            new Rollback(world, world.getSystem(Inputs.class).add(Wired.GAME), this)
                    .predict(8, () -> this, saved -> loads++);
        }

        @Override
        public int players() {
            return 2;
        }

        @Override
        public int localPlayer() {
            return player;
        }

        @Override
        public void send(int to, ByteBuffer packet) {
            if (devices.pass() % 6 == 0) {
                ends.get(to).inbox.clear().put(packet);
            }
        }

        @Override
        public int receive(ByteBuffer into) {
            boolean empty = inbox.position() == 0;
            into.put(inbox.flip());
            inbox.clear();
            return empty ? NOBODY : 1 - player;
        }
    }

    @Test
    void capturingSendingAndRollingBackMakeNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        List<End> ends = new ArrayList<>();
        End[] both = {new End(ends), new End(ends)};
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 8; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 1000; i++) {
                for (End end : both) {
                    end.devices.press(Key.SPACE);
                    end.devices.release(Key.SPACE);
                    end.devices.moveMouse(i, 0, 1, 0);
                    end.step.frame(Wired.TICK);
                }
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(both[0].loads).isGreaterThan(500);
        assertThat(least).isLessThan(1000);
    }
}
