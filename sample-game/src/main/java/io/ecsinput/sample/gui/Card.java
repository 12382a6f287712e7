package io.ecsinput.sample.gui;

import io.ecsinput.sample.gui.Prompts.Shortcut;
import io.ecsinput.sample.play.Vec;
import java.util.List;

/**
 * What a panel shows, as a value. Comparing it with the last one says whether the widgets need rebuilding.
 *
 * @param place where it goes in the window
 * @param width its width at the default window size, or 0 to fit the rows side by side
 * @param rows its contents
 */
record Card(Place place, float width, List<Row> rows) {
    /**
     * A point in the window and the point of the card that lies on it, as fractions from the bottom left.
     *
     * @param window the point in the window
     * @param card the point of the card
     */
    record Place(Vec window, Vec card) {
        /** Returns the place that uses the same fractions for the window and the card, so that the card stays inside. */
        static Place at(float x, float y) {
            return new Place(new Vec(x, y), new Vec(x, y));
        }
    }

    enum Style {
        TITLE,
        PLAIN,
        BUTTON,
        SELECTED
    }

    /**
     * A line of a card.
     *
     * @param keys the controls whose symbols come first
     * @param lead words that stand out before the text, or empty
     * @param text the words
     * @param style the look
     * @param onClick the message that a click sends, or empty
     * @param onPoint the message that moving the mouse over it sends, or empty
     */
    record Row(List<Shortcut> keys, String lead, String text, Style style, String onClick, String onPoint) {
        static Row title(String text) {
            return new Row(List.of(), "", text, Style.TITLE, "", "");
        }

        static Row text(String text) {
            return text("", text);
        }

        static Row text(String lead, String text) {
            return new Row(List.of(), lead, text, Style.PLAIN, "", "");
        }

        static Row prompt(List<Shortcut> keys, String text) {
            return new Row(keys, "", text, Style.PLAIN, "", "");
        }

        static Row button(List<Shortcut> keys, String text, String onClick) {
            return new Row(keys, "", text, Style.BUTTON, onClick, "");
        }

        static Row choice(String text, boolean selected, String onClick, String onPoint) {
            return new Row(List.of(), "", text, selected ? Style.SELECTED : Style.BUTTON, onClick, onPoint);
        }
    }
}
