package io.ecsinput.sample.gui;

import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import io.ecsinput.EveryFrame;
import io.ecsinput.event.EventSystem;
import io.ecsinput.sample.play.Events.HealthChanged;
import io.ecsinput.sample.play.HealthSystem;
import io.ecsinput.sample.scene.Palette;
import io.ecsinput.sample.scene.Shapes;

/** Shows the hearts. It learns their number from the bus, and never asks the rules. */
@EveryFrame
public final class HealthDisplaySystem extends EventSystem<HealthChanged> {
    private static final float SPACING = 38;

    private final Gui gui;
    private final Shapes shapes;
    private final Node hearts;

    public HealthDisplaySystem(Gui gui, Shapes shapes) {
        this.gui = gui;
        this.shapes = shapes;
        hearts = gui.layer(0);
    }

    @Override
    protected void process(HealthChanged health) {
        hearts.detachAllChildren();
        for (int i = 0; i < HealthSystem.FULL; i++) {
            Spatial heart = shapes.heart(i < health.hearts() ? Palette.RED : Palette.SLATE);
            hearts.attachChild(heart.scale(0.4f * SPACING).move((i + 0.5f) * SPACING, -SPACING / 2, 0));
        }
    }

    @Override
    protected void end() {
        gui.place(hearts, Card.Place.at(0, 1), HealthSystem.FULL * SPACING, SPACING);
    }
}
