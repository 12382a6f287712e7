package io.ecsinput.rebind;

import static org.assertj.core.api.Assertions.assertThat;

import io.ecsinput.action.Action;
import io.ecsinput.action.Binding;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.DeadZone;
import io.ecsinput.action.Gestures;
import io.ecsinput.device.Button;
import io.ecsinput.device.Control;
import io.ecsinput.device.Key;
import io.ecsinput.device.Modifier;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.internal.binding.Chord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

class FilePropertyTest {
    private static final List<Control> CONTROLS = Stream.concat(
                    Control.all().stream().filter(control -> !control.id().matches("pad\\.(button|axis)\\d\\d.*")),
                    Collections.nCopies(
                                    10,
                                    List.of(Key.ESCAPE, Key.R, Key.Y, Mouse.MOTION, Pad.LEFT_STICK, Pad.RIGHT_STICK))
                            .stream()
                            .flatMap(List::stream))
            .toList();

    private static final List<String> SCRAPS = List.of(
            "[",
            "]",
            "{",
            "}",
            "\"",
            "'",
            "=",
            ",",
            ".",
            "+",
            "#",
            "\n",
            "\r",
            "\\",
            "\0",
            "\"\"\"",
            "-1",
            "1e999",
            "nan",
            "0x7f",
            "99999999999999999999",
            "2020-13-45",
            "1979-05-27T07:32:00+99:00",
            "\\uD800",
            "true",
            "[explore]",
            "[[explore.move]]",
            "stop",
            "control",
            "like = 9",
            "\"Shift\"",
            "é");

    private Path file;

    @BeforeProperty
    void makeTheFile() throws IOException {
        file = Files.createTempDirectory("bindings").resolve("bindings.toml");
    }

    @AfterProperty
    void removeTheFile() throws IOException {
        Files.deleteIfExists(file);
        Files.delete(file.getParent());
    }

    @Property(seed = "1")
    void saveThenLoadIsTheIdentity(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Rebinding rebinding = Screen.restarted(Screen.EXPLORE);
        Files.deleteIfExists(file);
        for (int round = 0; round < 2; round++) {
            for (int i = 0; i < 30; i++) {
                edit(rebinding, random);
            }
            assertThatSavingLosesNothing(rebinding, false);
        }
        Rebinding restored = Screen.restarted(Screen.EXPLORE);
        restored.restore(rebinding.snapshot());
        assertThat(inForce(restored)).isEqualTo(inForce(rebinding));
    }

    @Property(seed = "2")
    void aDamagedFileLoadsOrIsExplained(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(Screen.fixture());
        for (int i = random.nextInt(3); i >= 0; i--) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(6), random.nextBoolean() ? "" : pick(SCRAPS, random));
        }
        assertThatItLoadsOrIsExplained(text.toString(), random);
    }

    @Property(seed = "3")
    void aGeneratedFileLoadsOrIsExplained(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        String scraps = Stream.generate(() -> pick(SCRAPS, random))
                .limit(random.nextInt(12))
                .collect(Collectors.joining());
        assertThatItLoadsOrIsExplained(
                "[explore]\n" + pick(Screen.EXPLORE.actions(), random).name() + " = " + scraps, random);
    }

    private void assertThatItLoadsOrIsExplained(String text, Random random) throws IOException {
        Rebinding rebinding = Screen.restarted(Screen.EXPLORE);
        boolean mistaken = false;
        try {
            rebinding.load(Files.writeString(file, text));
        } catch (BindingsFileException mistakes) {
            mistaken = true;
            assertThat(mistakes.problems())
                    .isNotEmpty()
                    .allMatch(problem -> problem.line() > 0 && problem.message().length() > 5);
            if (mistakes.getMessage().contains("Update the game")) {
                return;
            }
        }
        edit(rebinding, random);
        assertThatSavingLosesNothing(rebinding, mistaken);
    }

    private void assertThatSavingLosesNothing(Rebinding rebinding, boolean mistakesAllowed) throws IOException {
        assertThat(rebinding.save(file)).isEmpty();
        Rebinding next = Screen.restarted(Screen.EXPLORE);
        try {
            next.load(file);
        } catch (BindingsFileException stillToBeMended) {
            assertThat(mistakesAllowed).as(stillToBeMended.getMessage()).isTrue();
        }
        assertThat(inForce(next)).as(Files.readString(file)).isEqualTo(inForce(rebinding));
    }

    private static List<List<Binding>> inForce(Rebinding rebinding) {
        return Screen.EXPLORE.actions().stream()
                .map(action -> rebinding.bindings(Screen.EXPLORE, action))
                .toList();
    }

    /** Does one thing that a controls screen can. */
    private static void edit(Rebinding rebinding, Random random) {
        Action<?> action = pick(Screen.EXPLORE.actions(), random);
        int count = rebinding.bindings(Screen.EXPLORE, action).size();
        Part part = action instanceof ButtonAction || random.nextBoolean() ? Part.WHOLE : pick(Part.of(action), random);
        BindingSlot slot = new BindingSlot(Screen.EXPLORE, action, random.nextInt(count + 1), part);
        int choice = random.nextInt(10);
        if (choice == 0) {
            rebinding.reset(Screen.EXPLORE, action);
        } else if (choice < 3 && slot.index() < count) {
            adjust(rebinding, slot, random);
        } else if (rebinding.isLocked(slot)) {
            return;
        } else if (choice == 3) {
            rebinding.clear(slot);
        } else {
            rebind(rebinding, slot, random);
        }
    }

    private static void adjust(Rebinding rebinding, BindingSlot slot, Random random) {
        if (slot.action() instanceof ButtonAction && rebinding.label(slot).contains("Wheel")) {
            rebinding.setGesture(slot, Gestures.tap());
        } else if (slot.action() instanceof ButtonAction) {
            rebinding.setHoldTime(slot, Duration.ofNanos(1 + random.nextInt(Integer.MAX_VALUE)));
        } else {
            rebinding.tune(
                    slot,
                    old -> old.sensitivity(0.01f + 9 * random.nextFloat())
                            .inverted(random.nextBoolean(), random.nextBoolean())
                            .deadZone(new DeadZone(
                                    random.nextFloat() / 2,
                                    random.nextBoolean() ? 0.925f : 0.6f,
                                    random.nextInt(4) > 0)));
        }
    }

    private static void rebind(Rebinding rebinding, BindingSlot slot, Random random) {
        Control control = pick(
                CONTROLS.stream().filter(each -> slot.accepts(Chord.of(each))).toList(), random);
        Proposal proposal;
        try {
            proposal = slot.action() instanceof ButtonAction && random.nextInt(4) == 0
                    ? rebinding.proposeChord(slot, pick(List.of(Modifier.values()), random), (Button) control)
                    : rebinding.propose(slot, control);
        } catch (IllegalArgumentException refusal) {
            assertThat(slot.action().equals(Screen.COMBO) || control.whole() == Mouse.WHEEL)
                    .as(refusal.getMessage())
                    .isTrue();
            return;
        }
        resolveConflicts(proposal, random);
    }

    static void resolveConflicts(Proposal proposal, Random random) {
        if (proposal.canSwap() && random.nextBoolean()) {
            proposal.swap();
        } else if (proposal.canReplace() && random.nextBoolean()) {
            proposal.replace();
        } else {
            proposal.keepBoth();
        }
    }

    static <T> T pick(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }
}
