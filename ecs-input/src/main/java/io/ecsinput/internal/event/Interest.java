package io.ecsinput.internal.event;

/**
 * What a subscriber listens to.
 *
 * @param label its name in a listing
 * @param type the class of its events
 */
public record Interest(String label, Class<?> type, Topic topic) {}
