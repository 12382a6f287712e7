package io.ecsinput.jme;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.EcsInputPlugin;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class WarmUpTest {
    @Test
    @Timeout(60)
    void runsOnceWithoutFailureAndIncludesTheCoreWarmUp() throws Exception {
        Future<?> completion = EcsInputAppState.startWarmUp();

        completion.get();

        assertThat(EcsInputAppState.startWarmUp()).isSameAs(completion);
        assertThat(EcsInputPlugin.startWarmUp()).isDone();
    }
}
