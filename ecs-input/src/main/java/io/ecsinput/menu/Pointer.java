package io.ecsinput.menu;

import io.ecsinput.device.Devices;
import io.ecsinput.device.MessageEvent;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.MouseButtonEvent;
import io.ecsinput.internal.EngineSystem;
import io.ecsinput.internal.event.InputClock;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the mouse does to the top page. Each call counts in the next pass, and travels there as a device message, so a
 * recording replays it with no window. Lines and cells are given by their indexes in {@link Page#lines}.
 */
public final class Pointer {
    private static final String PREFIX = "controlsScreen ";
    private static final Pattern COMMAND =
            Pattern.compile(PREFIX + "(\\w+) (\\d{1,9}) (\\d{1,9}) (\\d{1,9}) (\\d{1,4})");
    private static final float SLIDER_STEPS = 1000;

    private static final long DOUBLE_CLICK_NANOS = 500_000_000;

    private final Session session;
    private final Devices devices;
    private final InputClock clock;

    /** The page that was on top after the latest click. */
    private @Nullable OpenPage pageAfterClick;

    private long clickedAt;

    Pointer(Session session) {
        this.session = session;
        devices = session.world.getSystem(Devices.class);
        clock = EngineSystem.engineOf(session.world, "ControlsMenu").state.local.clock;
    }

    /** Selects a cell. */
    public void point(int line, int cell) {
        sendCommand("point", line, cell, 0);
    }

    /** Selects a cell and chooses it. */
    public void click(int line, int cell) {
        sendCommand("click", line, cell, 0);
    }

    /** Selects a cell and clears its binding, if it has one that is not locked. */
    public void clear(int line, int cell) {
        sendCommand("clear", line, cell, 0);
    }

    /** Selects a slider and moves it to a value from 0 to 1. */
    public void slide(int line, int cell, float value) {
        sendCommand("slide", line, cell, Math.round(SLIDER_STEPS * Math.clamp(value, 0, 1)));
    }

    /** Rebuilds the pages in the next pass, in a replay too. */
    void requestRebuild() {
        sendCommand("refresh", 0, 0, 0);
    }

    private void sendCommand(String command, int line, int cell, int value) {
        devices.message(PREFIX + command + " " + session.pages.size() + " " + line + " " + cell + " " + value);
    }

    /** Consumes the second click of a double click, so that the capture which the first one started does not take it. */
    void consumeSecondClick(MouseButtonEvent event) {
        if (event.pressed(Mouse.LEFT)
                && session.pages.getLast() == pageAfterClick
                && !session.pages.getLast().captures.isEmpty()
                && clock.nanos() - clickedAt < DOUBLE_CLICK_NANOS) {
            session.inputs.consume();
        }
    }

    void handleMessage(MessageEvent message) {
        Matcher command = COMMAND.matcher(message.text());
        if (!command.matches()) {
            return;
        }
        if (command.group(1).equals("refresh")) {
            session.rebuildPages();
            return;
        }
        OpenPage page = session.pages.getLast();
        int line = Integer.parseInt(command.group(3));
        int index = Integer.parseInt(command.group(4));
        // The second half of a double click may be meant for a page that has closed, or that a dialog now covers.
        if (Integer.parseInt(command.group(2)) != session.pages.size() || !page.isSelectable(line, index)) {
            return;
        }
        page.select(line, index);
        Cell cell = page.getSelectedCell();
        switch (command.group(1)) {
            case "click" -> {
                cell.onChoose.run();
                pageAfterClick = session.pages.isEmpty() ? null : session.pages.getLast();
                clickedAt = clock.nanos();
            }
            case "clear" -> cell.onClear.run();
            case "slide" -> cell.onSlide.accept(Integer.parseInt(command.group(5)) / SLIDER_STEPS);
            default -> {}
        }
    }
}
