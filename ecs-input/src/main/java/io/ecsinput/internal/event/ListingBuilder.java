package io.ecsinput.internal.event;

import io.ecsinput.event.EntityRef;
import io.ecsinput.event.SubscriberListing;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Computes who gets which events. */
public final class ListingBuilder {
    private ListingBuilder() {}

    public static SubscriberListing build(Dispatcher dispatcher, SystemScheduler scheduler) {
        scheduler.state.changes.apply();
        Map<Interest, SubscriberListing.Entry> entries = new TreeMap<>(Comparator.comparing(Interest::label)
                .thenComparing(it -> it.type().getName()));
        Stream.concat(
                        scheduler.readers.stream()
                                .flatMap(ListingBuilder::getClassesRead)
                                .map(dispatcher::getTypeInterest),
                        dispatcher.subscribers.values().stream().map(subscriber -> subscriber.interest))
                .forEach(interest ->
                        entries.computeIfAbsent(interest, _ -> buildEntry(interest, dispatcher, scheduler)));
        return new SubscriberListing(List.copyOf(entries.values()));
    }

    private static Stream<Class<?>> getClassesRead(SystemReader reader) {
        return reader.eventClass != null
                ? Stream.of(reader.eventClass)
                : reader.log.types.all.stream()
                        .filter(type -> List.of(type.readers).contains(reader))
                        .map(type -> type.eventClass);
    }

    private static SubscriberListing.Entry buildEntry(
            Interest interest, Dispatcher dispatcher, SystemScheduler scheduler) {
        Stream<AbstractReceiver<?>> receivers = Stream.concat(
                Arrays.stream(interest.topic().getReceivers()),
                dispatcher.subscribers.values().stream()
                        .filter(it -> EntityHandle.idOf(it.target) != EntityRef.NONE
                                && it.interest.type().isAssignableFrom(interest.type())));
        return new SubscriberListing.Entry(
                interest.label(),
                receivers
                        .filter(it -> !it.isClosed())
                        .sorted()
                        .map(ListingBuilder::buildLine)
                        .toList(),
                scheduler.readers.stream()
                        .filter(reader ->
                                getClassesRead(reader).anyMatch(read -> read.isAssignableFrom(interest.type())))
                        .map(SystemReader::toString)
                        .toList());
    }

    private static SubscriberListing.Line buildLine(AbstractReceiver<?> receiver) {
        int target = receiver instanceof Subscriber it ? EntityHandle.idOf(it.target) : EntityRef.NONE;
        return new SubscriberListing.Line(
                receiver.priority(), receiver.toString(), receiver.entity(), receiver.owner(), target);
    }
}
