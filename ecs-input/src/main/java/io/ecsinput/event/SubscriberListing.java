package io.ecsinput.event;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A snapshot of who gets which events. {@link #toString} gives a table to print.
 *
 * @param entries every event type, control and action that has a subscriber or a reading system, by name
 */
public record SubscriberListing(List<Entry> entries) {
    /**
     * Who gets one kind of event.
     *
     * @param event the name of the type, control or action
     * @param receivers the receivers in delivery order, with those that listen to a supertype
     * @param systems the names of the systems that read it, in the world's order
     */
    public record Entry(String event, List<Line> receivers, List<String> systems) {}

    /**
     * One receiver.
     *
     * @param priority its priority
     * @param name its class and method, the line that registered its lambda, or its context's name
     * @param entity the entity that stands for it
     * @param owner the entity that owns it, or {@link EntityRef#NONE}
     * @param target the entity whose events alone it gets, or {@link EntityRef#NONE}
     */
    public record Line(int priority, String name, int entity, int owner, int target) {
        @Override
        public String toString() {
            return "%8d  %s".formatted(priority, name)
                    + (owner == EntityRef.NONE ? "" : ", owned by entity " + owner)
                    + (target == EntityRef.NONE ? "" : ", aimed at entity " + target);
        }
    }

    @Override
    public String toString() {
        List<String> lines = new ArrayList<>();
        for (Entry entry : entries) {
            lines.add(entry.event());
            entry.receivers().forEach(line -> lines.add(line.toString()));
            entry.systems().forEach(system -> lines.add("  system  " + system + ".process"));
        }
        return lines.stream().collect(Collectors.joining(System.lineSeparator()));
    }
}
