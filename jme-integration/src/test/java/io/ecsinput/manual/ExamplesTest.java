package io.ecsinput.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Keeps the manual true to the code. A Java block is a whole program, class members, or statements. */
class ExamplesTest {
    private static final Pattern LINK = Pattern.compile("]\\(([^):#]+)(?:#([^)]+))?\\)");
    static final String IMPORTS = Stream.of(
                    "io.ecsinput",
                    "io.ecsinput.action",
                    "io.ecsinput.bus",
                    "io.ecsinput.device",
                    "io.ecsinput.event",
                    "io.ecsinput.jme",
                    "io.ecsinput.jme.controls",
                    "io.ecsinput.jme.net",
                    "io.ecsinput.jme.overlay",
                    "io.ecsinput.menu",
                    "io.ecsinput.net",
                    "io.ecsinput.rebind",
                    "io.ecsinput.replay",
                    "io.ecsinput.testing",
                    "io.ecsinput.trace",
                    "com.artemis",
                    "com.artemis.systems",
                    "java.nio",
                    "java.nio.file",
                    "java.time",
                    "java.util")
            .map(name -> "import " + name + ".*;")
            .collect(Collectors.joining());

    /** What a block may use without declaring it. */
    private static final String GIVEN = """
            abstract class Given {
                static ButtonAction JUMP, FIRE;
                static VectorAction MOVE, LOOK;
                static InputContext GAMEPLAY, MENU;
                World world;
                Inputs inputs;
                EventBus bus;
                Devices devices;
                EcsInputAppState ecs;
                com.jme3.app.SimpleApplication app;
                com.jme3.app.state.AppStateManager stateManager;
                int player;
            }""";

    private final Manual manual;

    ExamplesTest(@TempDir Path classes) {
        manual = new Manual(classes);
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Manual.ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of("README.md", "CHANGELOG.md").map(Manual.ROOT::resolve),
                            docs.filter(page -> page.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    @TestFactory
    List<DynamicTest> everyJavaBlockCompiles() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            // The tutorial's blocks depend on each other, so TutorialTest compiles them together.
            List<String> blocks = page.equals(Manual.TUTORIAL) ? List.of() : Manual.javaBlocks(page);
            for (int number = 1; number <= blocks.size(); number++) {
                String block = blocks.get(number - 1);
                tests.add(DynamicTest.dynamicTest(
                        page.getFileName() + " block " + number,
                        () -> assertThat(errorsIn(block)).as(block).isEmpty()));
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    @Test
    void aBlockThatIsOutOfDateFails() {
        assertThat(errorsIn("inputs.state(JUMP).x();")).contains("cannot find symbol");
    }

    @Test
    void everyLinkLeadsSomewhere() throws IOException {
        for (Path page : pages()) {
            for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
                Path target = page.resolveSibling(link.group(1));
                assertThat(target).as("a link in %s", page).exists();
                if (link.group(2) != null) {
                    assertThat(anchorsIn(target)).as("a link in %s", page).contains(link.group(2));
                }
            }
        }
    }

    /** A heading's anchor is its words in lower case, with hyphens between them and no punctuation. */
    private static List<String> anchorsIn(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-'))
                .toList();
    }

    private String errorsIn(String block) {
        if (block.contains("static void main")) {
            return compile(block);
        }
        Map<Boolean, String> lines = block.lines()
                .collect(Collectors.partitioningBy(line -> line.startsWith("import "), Collectors.joining("\n")));
        String start = IMPORTS + lines.get(true) + GIVEN + "class Example extends Given {";
        String asStatements = compile(start + "void run() throws Exception {" + lines.get(false) + "\n}}");
        return asStatements.isEmpty()
                        || compile(start + lines.get(false) + "\n}").isEmpty()
                ? ""
                : asStatements;
    }

    private String compile(String source) {
        return manual.compile(List.of(source));
    }
}
