package io.ecsinput.jme.controls;

import com.jme3.math.ColorRGBA;
import com.jme3.scene.Spatial;

/** Measures and draws single lines of plain text. Sizes are in pixels. */
interface Typeface {
    float width(String text, int size);

    /** Returns a line whose left end is at x = 0, and whose capitals are centred on y = 0. */
    Spatial draw(String text, int size, ColorRGBA colour);
}
