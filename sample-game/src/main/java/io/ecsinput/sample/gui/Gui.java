package io.ecsinput.sample.gui;

import com.jme3.app.SimpleApplication;
import com.jme3.font.BitmapFont;
import com.jme3.input.MouseInput;
import com.jme3.input.event.MouseButtonEvent;
import com.jme3.input.event.MouseMotionEvent;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Axis;
import com.simsilica.lemur.Container;
import com.simsilica.lemur.FillMode;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.Insets3f;
import com.simsilica.lemur.Label;
import com.simsilica.lemur.component.QuadBackgroundComponent;
import com.simsilica.lemur.component.SpringGridLayout;
import com.simsilica.lemur.event.DefaultMouseListener;
import com.simsilica.lemur.event.MouseEventControl;
import io.ecsinput.jme.GuiBridge;
import io.ecsinput.sample.play.Vec;
import io.ecsinput.sample.play.Viewpoint;
import io.ecsinput.sample.scene.Palette;
import java.util.function.Consumer;

/** Turns cards into Lemur widgets, all in one look and scaled to the window. */
public final class Gui {
    private static final float MARGIN = 10;
    private static final float TEXT_SIZE = 17;
    private static final float SYMBOL_SIZE = 15;
    private static final float TITLE_SIZE = 24;
    private static final ColorRGBA PAPER = new ColorRGBA(0.09f, 0.1f, 0.2f, 0.94f);

    private final SimpleApplication app;
    private final BitmapFont font;

    public Gui(SimpleApplication app) {
        this.app = app;
        GuiGlobals.initialize(app);
        font = app.getAssetManager().loadFont("Interface/Fonts/Default.fnt");
    }

    Viewpoint viewpoint() {
        return new Viewpoint(app.getCamera().getWidth(), app.getCamera().getHeight());
    }

    /** Returns a new layer, in front of those of a lower depth. */
    Node layer(int depth) {
        Node layer = new Node();
        app.getGuiNode().attachChild(layer.move(0, 0, 100f * depth));
        return layer;
    }

    /** Returns a card's widgets, which send their messages to a consumer. */
    Container build(Card card, Consumer<String> messages) {
        Container panel = card.width() == 0
                ? line(FillMode.None)
                : new Container(new SpringGridLayout(Axis.Y, Axis.X, FillMode.None, FillMode.Even));
        panel.setBackground(new QuadBackgroundComponent(PAPER, MARGIN, card.width() == 0 ? 2 : MARGIN));
        panel.setBorder(new QuadBackgroundComponent(Palette.SLATE, 1, 1));
        card.rows().forEach(row -> panel.addChild(build(row, card.width(), messages)));
        // A hint must not keep a click from the lantern behind it.
        panel.setUserData(
                GuiBridge.CLICK_THROUGH,
                card.rows().stream().allMatch(row -> row.onClick().isEmpty()));
        Vector3f size = panel.getPreferredSize();
        size.x = Math.max(size.x, card.width());
        panel.setPreferredSize(size);
        place(panel, card.place(), size.x, size.y);
        return panel;
    }

    /** Scales and moves something that hangs from its top left corner, as Lemur's widgets do. */
    void place(Spatial spatial, Card.Place place, float width, float height) {
        Viewpoint view = viewpoint();
        float margin = MARGIN * view.zoom();
        // Long labels can make a card outgrow the window.
        float zoom = Math.min(
                view.zoom(), Math.min((view.width() - 2 * margin) / width, (view.height() - 2 * margin) / height));
        float x = margin
                + place.window().x() * (view.width() - 2 * margin)
                - place.card().x() * width * zoom;
        float y = margin
                + place.window().y() * (view.height() - 2 * margin)
                + (1 - place.card().y()) * height * zoom;
        spatial.setLocalScale(zoom, zoom, 1);
        // Text is sharp only on whole pixels.
        spatial.setLocalTranslation((float) Math.rint(x), (float) Math.rint(y), 0);
    }

    private Container build(Card.Row row, float cardWidth, Consumer<String> messages) {
        Container line = line(FillMode.Last);
        line.setInsets(new Insets3f(2, 0, 2, 0));
        ColorRGBA fill = switch (row.style()) {
            case TITLE, PLAIN -> ColorRGBA.BlackNoAlpha;
            case BUTTON -> Palette.SLATE.mult(0.7f).setAlpha(1);
            case SELECTED -> Palette.GOLD;
        };
        line.setBackground(new QuadBackgroundComponent(fill, 8, row.onClick().isEmpty() ? 1 : 4));
        row.keys().forEach(key -> line.addChild(key.widget()).setFontSize(SYMBOL_SIZE));
        if (!row.lead().isEmpty()) {
            line.addChild(label(row.lead(), Palette.GOLD, TEXT_SIZE)).setInsets(new Insets3f(0, 0, 0, 7));
        }
        Label text = line.addChild(
                switch (row.style()) {
                    case TITLE -> label(row.text(), Palette.GOLD, TITLE_SIZE);
                    case PLAIN, BUTTON -> label(row.text(), Palette.CREAM, TEXT_SIZE);
                    case SELECTED -> label(row.text(), Palette.NIGHT, TEXT_SIZE);
                });
        // Wrapped text takes all of that width, which would leave none for what comes before it.
        if (cardWidth > 0 && row.keys().isEmpty() && row.lead().isEmpty()) {
            text.setMaxWidth(cardWidth - 4 * MARGIN);
        }
        if (!row.onClick().isEmpty()) {
            MouseEventControl.addListenersToSpatial(line, new RowListener(row, messages));
        }
        return line;
    }

    private Vec cursor() {
        Vector2f pixel = app.getInputManager().getCursorPosition();
        return new Vec(pixel.x, pixel.y);
    }

    private static Container line(FillMode fill) {
        return new Container(new SpringGridLayout(Axis.X, Axis.Y, fill, FillMode.Even));
    }

    private Label label(String text, ColorRGBA colour, float size) {
        StringBuilder printable = new StringBuilder();
        text.codePoints()
                .forEach(it -> printable.appendCodePoint(font.getCharSet().getCharacter(it) == null ? '?' : it));
        // jME reads "\#F00#" as a colour tag and has no escape for it. Putting our own tag inside a typed one
        // breaks it up, so that it shows as text.
        String ownColour = String.format("\\#%08x#", colour.asIntRGBA());
        Label label = new Label(printable.toString().replace("\\#", "\\" + ownColour + "#"));
        label.setColor(colour);
        label.setFontSize(size);
        return label;
    }

    /** Lemur's own buttons would take the focus, and then answer keys that belong to the game's contexts. */
    private final class RowListener extends DefaultMouseListener {
        private final Card.Row row;
        private final Consumer<String> messages;
        private Vec lastPointed = cursor();

        RowListener(Card.Row row, Consumer<String> messages) {
            this.row = row;
            this.messages = messages;
        }

        @Override
        public void mouseButtonEvent(MouseButtonEvent event, Spatial target, Spatial capture) {
            if (event.isPressed() && event.getButtonIndex() == MouseInput.BUTTON_LEFT) {
                messages.accept(row.onClick());
            }
        }

        @Override
        public void mouseMoved(MouseMotionEvent event, Spatial target, Spatial capture) {
            // Lemur reports a resting cursor too, which would undo a selection that keys have made.
            Vec cursor = cursor();
            if (!cursor.equals(lastPointed) && !row.onPoint().isEmpty()) {
                messages.accept(row.onPoint());
            }
            lastPointed = cursor;
        }
    }
}
