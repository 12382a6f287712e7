package io.ecsinput.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.ComponentMapper;
import com.artemis.World;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.KeyEvent;
import io.ecsinput.event.EntityRef;
import io.ecsinput.event.LibraryEntity;
import io.ecsinput.event.Priority;
import io.ecsinput.event.Subscription;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ReceiverOrderTest extends Playing {
    private final World world = input.world();
    private final ComponentMapper<Priority> priorities = world.getMapper(Priority.class);

    private String whoTakesSpace() {
        calls.clear();
        input.tap(Key.SPACE).frame();
        return calls.isEmpty() ? "nobody" : calls.get(0).replace(" PRESSED", "");
    }

    @Test
    void theNewestPushWinsUntilItIsRemoved() {
        taker("older", Key.SPACE).push();
        Subscription newer = taker("newer", Key.SPACE).push();

        input.tap(Key.SPACE).frame();
        newer.close();
        input.tap(Key.SPACE).frame();

        assertThat(calls).containsExactly("newer PRESSED", "newer RELEASED", "older PRESSED", "older RELEASED");
    }

    @Test
    void aConsoleAtTenThousandStaysOnTop() {
        taker("console", Key.SPACE).priority(Priority.ABOVE_SCREENS);
        Subscription dialog = taker("dialog", Key.SPACE).push();

        assertThat(whoTakesSpace()).isEqualTo("console");
        assertThat(dialog.priority()).isEqualTo(1);
    }

    @Test
    @Tag("slow")
    void pushingNeverRunsOutOfRoom() {
        taker("first", Key.SPACE).push();
        Subscription previous = taker("0", Key.SPACE).push();
        for (int i = 1; i <= 100_000; i++) {
            Subscription next = taker(Integer.toString(i), Key.SPACE).push();
            assertThat(next.isAbove(previous)).isTrue();
            previous.close();
            previous = next;
        }

        assertThat(whoTakesSpace()).isEqualTo("100000");
        assertThat(priorities.get(previous.entity()).get()).isLessThan(10_000);
    }

    @Test
    void aPushGetsAheadOfAReceiverAddedJustBelowTheLimit() {
        taker("added", Key.SPACE).priority(9_999);
        taker("pushed", Key.SPACE).push();

        assertThat(whoTakesSpace()).isEqualTo("pushed");
    }

    @Test
    void pushedPrioritiesFallBackWhenScreensClose() {
        taker("low", Key.SPACE).priority(-50);
        taker("gone", Key.SPACE).priority(500).close();

        assertThat(taker("first", Key.SPACE).push().priority()).isEqualTo(1);
        assertThat(taker("second", Key.SPACE).push().push().priority()).isEqualTo(2);
    }

    @Test
    void anyIntIsAPriorityAndTiesGoToTheFirst() {
        observer("lowest", Key.SPACE).priority(Integer.MIN_VALUE);
        observer("first", Key.SPACE);
        observer("second", Key.SPACE);
        observer("highest", Key.SPACE).priority(Integer.MAX_VALUE);

        input.press(Key.SPACE).frame();

        assertThat(calls).containsExactly("highest PRESSED", "first PRESSED", "second PRESSED", "lowest PRESSED");
    }

    @Test
    void contextsAndSubscribersOfKeysAndTypesShareOneOrder() {
        input.bus().subscribe(KeyEvent.class, event -> calls.add("type")).priority(3);
        observer("above", Key.SPACE).priority(2);
        inputs.add(game().bind(JUMP, Key.SPACE)).priority(1);
        observer("below", Key.SPACE);
        observer("spy", Key.SPACE).includingConsumed();

        input.press(Key.SPACE).frame();

        assertThat(calls).containsExactly("type", "above PRESSED", "spy PRESSED");
        assertThat(input.actions()).containsExactly("game.jump PRESSED");
    }

    @Test
    void editingThePriorityComponentReorders() {
        taker("first", Key.SPACE);
        Subscription second = taker("second", Key.SPACE);

        priorities.get(second.entity()).set(5);

        assertThat(whoTakesSpace()).isEqualTo("second");
        assertThat(priorities.get(second.entity()).receiver()).isSameAs(second);
    }

    @Test
    void replacingThePriorityComponentReordersAndRemovingItCloses() {
        taker("first", Key.SPACE);
        Subscription second = taker("second", Key.SPACE);
        int entity = second.entity();

        priorities.remove(entity);
        priorities.create(entity).set(7);
        assertThat(whoTakesSpace()).isEqualTo("second");

        priorities.remove(entity);
        assertThat(whoTakesSpace()).isEqualTo("first");
        assertThat(second.isClosed()).isTrue();
    }

    @Test
    void deletingItsEntityUnregistersAReceiver() {
        Subscription subscription = taker("gone", Key.SPACE);
        int entity = subscription.entity();

        world.delete(entity);
        assertThat(whoTakesSpace()).isEqualTo("nobody");

        int reused = world.create();
        subscription.close();
        input.frame();
        assertThat(reused).isEqualTo(entity);
        assertThat(world.getEntityManager().isActive(reused)).isTrue();
        assertThat(subscription.entity()).isEqualTo(EntityRef.NONE);
    }

    @Test
    void receiversEndWithTheirOwner() {
        int dialog = world.create();
        Subscription keys = taker("dialog", Key.SPACE).ownedBy(dialog);
        ActiveContext context = inputs.push(menu().bind(CLOSE, Key.ESCAPE)).ownedBy(dialog);
        int ownEntity = keys.entity();

        world.delete(dialog);
        input.frame();

        assertThat(keys.isClosed()).isTrue();
        assertThat(context.isClosed()).isTrue();
        assertThat(world.getEntityManager().isActive(ownEntity)).isFalse();
    }

    @Test
    void receiversThatLoseTheirEntitiesTogetherEndInTheirOwnOrderWhateverTheIds() {
        List<Integer> owners = List.of(world.create(), world.create());
        inputs.add(game().bind(JUMP, Key.A)).ownedBy(owners.get(1));
        inputs.add(menu().bind(CLOSE, Key.B)).ownedBy(owners.get(0));
        input.press(Key.A, Key.B).frame().actions();

        owners.forEach(world::delete);

        assertThat(input.frame().actions())
                .containsExactly("game.jump CANCELLED CONTEXT_DELETED", "menu.close CANCELLED CONTEXT_DELETED");
    }

    @Test
    void aReceiverThatChangesOwnerOutlivesTheFormerOne() {
        int former = world.create();
        int current = world.create();
        Subscription keys = taker("keys", Key.SPACE).ownedBy(former).ownedBy(current);

        world.delete(former);

        assertThat(whoTakesSpace()).isEqualTo("keys");
        assertThat(keys.owner()).isEqualTo(current);
    }

    @Test
    void anOwnerThatIsDeletedAlreadyClosesTheReceiver() {
        int owner = world.create();
        world.delete(owner);

        assertThat(taker("orphan", Key.SPACE)
                        .ownedBy(owner)
                        .priority(3)
                        .push()
                        .once()
                        .isClosed())
                .isTrue();
        assertThat(taker("orphan", Key.SPACE).on(owner).isClosed()).isTrue();
    }

    @Test
    void aGameEntityCanBeTheReceiverItself() {
        int dialog = world.create();
        taker("game", Key.SPACE);
        Subscription keys = taker("dialog", Key.SPACE).push().on(dialog);

        assertThat(keys.entity()).isEqualTo(dialog);
        assertThat(priorities.get(dialog).get()).isEqualTo(1);
        assertThat(world.getMapper(LibraryEntity.class).has(dialog)).isFalse();
        assertThat(whoTakesSpace()).isEqualTo("dialog");
        assertThatThrownBy(() -> observer("another", Key.A).on(dialog)).hasMessageContaining("ownedBy");

        keys.close();
        assertThat(whoTakesSpace()).isEqualTo("game");
        assertThat(world.getEntityManager().isActive(dialog)).isTrue();
        assertThat(priorities.has(dialog)).isFalse();
    }

    @Test
    void aGameEntitysOwnPriorityAppliesAndStays() {
        int dialog = world.create();
        priorities.create(dialog).set(42);

        Subscription keys = taker("dialog", Key.SPACE).on(dialog);
        assertThat(keys.priority()).isEqualTo(42);

        keys.close();
        assertThat(priorities.get(dialog).get()).isEqualTo(42);
    }

    @Test
    void aReceiverThatIsSwitchedOffKeepsItsPlace() {
        Subscription first = taker("first", Key.SPACE).enabled(false);
        taker("second", Key.SPACE);
        assertThat(whoTakesSpace()).isEqualTo("second");

        first.enabled(true);
        assertThat(whoTakesSpace()).isEqualTo("first");
    }

    @Test
    void theComponentShowsThePriorityAndAMoveToAnEntityLeavesNoSeatBehind() {
        var priorities = input.world().getMapper(Priority.class);
        Subscription moving = observer("moving", Key.A).priority(7);
        int seat = moving.entity();
        assertThat(priorities.get(seat).get()).isEqualTo(7);

        int host = input.world().create();
        moving.on(host);
        input.frame();

        assertThat(priorities.get(host).get()).isEqualTo(7);
        assertThat(input.world().getEntityManager().isActive(seat)).isFalse();
    }

    @Test
    void aPushTakesTheNextNumberAboveWhereOthersAreNow() {
        observer("moved", Key.A).priority(50).priority(3);

        assertThat(observer("pushed", Key.A).push().priority()).isEqualTo(4);
    }

    @Test
    void aNewOwnerWhoLacksTheDeviceCancelsWhatTheContextHolds() {
        int hero = input.world().create();
        inputs.player(0).assign(Device.MOUSE).control(hero);
        ActiveContext game = inputs.add(game().bind(JUMP, Key.SPACE));
        input.press(Key.SPACE).frame().actions();

        game.ownedBy(hero);

        assertThat(input.frame().actions()).containsExactly("game.jump CANCELLED DEVICE_GONE");
    }

    @Test
    void callsOnAReceiverWhoseOwnerDiedDoNothing() {
        int owner = input.world().create();
        Subscription orphan = observer("orphan", Key.A).ownedBy(owner);
        input.world().delete(owner);
        input.frame();

        orphan.enabled(true).priority(5).push();

        assertThat(orphan.isActive()).isFalse();
        assertThat(orphan.priority()).isZero();
    }
}
