package io.ecsinput;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.device.Devices;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class WarmUpTest {
    @Test
    void runsOnceWithoutFailure() throws Exception {
        Future<?> completion = EcsInputPlugin.startWarmUp();

        completion.get();

        assertThat(EcsInputPlugin.startWarmUp()).isSameAs(completion);
    }

    @Test
    void taskRunsOnADaemonThreadAfterTheCoreWarmUpAndItsWorldIsDisposed() throws Exception {
        AtomicReference<Devices> devices = new AtomicReference<>();

        EcsInputPlugin.addWarmUpTask(world -> {
                    assertThat(Thread.currentThread().isDaemon()).isTrue();
                    assertThat(EcsInputPlugin.startWarmUp()).isDone();
                    devices.set(world.getSystem(Devices.class));
                })
                .get();

        assertThat(devices.get().isDisposed()).isTrue();
    }

    @Test
    void worldIsBuiltAndProcessedWhileTheWarmUpThreadIsBlocked() {
        CompletableFuture<Void> unblock = new CompletableFuture<>();
        Future<?> blockedTask = EcsInputPlugin.addWarmUpTask(_ -> unblock.join());
        try {
            new World(new WorldConfigurationBuilder().with(new EcsInputPlugin()).build()).process();

            assertThat(blockedTask).isNotDone();
        } finally {
            unblock.complete(null);
        }
    }

    @Test
    void failureIsReportedByItsFutureAndLaterTasksStillRun() throws Exception {
        IllegalStateException failure = new IllegalStateException("Expected by the test.");

        Future<?> failedTask = EcsInputPlugin.addWarmUpTask(_ -> {
            throw failure;
        });
        EcsInputPlugin.addWarmUpTask(World::process).get();

        assertThatThrownBy(failedTask::get).cause().isSameAs(failure);
    }
}
