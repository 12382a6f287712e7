package io.ecsinput.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import io.ecsinput.FixedStep;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.CursorPlace;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the recipes that are whole systems, as the manual prints them. */
class RecipesTest {
    private static URLClassLoader recipes;

    @BeforeAll
    static void compile(@TempDir Path classes) throws IOException {
        List<String> sources = Manual.javaBlocks(Manual.ROOT.resolve("docs/recipes.md")).stream()
                .filter(block -> block.contains("\nclass "))
                .map(block -> ExamplesTest.IMPORTS + block)
                .toList();
        assertThat(new Manual(classes).compile(sources)).isEmpty();
        recipes = new URLClassLoader(new URL[] {classes.toUri().toURL()}, RecipesTest.class.getClassLoader());
    }

    @AfterAll
    static void close() throws IOException {
        recipes.close();
    }

    private static BaseSystem system(String name) throws ReflectiveOperationException {
        Constructor<?> constructor = recipes.loadClass(name).getDeclaredConstructor();
        constructor.setAccessible(true);
        return (BaseSystem) constructor.newInstance();
    }

    private static Object field(BaseSystem system, String name) throws ReflectiveOperationException {
        Field field = system.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field.get(system);
    }

    private static List<String> published(TestInput input) {
        return input.published().stream().map(Object::toString).toList();
    }

    @Nested
    class Strategy {
        private final BaseSystem commands;
        private final BaseSystem scroll;
        private final TestInput input;

        Strategy() throws ReflectiveOperationException {
            commands = system("CommandSystem");
            scroll = system("ScrollSystem");
            input = TestInput.with(commands, scroll).moveMouseTo(100, 200).frame();
        }

        @Test
        void aDoubleClickNeedsOnePlaceAndShiftCountsWithinAFrame() {
            input.tap(Mouse.LEFT).frame().tap(Mouse.LEFT).frame();
            input.moveMouseTo(300, 200).press(Key.LEFT_SHIFT).tap(Mouse.LEFT).release(Key.LEFT_SHIFT);

            assertThat(published(input.frame().frame()))
                    .containsExactly(
                            "Select[x=100.0, y=200.0, adds=false, allOfItsKind=false]",
                            "Select[x=100.0, y=200.0, adds=false, allOfItsKind=true]",
                            "Select[x=300.0, y=200.0, adds=true, allOfItsKind=false]");
        }

        @Test
        void aBoxFollowsTheCursorAndSelectsAsItEnds() throws ReflectiveOperationException {
            input.press(Mouse.LEFT).moveMouse(50, 50).frame().moveMouse(50, 50).frame();
            assertThat(field(commands, "outline")).asString().contains("x2=200.0, y2=300.0");

            input.moveMouse(5, 5).release(Mouse.LEFT).frame().frame();

            assertThat(published(input)).endsWith("SelectBox[x1=100.0, y1=200.0, x2=205.0, y2=305.0, adds=false]");
            assertThat(field(commands, "outline")).isNull();
        }

        @Test
        void aMenuCancelsTheBox() throws ReflectiveOperationException {
            input.press(Mouse.LEFT).moveMouse(50, 50).frame();
            input.inputs().push(InputContext.named("menu").modal());
            input.frame().release(Mouse.LEFT).frame().frame();

            assertThat(published(input)).singleElement().asString().startsWith("Select[");
            assertThat(field(commands, "outline")).isNull();
        }

        @Test
        void theRightButtonEitherOrdersOrPans() throws ReflectiveOperationException {
            input.press(Mouse.RIGHT).moveMouse(270, 0).release(Mouse.RIGHT).frame();
            assertThat(field(scroll, "x")).isEqualTo(-270f);

            input.tap(Mouse.RIGHT).frame().frame();

            assertThat(published(input)).containsExactly("Order[x=370.0, y=200.0]");
        }

        @ParameterizedTest
        @ValueSource(strings = {"GUI", "OUTSIDE"})
        void theEdgeScrollsOnlyOverTheGame(CursorPlace place) throws ReflectiveOperationException {
            input.moveMouseTo(1279, 200).advance(Duration.ofMillis(500));
            float scrolled = (float) field(scroll, "x");
            assertThat(scrolled).isBetween(299f, 301f);

            input.devices().setCursorPlace(place);
            input.advance(Duration.ofMillis(500));

            assertThat(field(scroll, "x")).isEqualTo(scrolled);
        }

        @Test
        void tenGroupsAreOneAction() {
            input.press(Key.LEFT_CTRL).tap(Key.DIGIT_0).release(Key.LEFT_CTRL).tap(Key.DIGIT_1);

            assertThat(published(input.frame().frame()))
                    .containsExactly("Group[index=9, assigns=true]", "Group[index=0, assigns=false]");
        }

        @Test
        void aRayFindsTheUnitUnderAPixel() throws ReflectiveOperationException {
            Camera camera = new Camera(1280, 720);
            camera.setFrustumPerspective(45, 16 / 9f, 1, 100);
            camera.setLocation(new Vector3f(0, 20, 20));
            camera.lookAt(Vector3f.ZERO, Vector3f.UNIT_Y);
            Geometry tank = new Geometry("tank", new Box(1, 1, 1));
            Node units = new Node();
            units.attachChild(tank.move(5, 0, -6));
            units.updateGeometricState();
            Vector3f pixel = camera.getScreenCoordinates(tank.getWorldTranslation());
            Method pick = recipes.loadClass("Picker")
                    .getDeclaredMethod("pick", Camera.class, Node.class, float.class, float.class);
            pick.setAccessible(true);

            assertThat(pick.invoke(null, camera, units, pixel.x, pixel.y)).isSameAs(tank);
            assertThat(pick.invoke(null, camera, units, pixel.x, 720 - pixel.y)).isNull();
        }
    }

    @Nested
    class Fighter {
        private final TestInput input;

        Fighter() throws ReflectiveOperationException {
            input = TestInput.with(system("FighterSystem")).frame();
        }

        private List<String> attacksOf(Key... keys) {
            for (Key key : keys) {
                input.press(key).frame().frame().release(key).frame();
            }
            return published(input.advance(Duration.ofSeconds(1)));
        }

        @Test
        void eachMovementIsOneAttack() {
            assertThat(attacksOf(Key.J)).containsExactly("Attack[name=punch]");
            assertThat(attacksOf(Key.S, Key.D, Key.J)).containsExactly("Attack[name=fireball]");
            assertThat(attacksOf(Key.D, Key.S, Key.D, Key.J)).containsExactly("Attack[name=uppercut]");
            assertThat(attacksOf(Key.J)).containsExactly("Attack[name=punch]");

            input.press(Key.K).frame();
            assertThat(attacksOf(Key.J)).containsExactly("Attack[name=throw]");
        }

        @ParameterizedTest
        @ValueSource(ints = {0, 60})
        void aPressOutlastsAHitStop(int ticksPerSecond) {
            FixedStep step = new FixedStep(input.world(), ticksPerSecond);
            input.tap(Key.J);
            play(step, 14);

            step.setTimeScale(0);
            input.tap(Key.K);
            play(step, 30);
            assertThat(published(input)).containsExactly("Attack[name=punch]");
            step.setTimeScale(1);
            play(step, 14);

            assertThat(published(input)).containsExactly("Attack[name=kick]");
        }

        private void play(FixedStep step, int frames) {
            for (int frame = 0; frame < frames; frame++) {
                step.frame(1 / 60f);
            }
        }
    }
}
