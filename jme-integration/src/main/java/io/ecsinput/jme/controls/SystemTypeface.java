package io.ecsinput.jme.controls;

import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Quad;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import com.simsilica.lemur.GuiGlobals;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;

/** Text in the computer's own sans-serif font, drawn at its exact size. It is sharp, and has every installed script. */
final class SystemTypeface implements Typeface {
    private static final int MOST_CACHED = 400;
    private static final float HALF_CAPITAL = 0.36f;

    private final FontRenderContext metrics = new FontRenderContext(null, true, true);
    private final Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 1);
    private final Map<Key, Texture2D> cache = new LinkedHashMap<>(16, 0.75f, true);

    private record Key(String text, int size) {}

    @Override
    public float width(String text, int size) {
        return (float)
                font.deriveFont((float) size).getStringBounds(text, metrics).getWidth();
    }

    @Override
    public Spatial draw(String text, int size, ColorRGBA colour) {
        Texture2D texture = cache.computeIfAbsent(new Key(text, size), this::render);
        if (cache.size() > MOST_CACHED) {
            cache.remove(cache.keySet().iterator().next());
        }
        Image image = texture.getImage();
        Geometry line = new Geometry(text, new Quad(image.getWidth(), image.getHeight()));
        Material material =
                GuiGlobals.getInstance().createMaterial(texture, false).getMaterial();
        material.setColor("Color", colour);
        material.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        line.setMaterial(material);
        return line.move(-margin(size), -size, 0);
    }

    /** Some letters reach a little beyond their width. */
    private static int margin(int size) {
        return 1 + size / 6;
    }

    private Texture2D render(Key key) {
        int width = (int) Math.ceil(width(key.text, key.size)) + 2 * margin(key.size);
        int height = 2 * key.size;
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = picture.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        pen.setFont(font.deriveFont((float) key.size));
        pen.drawString(key.text, margin(key.size), key.size + Math.round(HALF_CAPITAL * key.size));
        pen.dispose();

        ByteBuffer pixels = BufferUtils.createByteBuffer(4 * width * height);
        int[] row = new int[width];
        for (int y = height - 1; y >= 0; y--) {
            for (int pixel : picture.getRGB(0, y, width, 1, row, 0, width)) {
                pixels.put((byte) -1).put((byte) -1).put((byte) -1).put((byte) (pixel >>> 24));
            }
        }
        return new Texture2D(new Image(Image.Format.RGBA8, width, height, pixels.flip(), ColorSpace.Linear));
    }
}
