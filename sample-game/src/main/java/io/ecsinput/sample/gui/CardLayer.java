package io.ecsinput.sample.gui;

import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import io.ecsinput.device.Devices;
import io.ecsinput.sample.play.Viewpoint;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A layer of the GUI. It builds a card's widgets only when the card is new or the window's size has changed. */
final class CardLayer {
    private final Gui gui;
    private final Node layer;
    private final Map<Card, Spatial> shown = new HashMap<>();
    private Viewpoint builtFor = Viewpoint.DEFAULT;

    CardLayer(Gui gui, int depth) {
        this.gui = gui;
        layer = gui.layer(depth);
    }

    /** Shows these cards and no others. Clicks on them go to the devices as messages. */
    void show(List<Card> cards, Devices devices) {
        boolean resized = !builtFor.equals(gui.viewpoint());
        builtFor = gui.viewpoint();
        shown.entrySet()
                .removeIf(it -> (resized || !cards.contains(it.getKey()))
                        && it.getValue().removeFromParent());
        for (Card card : cards) {
            layer.attachChild(shown.computeIfAbsent(card, _ -> gui.build(card, devices::message)));
        }
    }
}
