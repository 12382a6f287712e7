package io.ecsinput.jme.overlay;

import com.jme3.asset.AssetManager;
import com.jme3.font.BitmapFont;
import com.jme3.font.BitmapText;
import com.jme3.material.Material;
import com.jme3.material.Materials;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Quad;

/** Makes text and rectangles from the assets in jme3-core. */
final class Brush {
    /** Dark and dense enough for light text over a white scene, even with gamma correction. */
    static final ColorRGBA BACKING = new ColorRGBA(0, 0, 0, 0.98f);

    private final AssetManager assets;
    private final BitmapFont font;

    Brush(AssetManager assets) {
        this.assets = assets;
        font = assets.loadFont("Interface/Fonts/Console.fnt");
    }

    /** Returns how many characters fit in a width, but never fewer than an ellipsis needs. */
    int columnsIn(float width) {
        return Math.max(4, (int) (width / font.getCharSet().getCharacter('M').getXAdvance()));
    }

    BitmapText text(Node parent) {
        BitmapText text = new BitmapText(font);
        parent.attachChild(text);
        return text;
    }

    /** Adds a rectangle that extends up and to the right. */
    Geometry rectangle(Node parent, ColorRGBA colour, float width, float height) {
        Material material = new Material(assets, Materials.UNSHADED);
        material.setColor("Color", colour);
        material.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        Geometry rectangle = new Geometry("rectangle", new Quad(width, height));
        rectangle.setMaterial(material);
        parent.attachChild(rectangle);
        return rectangle;
    }

    /** Shows a row in a text. An unchanged row is skipped, because BitmapText would lay out every letter anew. */
    static void write(BitmapText text, Row row, int columns) {
        String markUp = row.markUp(columns);
        if (!markUp.equals(text.getText())) {
            text.setText(markUp);
        }
    }
}
