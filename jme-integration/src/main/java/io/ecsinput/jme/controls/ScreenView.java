package io.ecsinput.jme.controls;

import com.jme3.scene.Node;
import io.ecsinput.menu.ControlsMenu;
import io.ecsinput.menu.Hint;
import io.ecsinput.menu.Page;
import io.ecsinput.menu.StickView;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays the screen out for a window, and draws it anew whenever what it shows has changed. */
final class ScreenView {
    /** The least room that the layout needs, in units. The window's size decides how many pixels a unit has. */
    private static final float LEAST_WIDTH = 900;

    private static final float LEAST_HEIGHT = 690;
    private static final float PADDING = 24;
    private static final float LINE = 22;
    private static final float STICK_RADIUS = 66;
    private static final int MOST_NOTICE_LINES = 5;

    final Node node = new Node("controls screen");
    private final ControlsMenu menu;
    private final List<PageView> views = new ArrayList<>();
    private Theme theme = new Theme();
    private int width;
    private int height;
    private float zoom = 1;
    private long version;
    private int countdown;
    private List<String> report = List.of();
    private boolean stale = true;
    private @Nullable StickView stick;
    private Node stickDot = new Node();

    ScreenView(ControlsMenu menu) {
        this.menu = menu;
    }

    /** Returns the view of the page that takes input, or null if that has yet to be drawn. */
    @Nullable
    PageView top() {
        return views.isEmpty() || views.size() != menu.pages().size() ? null : views.getLast();
    }

    float unitsX(float pixelX) {
        return pixelX / zoom;
    }

    float unitsY(float pixelY) {
        return (height - pixelY) / zoom;
    }

    void invalidate() {
        stale = true;
    }

    void hide() {
        node.detachAllChildren();
        views.clear();
        stale = true;
    }

    void update(int width, int height, List<String> report) {
        if (stale
                || width != this.width
                || height != this.height
                || version != menu.version()
                || countdown != menu.countdown()
                || !report.equals(this.report)) {
            stale = false;
            this.width = width;
            this.height = height;
            this.report = report;
            version = menu.version();
            countdown = menu.countdown();
            draw();
        }
        if (stick != null) {
            float reach = STICK_RADIUS * zoom / Math.max(1, (float) Math.hypot(stick.x(), stick.y()));
            stickDot.setLocalTranslation(stick.x() * reach, stick.y() * reach, stickDot.getLocalTranslation().z);
        }
    }

    private void draw() {
        theme = views.isEmpty() ? new Theme() : theme;
        zoom = Math.max(0.1f, Math.min(width / LEAST_WIDTH, height / LEAST_HEIGHT));
        node.detachAllChildren();
        node.setLocalTranslation(0, height, node.getLocalTranslation().z);
        stick = null;
        List<Page> pages = menu.pages();
        while (views.size() != pages.size()) {
            if (views.size() < pages.size()) {
                views.add(new PageView());
            } else {
                views.removeLast();
            }
        }
        Box screen = new Box(0, 0, width / zoom, height / zoom);
        Box window = Box.around(
                screen.centreX(),
                screen.centreY() - 16,
                Math.min(1040, screen.width() - 32),
                Math.min(800, screen.height() - 64));
        for (int i = 0; i < pages.size(); i++) {
            Canvas canvas = new Canvas(theme, zoom);
            Symbols symbols = new Symbols(canvas, menu.rebinding());
            boolean top = i == pages.size() - 1;
            PageView.Drawing drawing = views.get(i)
                    .draw(canvas, symbols, pages.get(i), top ? menu.selectedLine() : -1, menu.selectedCell());
            canvas.box(Role.BACKDROP, screen.inset(-2, -2), 0);
            if (i == 0) {
                table(canvas, drawing, pages.get(i), window);
            } else {
                dialog(canvas, drawing, pages.get(i), window, top);
            }
            if (top) {
                hints(canvas, symbols, window.rows(window.bottom() + 10, 28));
            }
            node.attachChild(canvas.finish().move(0, 0, i));
        }
    }

    private void frame(Canvas canvas, Box box) {
        canvas.sketch.rounded(box.inset(-1, -1), 13, theme.colour(Role.CELL));
        canvas.box(Role.WINDOW, box, 12);
    }

    private void table(Canvas canvas, PageView.Drawing drawing, Page page, Box window) {
        frame(canvas, window);
        Box inside = window.inset(PADDING, 16);
        canvas.text(page.title(), inside.rows(inside.y(), 40), Canvas.LEFT, 27, theme.colour(Role.TEXT));
        Box tabs = inside.rows(inside.y() + 46, 34);
        drawing.tabs(tabs);
        canvas.sketch.rounded(inside.rows(tabs.bottom() + 6, Math.max(1, 1 / zoom)), 0, theme.colour(Role.CELL));
        Box heads = inside.rows(tabs.bottom() + 8, 30);
        for (int i = 0; i < page.columns().size(); i++) {
            Box first = PageView.column(heads, 2 * i);
            Box both =
                    first.columns(first.x(), PageView.column(heads, 2 * i + 1).right() - first.x());
            canvas.text(page.columns().get(i), both, Canvas.CENTRE, 13, theme.colour(Role.HINT));
        }
        Box buttons = inside.rows(inside.bottom() - PageView.BUTTONS, PageView.BUTTONS);
        drawing.buttons(buttons);
        float bottom = notice(canvas, inside, buttons.y() - 12);
        drawing.rows(inside.rows(heads.bottom(), bottom - heads.bottom()));
    }

    /** Draws the news of the files above a height, and returns the height at which the rows must end. */
    private float notice(Canvas canvas, Box inside, float bottom) {
        List<String> lines = report.stream()
                .limit(MOST_NOTICE_LINES + 1)
                .flatMap(it -> canvas.wrap(it, inside.width() - 32, 13).stream())
                .toList();
        if (lines.isEmpty()) {
            return bottom;
        }
        int shown = Math.min(lines.size(), MOST_NOTICE_LINES);
        Box box = inside.rows(bottom - shown * 19 - 14, shown * 19 + 14);
        canvas.box(Role.NOTICE, box, 6);
        for (int i = 0; i < shown; i++) {
            String line = lines.get(i) + (i == shown - 1 && shown < lines.size() ? " ..." : "");
            canvas.text(
                    line,
                    box.inset(16, 0).rows(box.y() + 7 + 19 * i, 19),
                    Canvas.LEFT,
                    13,
                    theme.colour(i == 0 ? Role.ACCENT : Role.TEXT));
        }
        return box.y() - 8;
    }

    private void dialog(Canvas canvas, PageView.Drawing drawing, Page page, Box window, boolean top) {
        stick = top ? menu.stick().orElse(null) : null;
        boolean waits = page.lines().isEmpty();
        float side = stick == null ? 0 : 2 * STICK_RADIUS + 2 * PADDING;
        float wide = (waits ? 440 : 580) + side;
        List<String> notes = page.notes().stream()
                .flatMap(note -> canvas.wrap(note, wide - 2 * PADDING, CellPainter.TEXT).stream())
                .toList();
        float head = 66 + notes.size() * LINE;
        float foot = waits ? 100 : PageView.BUTTONS + 38;
        int fitting = (int) ((window.height() - head - foot) / PageView.ROW);
        float list = PageView.ROW * Math.max(0, Math.min(fitting, PageView.rowsOf(page).length));
        Box box = Box.around(window.centreX(), window.centreY(), wide, head + list + foot);
        frame(canvas, box);
        Box inside = box.inset(PADDING, 20);
        float align = waits ? Canvas.CENTRE : Canvas.LEFT;
        canvas.text(page.title(), inside.rows(inside.y(), 32), align, 21, theme.colour(Role.TEXT));
        for (int i = 0; i < notes.size(); i++) {
            canvas.text(
                    notes.get(i),
                    inside.rows(box.y() + 62 + i * LINE, LINE),
                    align,
                    CellPainter.TEXT,
                    theme.colour(Role.HINT));
        }
        if (waits) {
            Box dial = Box.around(box.centreX(), box.bottom() - 54, 56, 56);
            canvas.sketch.disc(dial.centreX(), dial.centreY(), 28, theme.colour(Role.ACCENT));
            canvas.sketch.disc(dial.centreX(), dial.centreY(), 25, theme.colour(Role.ROW));
            canvas.text(Integer.toString(countdown), dial, Canvas.CENTRE, 25, theme.colour(Role.TEXT));
            return;
        }
        drawing.rows(new Box(inside.x(), box.y() + head, inside.width() - side, list));
        drawing.buttons(inside.rows(inside.bottom() - PageView.BUTTONS, PageView.BUTTONS));
        if (stick != null) {
            stick(canvas, stick, inside.right() - STICK_RADIUS - 8, box.y() + head + list / 2);
        }
    }

    /** The dot is a node of its own, so that it can follow the stick without a new drawing. */
    private void stick(Canvas canvas, StickView shown, float x, float y) {
        canvas.sketch.disc(x, y, STICK_RADIUS + 1.5f, theme.colour(Role.HINT));
        canvas.sketch.disc(x, y, STICK_RADIUS, theme.colour(Role.ROW));
        canvas.sketch.stroke(x - STICK_RADIUS, y, x + STICK_RADIUS, y, 1, theme.colour(Role.CELL));
        canvas.sketch.stroke(x, y - STICK_RADIUS, x, y + STICK_RADIUS, 1, theme.colour(Role.CELL));
        canvas.sketch.disc(
                x,
                y,
                STICK_RADIUS * shown.deadZone(),
                theme.colour(Role.ACCENT).clone().setAlpha(0.45f));
        Canvas dot = new Canvas(theme, zoom);
        dot.sketch.disc(x, y, 4.5f, theme.colour(Role.TEXT));
        stickDot = dot.finish();
        stickDot.setName("stick");
        node.attachChild(stickDot.move(0, 0, views.size()));
    }

    private void hints(Canvas canvas, Symbols symbols, Box strip) {
        List<Symbol> parts = new ArrayList<>();
        for (Hint hint : menu.hints()) {
            float words = canvas.width(hint.text(), 14) + 8;
            parts.add(symbols.of(hint.binding()));
            parts.add(new Symbol(
                    words + 22, pen -> pen.at(-8).text(hint.text(), 0, words, 14, theme.colour(Role.TEXT))));
        }
        Symbol all = Symbol.row(parts);
        Box box =
                Box.around(strip.centreX(), strip.centreY(), Math.min(strip.width() - 24, all.width()), Symbol.HEIGHT);
        canvas.box(Role.WINDOW, box.columns(box.x() - 14, box.width() + 8).inset(0, -5), 10);
        all.draw(canvas, box);
    }
}
