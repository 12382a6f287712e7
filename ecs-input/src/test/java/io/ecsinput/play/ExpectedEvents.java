package io.ecsinput.play;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The events that a reader must get, once each and in order, and those among them that it may miss. */
final class ExpectedEvents {
    private static final class Item {
        final String text;
        boolean required;

        Item(String text, boolean required) {
            this.text = text;
            this.required = required;
        }
    }

    private final String whose;
    private final List<Item> items = new ArrayList<>();

    /** Where in the list the reader may be. Equal texts can leave several places possible. */
    private BitSet places = BitSet.valueOf(new long[] {1});

    ExpectedEvents(String whose) {
        this.whose = whose;
    }

    void add(String text, boolean required) {
        items.add(new Item(text, required));
    }

    /** Lets the reader miss everything so far. */
    void markAllOptional() {
        items.forEach(item -> item.required = false);
    }

    void markOptional(String text) {
        items.forEach(item -> item.required &= !item.text.equals(text));
    }

    void see(String text, InvariantChecker checker) {
        BitSet next = new BitSet();
        boolean reachable = false;
        for (int i = 0; i < items.size(); i++) {
            reachable |= places.get(i);
            next.set(i + 1, reachable && items.get(i).text.equals(text));
            reachable &= !items.get(i).required;
        }
        checker.require(!next.isEmpty(), whose + ": " + text + " is doubled, out of order, or follows a loss");
        if (!next.isEmpty()) {
            int passed = next.nextSetBit(0);
            items.subList(0, passed).clear();
            places = next.get(passed, next.length());
        }
    }

    /** Requires that nothing is still to come, and starts afresh. */
    void requireComplete(InvariantChecker checker) {
        items.stream()
                .skip(places.length() - 1L)
                .filter(item -> item.required)
                .forEach(item -> checker.require(false, whose + ": " + item.text + " was lost"));
        items.clear();
        places = BitSet.valueOf(new long[] {1});
    }
}
