package io.ecsinput.sample.screen;

import java.util.List;

/**
 * What a menu shows.
 *
 * @param title the heading
 * @param entries things to choose
 */
public record Page(String title, List<Entry> entries) {
    /**
     * Something to choose.
     *
     * @param label its name
     * @param effect what choosing it does
     */
    public record Entry(String label, Runnable effect) {}
}
