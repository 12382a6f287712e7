package io.ecsinput.rebind;

import java.nio.file.Path;
import java.util.Map;

/** Finds where the operating system expects a program's settings. */
public final class SettingsFolder {
    private SettingsFolder() {}

    /**
     * Returns a game's directory, which need not exist: under {@code %APPDATA%} on Windows, {@code ~/Library/Application
     * Support} on macOS, and {@code $XDG_CONFIG_HOME} or {@code ~/.config} elsewhere. Any thread may call this.
     */
    public static Path of(String game) {
        return of(game, System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
    }

    static Path of(String game, String system, Path home, Map<String, String> environment) {
        if (!game.matches("[^/\\\\:]*[^/\\\\:. ]")) {
            throw new IllegalArgumentException(
                    "\"" + game + "\" cannot name a folder. Use a plain name such as \"my-game\".");
        }
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support").resolve(game);
        }
        boolean windows = system.startsWith("Windows");
        Path chosen = Path.of(environment.getOrDefault(windows ? "APPDATA" : "XDG_CONFIG_HOME", ""));
        return (chosen.isAbsolute() ? chosen : home.resolve(windows ? "AppData/Roaming" : ".config")).resolve(game);
    }
}
