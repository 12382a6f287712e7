package io.ecsinput.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.device.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class GdxInputTest {
    @Test
    void theManualShowsTheAdapterThatIsTested() throws IOException {
        String source = Files.readString(Path.of("src/test/java/io/ecsinput/manual/GdxInput.java"));

        assertThat(Files.readString(Path.of("../docs/other-engines.md")).lines())
                .containsSequence(source.lines().skip(2).toList());
    }

    @Test
    void everyKeyButTheRightMetaKeyHasACodeOfItsOwn() {
        assertThat(Arrays.stream(Key.values())
                        .filter(key -> key != Key.RIGHT_META)
                        .map(GdxInput::codeOf))
                .doesNotHaveDuplicates();
    }
}
