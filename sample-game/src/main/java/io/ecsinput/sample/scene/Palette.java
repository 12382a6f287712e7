package io.ecsinput.sample.scene;

import com.jme3.math.ColorRGBA;

/** The colours that the scene and the screens share. */
public final class Palette {
    public static final ColorRGBA NIGHT = rgb(0x0d1022);
    public static final ColorRGBA GOLD = rgb(0xffc857);
    public static final ColorRGBA CREAM = rgb(0xf4ecd8);
    public static final ColorRGBA RED = rgb(0xf0506e);
    public static final ColorRGBA SLATE = rgb(0x434a6b);
    static final ColorRGBA BLUE = rgb(0x4fb8ff);
    static final ColorRGBA GREEN = rgb(0x6fe08a);
    static final ColorRGBA VIOLET = rgb(0xa86bff);
    static final ColorRGBA STONE = rgb(0x9a98a3);
    static final ColorRGBA LEAF = rgb(0x3f8a55);
    static final ColorRGBA SKIN = rgb(0xffd2a8);

    private Palette() {}

    private static ColorRGBA rgb(int rgb) {
        return new ColorRGBA().fromIntRGBA(rgb << 8 | 0xff);
    }
}
