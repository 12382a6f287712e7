package io.ecsinput.jme.controls;

import io.ecsinput.device.Button;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.MouseButtonEvent;
import io.ecsinput.device.MouseMotionEvent;
import io.ecsinput.jme.controls.PageView.Target;
import io.ecsinput.menu.Cell;
import io.ecsinput.menu.ControlsMenu;
import org.jspecify.annotations.Nullable;

/** Finds what the mouse is on, and tells the menu. Scrolling stays here, since it changes nothing that the menu decides. */
final class MouseHandler {
    private static final int ROWS_PER_NOTCH = 2;

    private final ControlsMenu menu;
    private final ScreenView view;
    private @Nullable Target slider;
    private boolean scrolling;

    MouseHandler(ControlsMenu menu, ScreenView view) {
        this.menu = menu;
        this.view = view;
    }

    void hear(DeviceEvent event) {
        PageView page = view.top();
        if (event instanceof MouseButtonEvent click && click.button() == Mouse.LEFT) {
            slider = null;
            scrolling = false;
        }
        if (page == null || !menu.isOpen()) {
            return;
        }
        if (event instanceof MouseMotionEvent motion) {
            move(page, view.unitsX(motion.x()), view.unitsY(motion.y()));
        } else if (event instanceof MouseButtonEvent click && click.pressed()) {
            press(page, click.button(), view.unitsX(click.x()), view.unitsY(click.y()));
        }
    }

    private void press(PageView page, Button button, float x, float y) {
        Target target = targetAt(page, x, y);
        if (button.whole() == Mouse.WHEEL) {
            page.scrollBy(button == Mouse.WHEEL_UP ? -ROWS_PER_NOTCH : ROWS_PER_NOTCH);
            view.invalidate();
        } else if (button == Mouse.RIGHT && target != null) {
            menu.pointer().clear(target.line(), target.index());
        } else if (button == Mouse.LEFT && target != null && target.cell().kind() != Cell.Kind.SLIDER) {
            menu.pointer().click(target.line(), target.index());
        } else if (button == Mouse.LEFT) {
            // A click on a slider's number must not send it to its end.
            slider = target != null && x < CellPainter.track(target.box()).right() + 10 ? target : null;
            scrolling = page.scrollBar != null && page.scrollBar.contains(x, y);
            move(page, x, y);
        }
    }

    private void move(PageView page, float x, float y) {
        Target target = targetAt(page, x, y);
        if (slider != null) {
            Box track = CellPainter.track(slider.box());
            menu.pointer().slide(slider.line(), slider.index(), (x - track.x()) / track.width());
        } else if (scrolling && page.scrollBar != null) {
            Box travel = page.scrollBar.inset(0, 20);
            page.scrollTo((y - travel.y()) / travel.height());
            view.invalidate();
        } else if (target != null && (target.line() != menu.selectedLine() || target.index() != menu.selectedCell())) {
            menu.pointer().point(target.line(), target.index());
        }
    }

    private static @Nullable Target targetAt(PageView page, float x, float y) {
        return page.targets.stream()
                .filter(it -> it.box().contains(x, y))
                .findFirst()
                .orElse(null);
    }
}
