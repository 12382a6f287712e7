package io.ecsinput.bus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.event.Step;
import io.ecsinput.testing.TestInput;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

@SuppressWarnings({"UnusedMethod", "UnusedVariable"}) // The bus calls these methods.
class AnnotatedMethodTest extends Publishing {
    private static final InputContext GAME = InputContext.named("game").bind(Action.button("jump"), Key.SPACE);

    interface Greeter {
        void note(String call);

        @Subscribe(priority = -1)
        default void onDefault(Damage event) {
            note("default");
        }
    }

    class Base {
        @Subscribe(priority = 2)
        private void onPrivate(News event) {
            calls.add("inherited");
        }

        @Subscribe(priority = 9)
        void onAnnotatedAgain(Damage event) {
            calls.add("replaced");
        }

        @Subscribe(priority = -2)
        protected void onOverridden(Damage event) {
            calls.add("replaced");
        }
    }

    class Child extends Base implements Greeter {
        @Override
        public void note(String call) {
            calls.add(call);
        }

        @Override
        @Subscribe
        void onAnnotatedAgain(Damage event) {
            calls.add("annotated again");
        }

        @Override
        protected void onOverridden(Damage event) {
            calls.add("overridden");
        }
    }

    @Test
    void supertypesAndInheritedMethodsAreEachCalledOnceInOneOrder() {
        listener("interface", News.class).priority(1);
        listener("superclass", Record.class).priority(3);
        bus.register(new Child());

        publishAndPass(new Damage(1));

        assertThat(calls)
                .containsExactly("superclass", "inherited", "interface", "annotated again", "default", "overridden");
    }

    abstract static class Generic<T> {
        @Subscribe
        abstract void on(T event);
    }

    @Test
    void anAnnotatedOverrideOfAGenericMethodCountsOnce() {
        bus.register(new Generic<Damage>() {
            @Override
            @Subscribe
            void on(Damage event) {
                calls.add("damage");
            }
        });

        publishAndPass(new Damage(1), "other");

        assertThat(calls).containsExactly("damage");
    }

    class Screens extends Step {
        @Subscribe(action = "jump")
        void onJump(ActionEvent event) {
            calls.add(event.toString());
        }

        @Subscribe(
                key = {Key.F1, Key.SPACE},
                priority = 1)
        boolean onKey(KeyEvent event) {
            calls.add(event.toString());
            return event.key() == Key.F1;
        }

        @Subscribe(key = Key.F1, includingConsumed = true)
        void spy(DeviceEvent event) {
            calls.add("spy");
        }

        @Subscribe(key = Key.F1)
        void tooLate(KeyEvent event) {
            calls.add("too late");
        }
    }

    @Test
    void aSystemsMethodsGetActionsAndKeysUnlessItIsDisabled() {
        Screens screens = new Screens();
        TestInput game = TestInput.with(screens);
        game.inputs().add(GAME);

        game.press(Key.F1, Key.SPACE).frame();
        screens.setEnabled(false);
        game.release(Key.F1, Key.SPACE).frame();

        assertThat(calls).containsExactly("F1 PRESSED", "spy", "Space PRESSED", "game.jump PRESSED");
        assertThat(game.bus().subscribers().toString()).contains("action jump", "Screens.onJump");
        assertThatThrownBy(() -> game.bus().register(screens)).hasMessageContainingAll("Screens.on", "automatically");
    }

    @Test
    void aSystemsMethodsAnswerWhileOthersAreInitialized() {
        TestInput.with(
                new Step() {
                    EventBus events;

                    @Override
                    protected void initialize() {
                        calls.add("vetoed " + events.ask(new Damage(1)));
                    }
                },
                new Step() {
                    @Subscribe
                    boolean on(Damage event) {
                        return true;
                    }
                });

        assertThat(calls).containsExactly("vetoed true");
    }

    @Test
    void anObjectIsUnregisteredByOneCallOrWithItsOwnerAndCanThenReturn() {
        Child child = new Child();
        bus.register(child);
        assertThatThrownBy(() -> bus.register(child)).hasMessageContainingAll("Child.on", "registered already");
        assertThat(bus.unregister(child)).isTrue();
        assertThat(bus.unregister(child)).isFalse();

        int owner = world.create();
        bus.register(child).ownedBy(owner);
        world.delete(owner);
        publishAndPass(new Heal(1));
        assertThat(calls).isEmpty();

        bus.register(child);
        publishAndPass(new Heal(1));
        assertThat(calls).containsExactly("inherited");
    }

    @Test
    void anUnknownActionFailsOnRegisteringOrElseInTheFirstPass() {
        TestInput game = TestInput.with(new Screens());
        assertThatThrownBy(game::frame).hasMessageContainingAll("Screens.onJump", "\"jump\"", "inputs.declare()");

        class Jumper {
            @Subscribe(action = "jump")
            void onJump(ActionEvent event) {}
        }
        input.frame();
        assertThatThrownBy(() -> bus.register(new Jumper())).hasMessageContainingAll("Jumper.onJump", "\"jump\"");
        input.inputs().declare(GAME);
        assertThat(bus.register(new Jumper()).subscriptions()).hasSize(1);
    }

    static Stream<Named<Object>> wrongSignatures() {
        return Stream.of(
                Named.of("exactly one parameter", new Object() {
                    @Subscribe
                    void on() {}
                }),
                Named.of("is static", new Object() {
                    @Subscribe
                    static void on(Damage event) {}
                }),
                Named.of("takes a primitive", new Object() {
                    @Subscribe
                    void on(int event) {}
                }),
                Named.of("must return void", new Object() {
                    @Subscribe
                    String on(Damage event) {
                        return "";
                    }
                }),
                Named.of("must take an ActionEvent", new Object() {
                    @Subscribe(action = "jump")
                    void on(KeyEvent event) {}
                }),
                Named.of("must take a KeyEvent", new Object() {
                    @Subscribe(key = Key.A)
                    void on(Damage event) {}
                }),
                Named.of("both an action and a key", new Object() {
                    @Subscribe(action = "jump", key = Key.A)
                    void on(Object event) {}
                }),
                Named.of("takes a type variable", new Generic<Damage>() {
                    @Override
                    void on(Damage event) {}
                }));
    }

    @TestFactory
    Stream<DynamicTest> aWrongSignatureFailsAtOnceNamingClassAndMethod() {
        return wrongSignatures()
                .map(wrong -> DynamicTest.dynamicTest(
                        wrong.getName(),
                        () -> assertThatThrownBy(() -> bus.register(wrong.getPayload()))
                                .hasMessageContainingAll(
                                        wrong.getPayload().getClass().getName() + ".on", wrong.getName())));
    }

    @Test
    void anObjectWithNoMethodsIsRefused() {
        assertThatThrownBy(() -> bus.register("text")).hasMessageContainingAll("String", "no @Subscribe method");
    }

    @Test
    void aCheckedExceptionIsReportedAsItIs() {
        class Loader {
            @Subscribe
            void on(Damage event) throws IOException {
                throw new IOException("disk");
            }
        }
        bus.register(new Loader());

        assertThatThrownBy(() -> publishAndPass(new Damage(1)))
                .hasMessageContaining("Loader.on")
                .cause()
                .isInstanceOf(IOException.class);
    }

    @Test
    void aSystemThatJoinsAWorldAfterItWasRegisteredIsPausedWhileDisabled() {
        Step hud = new Step() {
            @Subscribe
            void on(Damage event) {
                calls.add("hud " + event.amount());
            }
        };
        bus.register(hud);
        TestInput.with(hud);

        publishAndPass(new Damage(1));
        hud.setEnabled(false);
        publishAndPass(new Damage(2));

        assertThat(calls).containsExactly("hud 1");
    }
}
