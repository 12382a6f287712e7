package io.ecsinput.jme.controls;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.simsilica.lemur.Panel;
import com.simsilica.lemur.style.ElementId;
import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import io.ecsinput.rebind.Prompt;
import io.ecsinput.rebind.Rebinding;
import java.util.Objects;
import java.util.Optional;

/**
 * A Lemur widget that shows a sentence such as "Press [symbol] to jump". It follows the player's bindings and the
 * device that they used last, and is empty while they cannot press the action. Use it on jME's render thread.
 */
public final class PromptLabel extends Panel {
    private static final String PLACEHOLDER = "{0}";
    private static final float SYMBOL_PER_LETTER = 1.5f;

    private final Rebinding rebinding;
    private final InputContext context;
    private final Action<?> action;
    private final Node drawing = new Node();
    private String text;
    private float fontSize = 16;
    private Optional<Prompt> prompt = Optional.empty();
    private long version;
    private float zoom = 1;

    /** Takes a sentence in which {@code {0}} stands for the symbol. Without that, the symbol comes first. */
    public PromptLabel(Rebinding rebinding, InputContext context, Action<?> action, String text) {
        super(false, new ElementId("controls.prompt"), null);
        this.rebinding = rebinding;
        this.context = context;
        this.action = action;
        this.text = Objects.requireNonNull(text, "The text of a prompt is null.");
        attachChild(drawing);
        follow();
        draw();
    }

    /** Changes the sentence. */
    public void setText(String text) {
        this.text = Objects.requireNonNull(text, "The text of a prompt is null.");
        draw();
    }

    /** Sets the size of the words; 16 by default. The symbol is half as high again. */
    public void setFontSize(float size) {
        if (!(size > 0 && Float.isFinite(size))) {
            throw new IllegalArgumentException("A font size of " + size + " is impossible. Use one above 0.");
        }
        fontSize = size;
        draw();
    }

    /** Returns what it shows now. */
    public Optional<Prompt> prompt() {
        return prompt;
    }

    @Override
    public void updateLogicalState(float seconds) {
        float scale = 1;
        for (Spatial each = this; each != null; each = each.getParent()) {
            scale *= each.getLocalScale().y;
        }
        // It is drawn in the pixels that it ends up with, so that it stays sharp in a GUI that is scaled.
        scale = Math.clamp(scale, 0.25f, 16);
        boolean changed = version != rebinding.version() && follow();
        if (changed || scale != zoom) {
            zoom = scale;
            draw();
        }
        super.updateLogicalState(seconds);
    }

    private boolean follow() {
        Optional<Prompt> old = prompt;
        prompt = rebinding.promptFor(context, action);
        version = rebinding.version();
        return !prompt.equals(old);
    }

    private void draw() {
        drawing.detachAllChildren();
        if (prompt.isEmpty()) {
            setPreferredSize(new Vector3f());
            return;
        }
        Canvas canvas = new Canvas(new Theme(), zoom);
        String sentence = text.contains(PLACEHOLDER) ? text : PLACEHOLDER + " " + text;
        int at = sentence.indexOf(PLACEHOLDER);
        Box line = new Box(0, 0, 0, SYMBOL_PER_LETTER * fontSize);
        Box before = words(canvas, sentence.substring(0, at), line);
        Symbol symbol = new Symbols(canvas, rebinding).of(prompt.get());
        Box place = line.columns(before.right(), symbol.width() * line.height() / Symbol.HEIGHT);
        symbol.draw(canvas, place);
        Box after = words(canvas, sentence.substring(at + PLACEHOLDER.length()), line.columns(place.right(), 0));
        drawing.attachChild(canvas.finish());
        drawing.setLocalScale(1 / zoom, 1 / zoom, 1);
        setPreferredSize(new Vector3f(after.right(), line.height(), 1));
    }

    private Box words(Canvas canvas, String words, Box start) {
        Box box = start.columns(start.x(), canvas.width(words, fontSize));
        canvas.text(words, box, Canvas.LEFT, fontSize, canvas.theme.colour(Role.TEXT));
        return box;
    }
}
