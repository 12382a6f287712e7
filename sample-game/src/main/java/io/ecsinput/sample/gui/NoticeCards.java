package io.ecsinput.sample.gui;

import com.artemis.annotations.Wire;
import io.ecsinput.EveryFrame;
import io.ecsinput.device.Devices;
import io.ecsinput.event.EventSystem;
import io.ecsinput.sample.gui.Card.Place;
import io.ecsinput.sample.gui.Card.Row;
import java.util.List;
import java.util.stream.Stream;

/** Shows the latest notice for a while, in front of every screen. */
@EveryFrame
public final class NoticeCards extends EventSystem<NoticeCards.Notice> {
    private static final float SECONDS = 8;
    private static final int MOST_LINES = 4;

    @Wire
    private Devices devices;

    private final CardLayer layer;
    private List<Card> cards = List.of();
    private float secondsLeft;

    /** Something that the player should know. The details can have several lines. */
    public record Notice(String title, String details) {}

    public NoticeCards(Gui gui) {
        layer = new CardLayer(gui, 3);
    }

    @Override
    protected void process(Notice notice) {
        Stream<Row> details = notice.details().lines().limit(MOST_LINES).map(Row::text);
        List<Row> rows =
                Stream.concat(Stream.of(Row.title(notice.title())), details).toList();
        cards = List.of(new Card(Place.at(0, 0.85f), 310, rows));
        secondsLeft = SECONDS;
    }

    @Override
    protected void end() {
        layer.show(secondsLeft > 0 ? cards : List.of(), devices);
        secondsLeft -= world.getDelta();
    }
}
