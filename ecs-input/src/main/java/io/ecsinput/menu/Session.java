package io.ecsinput.menu;

import com.artemis.World;
import io.ecsinput.action.Inputs;
import io.ecsinput.action.Player;
import io.ecsinput.rebind.Capture;
import io.ecsinput.rebind.Rebinding;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/** The state that all pages share: the stack of open pages, and the player whose bindings are being edited. */
final class Session {
    final World world;
    final Inputs inputs;
    final Texts texts = new Texts();
    final Dialogs dialogs = new Dialogs(this);

    /** The table, and then the dialogs over it. Only the last page takes input. */
    final List<OpenPage> pages = new ArrayList<>();

    /** The players whose changes have not been saved yet. */
    final BitSet unsavedPlayers = new BitSet();

    /** How many players share the bindings of player 0, or 0 if each has their own. */
    int sharingPlayerCount;

    int player;
    Rebinding rebinding;
    boolean reloadRequested;

    /** Incremented whenever the pages, the selection or the hints may have changed. */
    long version;

    Session(World world) {
        this.world = world;
        rebinding = Rebinding.of(world);
        inputs = world.getSystem(Inputs.class);
    }

    OpenPage pushPage(Function<OpenPage, Page> builder) {
        version++;
        pages.add(new OpenPage(builder));
        return pages.getLast();
    }

    void popPage() {
        version++;
        pages.removeLast().captures.forEach(Capture::cancel);
    }

    void rebuildPages() {
        version++;
        pages.forEach(OpenPage::rebuild);
    }

    /** Returns a button whose text is that of {@code textKey}. */
    Cell createButton(String textKey, Runnable onChoose) {
        return new Cell(Cell.Kind.BUTTON, texts.get(textKey), onChoose);
    }

    /** Returns the number of the player whose bindings {@code user} uses. */
    int getOwner(Player user) {
        return user.number() < sharingPlayerCount ? 0 : user.number();
    }

    /** Returns the numbers of the present players who have bindings of their own. */
    List<Integer> getOwners() {
        return inputs.players().stream().map(this::getOwner).distinct().toList();
    }

    /** Returns the numbers of the players who use the displayed bindings. */
    List<Integer> getUsers() {
        List<Integer> present = inputs.players().stream().map(Player::number).toList();
        return player < sharingPlayerCount
                ? present.stream().filter(it -> it < sharingPlayerCount).toList()
                : List.of(player);
    }

    void selectPlayer(int number) {
        player = number;
        rebinding = Rebinding.of(world, number);
    }

    void applyChange(Runnable change) {
        applyChange(player, change);
    }

    /** Runs a change to the bindings of {@code changedPlayer}, and copies them to the players who share them. */
    void applyChange(int changedPlayer, Runnable change) {
        change.run();
        shareBindings(changedPlayer);
        unsavedPlayers.set(player);
        rebuildPages();
    }

    /** Copies the bindings and the pad family of {@code sourcePlayer} to the players who share them, if any. */
    void shareBindings(int sourcePlayer) {
        if (sourcePlayer < sharingPlayerCount) {
            Rebinding source = Rebinding.of(world, sourcePlayer);
            String snapshot = source.snapshot();
            for (int number = 0; number < sharingPlayerCount; number++) {
                Rebinding target = Rebinding.of(world, number);
                if (target != source) {
                    target.restore(snapshot);
                    target.choosePadFamily(source.chosenPadFamily().orElse(null));
                }
            }
        }
    }
}
