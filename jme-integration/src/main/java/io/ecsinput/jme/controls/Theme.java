package io.ecsinput.jme.controls;

import com.jme3.font.BitmapFont;
import com.jme3.math.ColorRGBA;
import com.jme3.system.JmeSystem;
import com.jme3.system.Platform;
import com.simsilica.lemur.GuiGlobals;
import com.simsilica.lemur.style.Styles;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The colours, backgrounds and font that Lemur's default style gives, with a dark look for what it leaves open. */
final class Theme {
    private static final @Nullable Typeface SYSTEM = systemTypeface();

    final Typeface typeface;
    private final Map<Role, ColorRGBA> colours = new EnumMap<>(Role.class);
    private final Set<Role> withBackground = EnumSet.noneOf(Role.class);

    Theme() {
        if (GuiGlobals.getInstance() == null) {
            throw new IllegalStateException("Lemur is not set up. Call GuiGlobals.initialize(app) first.");
        }
        Styles styles = GuiGlobals.getInstance().getStyles();
        for (Role role : Role.values()) {
            colours.put(role, own(styles, role, "color") instanceof ColorRGBA styled ? styled : colour(role.rgba));
            if (own(styles, role, "background") != null) {
                withBackground.add(role);
            }
        }
        BitmapFont font =
                styles.getAttributes(Role.TEXT.id, styles.getDefaultStyle()).get("font", BitmapFont.class, false);
        typeface = font == null && SYSTEM != null
                ? SYSTEM
                : new BitmapTypeface(font != null ? font : styles.getDefault(BitmapFont.class));
    }

    private static @Nullable Typeface systemTypeface() {
        // On macOS, AWT and GLFW both want the main thread, unless AWT is headless.
        if (JmeSystem.getPlatform().getOs() == Platform.Os.MacOS && !Boolean.getBoolean("java.awt.headless")) {
            return null;
        }
        try {
            Typeface typeface = new SystemTypeface();
            typeface.draw("A", 12, ColorRGBA.White);
            return typeface;
        } catch (LinkageError | InternalError | RuntimeException missing) {
            Logger.getLogger(Theme.class.getPackageName())
                    .log(Level.INFO, "Java has no fonts here, so Lemur's default font is used.", missing);
            return null;
        }
    }

    ColorRGBA colour(Role role) {
        return Objects.requireNonNull(colours.get(role));
    }

    static ColorRGBA colour(int rgba) {
        return GuiGlobals.getInstance().srgbaColor(new ColorRGBA().fromIntRGBA(rgba));
    }

    ColorRGBA blend(Role from, Role to, float amount) {
        return new ColorRGBA().interpolateLocal(colour(from), colour(to), amount);
    }

    boolean hasBackground(Role role) {
        return withBackground.contains(role);
    }

    /** Reads only the part's own selector, since Lemur gives every element the colour of its text. */
    private static @Nullable Object own(Styles styles, Role role, String attribute) {
        Object value = styles.getSelector(role.id, styles.getDefaultStyle()).get(attribute);
        return value != null ? value : styles.getSelector(role.id, null).get(attribute);
    }
}
