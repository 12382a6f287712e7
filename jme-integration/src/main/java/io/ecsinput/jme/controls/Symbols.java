package io.ecsinput.jme.controls;

import com.jme3.math.ColorRGBA;
import io.ecsinput.action.Binding;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.ButtonBinding;
import io.ecsinput.device.Axis2D;
import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.Control;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.device.PadFamily;
import io.ecsinput.device.Unbound;
import io.ecsinput.jme.controls.Symbol.Pen;
import io.ecsinput.rebind.Prompt;
import io.ecsinput.rebind.Rebinding;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses and draws the symbols of key caps, the mouse and pads. */
final class Symbols {
    private static final float SIZE = Symbol.HEIGHT;
    private static final float LETTERS = 12.5f;

    /** These lists go up, down, left and right, as the parts of a vector do. */
    private static final List<Control> ARROWS = Bindings.arrows().controls();

    private static final List<Control> DPAD = Bindings.dpad().controls();
    private static final List<Control> FACE = List.of(Pad.NORTH, Pad.SOUTH, Pad.WEST, Pad.EAST);
    private static final int[] DX = {0, 0, -1, 1};
    private static final int[] DY = {-1, 1, 0, 0};
    private static final int[] LETTER_COLOURS = {0xffd54aff, 0x7ddc6aff, 0x62b4ffff, 0xff7a70ff};
    private static final int[] SHAPE_COLOURS = {0x5fdcb4ff, 0x8fb4ffff, 0xf09be0ff, 0xff7a70ff};

    private final Canvas canvas;
    private final Rebinding rebinding;
    private final ColorRGBA light;
    private final ColorRGBA dark;
    private final ColorRGBA grey;
    private final ColorRGBA accent;

    Symbols(Canvas canvas, Rebinding rebinding) {
        this.canvas = canvas;
        this.rebinding = rebinding;
        light = canvas.theme.colour(Role.KEY_CAP);
        dark = canvas.theme.colour(Role.INK);
        grey = canvas.theme.colour(Role.HINT);
        accent = canvas.theme.colour(Role.ACCENT);
    }

    /** Returns the symbol of a prompt's binding, or those of a sequence's steps in a row. */
    Symbol of(Prompt prompt) {
        return prompt.steps().isEmpty()
                ? of(prompt.binding())
                : Symbol.row(prompt.steps().stream().map(this::of).toList());
    }

    Symbol of(Binding binding) {
        List<Symbol> symbols = new ArrayList<>();
        for (ButtonGroup held : binding.held()) {
            symbols.add(of(held));
            symbols.add(new Symbol(10, pen -> pen.text("+", 0, 14, LETTERS, grey)));
        }
        List<Control> controls = binding.controls();
        if (binding instanceof ButtonBinding button && !controls.isEmpty()) {
            symbols.add(of(button.chord().get(button.chord().size() - 1)));
        } else if (controls.equals(DPAD)) {
            symbols.add(dpad(-1));
        } else {
            // Up, left, down, right is how people say W, A, S, D.
            (controls.size() == 4 ? Stream.of(0, 2, 1, 3).map(controls::get) : controls.stream())
                    .filter(control -> control != Unbound.BUTTON)
                    .forEach(control -> symbols.add(ofControl(control)));
        }
        return Symbol.row(symbols);
    }

    private Symbol of(ButtonGroup group) {
        return group instanceof Button button ? ofControl(button) : keyCap(rebinding.label(Bindings.button(group)));
    }

    private Symbol ofControl(Control control) {
        int arrow = ARROWS.indexOf(control);
        if (arrow >= 0) {
            return new Symbol(SIZE, pen -> {
                cap(pen, SIZE);
                pen.arrow(-DX[arrow], -1 - DY[arrow], 5.5f * DX[arrow], 5.5f * DY[arrow], dark);
            });
        }
        return switch (control.deviceKind()) {
            case MOUSE -> mouse(control);
            case PAD -> pad(control);
            case KEYBOARD, NONE -> keyCap(rebinding.label(control));
        };
    }

    private Symbol keyCap(String label) {
        float width = widthFor(label);
        return new Symbol(width, pen -> {
            cap(pen, width);
            // A full stop or a comma would be a speck at the size of a letter.
            boolean speck = label.matches("[.,;:]");
            pen.text(label, speck ? -5 : -1, width - 4, speck ? 21 : LETTERS, dark);
        });
    }

    private float widthFor(String label) {
        return label.length() == 1 ? SIZE : Math.clamp(canvas.width(label, LETTERS) + 14, SIZE, 8 * SIZE);
    }

    private void cap(Pen pen, float width) {
        pen.rounded(0, 0, width, SIZE, grey, 5);
        pen.rounded(0, -1.25f, width, SIZE - 2.5f, light, 5);
    }

    private Symbol mouse(Control control) {
        Symbol body = new Symbol(19, pen -> {
            pen.rounded(0, 0, 19, SIZE + 1, light, 9);
            pen.rounded(0, 0, 16, SIZE - 2, dark, 7.5f);
            if (control == Mouse.LEFT) {
                pen.rounded(-4, -5.5f, 8, 11, accent, 7.5f, 0, 0, 0);
            } else if (control == Mouse.RIGHT) {
                pen.rounded(4, -5.5f, 8, 11, accent, 0, 7.5f, 0, 0);
            }
            pen.rounded(0, 0, 17, 1.3f, light, 0);
            if (control == Mouse.MIDDLE || control.whole() == Mouse.WHEEL) {
                pen.rounded(0, -5, 5, 9, accent, 2.5f);
            } else {
                pen.rounded(0, -6, 1.3f, 12, light, 0);
            }
        });
        if (control.whole() == Mouse.WHEEL) {
            return Symbol.row(List.of(body, directions(control.valueAt(1, 0), control.valueAt(-1, 0), 0, 0, control)));
        }
        if (control.whole() == Mouse.MOTION) {
            return Symbol.row(List.of(body, directions(control)));
        }
        boolean drawn = control == Mouse.LEFT || control == Mouse.RIGHT || control == Mouse.MIDDLE;
        return drawn ? body : pill(rebinding.label(control), 6, 6);
    }

    private Symbol directions(Control control) {
        return directions(
                control.valueAt(0, 1), control.valueAt(0, -1), control.valueAt(-1, 0), control.valueAt(1, 0), control);
    }

    /** Draws an arrow for each way in which a control counts, given its values up, down, left and right. */
    private Symbol directions(float up, float down, float left, float right, Control control) {
        float[] values = {up, down, left, right};
        int[] ways = IntStream.range(0, 4)
                .filter(i -> control instanceof Axis2D || values[i] != 0)
                .toArray();
        float spread = ways.length == 1 ? 0 : ways.length == 2 ? 4.5f : 6;
        float size = ways.length == 1 ? 6 : 4;
        return new Symbol(ways.length == 4 || (ways.length == 2 && left != 0) ? 20 : 12, pen -> {
            for (int i : ways) {
                pen.arrow(spread * DX[i], spread * DY[i], size * DX[i], size * DY[i], light);
            }
        });
    }

    private Symbol pad(Control control) {
        if (FACE.contains(control)) {
            return new Symbol(SIZE + 1, pen -> face(pen, FACE.indexOf(control)));
        }
        if (DPAD.contains(control)) {
            return dpad(DPAD.indexOf(control));
        }
        if (control.whole() instanceof Axis2D) {
            Symbol stick = new Symbol(SIZE + 1, pen -> {
                button(pen);
                pen.disc(0, 0, 8.5f, light);
                pen.text(control.whole() == Pad.LEFT_STICK ? "L" : "R", 0, SIZE, 11.5f, dark);
            });
            return Symbol.row(List.of(stick, directions(control)));
        }
        boolean trigger = control == Pad.LEFT_TRIGGER || control == Pad.RIGHT_TRIGGER;
        boolean bumper = control == Pad.LEFT_BUMPER || control == Pad.RIGHT_BUMPER;
        return pill(rebinding.label(control), bumper ? 6 : 11, trigger ? 3 : bumper ? 6 : 11);
    }

    private void button(Pen pen) {
        pen.disc(0, 0, 12.5f, grey);
        pen.disc(0, 0, 11.2f, dark);
    }

    private void face(Pen pen, int place) {
        button(pen);
        PadFamily family = rebinding.padFamily();
        switch (family) {
            case NEUTRAL ->
                IntStream.range(0, 4).forEach(i -> {
                    pen.disc(5.7f * DX[i], 5.7f * DY[i], i == place ? 3.6f : 2.4f, i == place ? accent : grey);
                    pen.disc(5.7f * DX[i], 5.7f * DY[i], i == place ? 0 : 1.3f, dark);
                });
            case PLAYSTATION -> shape(pen, place, Theme.colour(SHAPE_COLOURS[place]));
            case XBOX, NINTENDO ->
                pen.text(
                        rebinding.label(FACE.get(place)),
                        0,
                        18,
                        14,
                        family == PadFamily.XBOX ? Theme.colour(LETTER_COLOURS[place]) : light);
        }
    }

    private void shape(Pen pen, int place, ColorRGBA colour) {
        Control control = FACE.get(place);
        if (control == Pad.NORTH) {
            pen.arrow(0, 0.5f, 0, -8.2f, colour);
            pen.arrow(0, 0.5f, 0, -4.6f, dark);
        } else if (control == Pad.SOUTH) {
            pen.stroke(-5, -5, 5, 5, colour);
            pen.stroke(-5, 5, 5, -5, colour);
        } else if (control == Pad.WEST) {
            pen.rounded(0, 0, 12, 12, colour, 0);
            pen.rounded(0, 0, 8.4f, 8.4f, dark, 0);
        } else {
            pen.disc(0, 0, 6.6f, colour);
            pen.disc(0, 0, 4.8f, dark);
        }
    }

    /** Takes the arm to light up, or -1 for all. */
    private Symbol dpad(int arm) {
        return new Symbol(SIZE + 1, pen -> {
            pen.rounded(0, 0, 25, 10, grey, 2.5f);
            pen.rounded(0, 0, 10, 25, grey, 2.5f);
            pen.rounded(0, 0, 22.6f, 7.6f, dark, 1.5f);
            pen.rounded(0, 0, 7.6f, 22.6f, dark, 1.5f);
            IntStream.range(0, 4)
                    .filter(i -> arm < 0 || i == arm)
                    .forEach(i -> pen.rounded(7.5f * DX[i], 7.5f * DY[i], 7.6f, 7.6f, arm < 0 ? light : accent, 1.5f));
        });
    }

    private Symbol pill(String label, float top, float bottom) {
        float width = widthFor(label) + 4;
        return new Symbol(width, pen -> {
            pen.rounded(0, 0, width, SIZE - 1, grey, top, top, bottom, bottom);
            pen.rounded(0, 0, width - 2.4f, SIZE - 3.4f, dark, top - 1, top - 1, bottom - 1, bottom - 1);
            pen.text(label, 0, width - 6, LETTERS, light);
        });
    }

    Symbol padlock() {
        return new Symbol(12, pen -> {
            pen.rounded(0, -3, 8.5f, 9, grey, 4, 4, 0, 0);
            pen.rounded(0, -2.5f, 5, 6.5f, canvas.theme.colour(Role.ROW), 2.5f, 2.5f, 0, 0);
            pen.rounded(0, 2.5f, 12, 8.5f, grey, 1.5f);
        });
    }
}
