package io.ecsinput.sample.play;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import io.ecsinput.sample.play.Events.Cue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The items that the heroes share. It collects those that they walk over. */
public final class Satchel extends BaseSystem {
    private static final List<Item> ITEMS = List.of(Item.values());

    @Wire
    private Courtyard courtyard;

    @Wire
    private ComponentMapper<Pickup> pickups;

    private final List<Item> contents = new ArrayList<>();
    private Item selected = Item.POTION;

    public int count(Item item) {
        return Collections.frequency(contents, item);
    }

    public Item selected() {
        return selected;
    }

    /** Selects the item at an index, which wraps around. */
    void select(int index) {
        selected = ITEMS.get(Math.floorMod(index, ITEMS.size()));
    }

    void step(int steps) {
        select(ITEMS.indexOf(selected) + steps);
    }

    /** Removes an item, and returns whether there was one. */
    boolean take(Item item) {
        return contents.remove(item);
    }

    /** Leaves only the potion with which a round starts. */
    void pack() {
        contents.clear();
        contents.add(Item.POTION);
        selected = Item.POTION;
    }

    @Override
    protected void processSystem() {
        courtyard.all(Kind.PICKUP).forEach(pickup -> {
            if (courtyard.touching(courtyard.all(Kind.HERO), pickup).isPresent()) {
                contents.add(pickups.get(pickup).item);
                courtyard.remove(Cue.PICK_UP, pickup);
            }
        });
    }
}
