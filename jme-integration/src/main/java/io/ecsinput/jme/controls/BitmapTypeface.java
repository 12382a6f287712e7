package io.ecsinput.jme.controls;

import com.jme3.font.BitmapFont;
import com.jme3.font.BitmapText;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Spatial;

/** Text in one of jME's bitmap fonts. A character that the font lacks shows as a question mark. */
record BitmapTypeface(BitmapFont font) implements Typeface {
    @Override
    public float width(String text, int size) {
        return line(text, size, ColorRGBA.White).getLineWidth();
    }

    @Override
    public Spatial draw(String text, int size, ColorRGBA colour) {
        BitmapText line = line(text, size, colour);
        return line.move(0, Math.round(line.getLineHeight() / 2), 0);
    }

    private BitmapText line(String text, int size, ColorRGBA colour) {
        StringBuilder printable = new StringBuilder();
        text.codePoints()
                .forEach(it -> printable.appendCodePoint(font.getCharSet().getCharacter(it) == null ? '?' : it));
        BitmapText line = new BitmapText(font);
        line.setSize(size);
        // jME reads "\#F00#" as a colour tag and has no escape for it. A tag of our own inside it breaks it up.
        line.setText(printable.toString().replace("\\#", "\\\\#ffffffff##"));
        line.setColor(colour);
        return line;
    }
}
