package io.ecsinput.sample;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the command line can hold. */
enum Option {
    BINDINGS("FILE", "keep the bindings in this file instead of the settings folder"),
    PRINT_BINDINGS("", "print the bindings in force, and exit"),
    RECORD("FILE", "record the game, with all that is typed"),
    REPLAY("FILE", "play a recording, and exit"),
    HOST("PORT", "let a second keeper join over the network, and print the code for that"),
    JOIN("HOST:PORT", "join a game over the network"),
    CODE("CODE", "give this join code to the host"),
    HEADLESS("", "replay with no window, as fast as possible"),
    TRACE("", "print each action event and each chat line"),
    SHOW_SUBSCRIBERS("", "list every event type with its subscribers, and exit"),
    HELP("", "list the options, and exit");

    private final String parameter;
    private final String help;

    Option(String parameter, String help) {
        this.parameter = parameter;
        this.help = help;
    }

    static Optional<Option> named(String flag) {
        return Stream.of(values()).filter(option -> option.flag().equals(flag)).findFirst();
    }

    static String usage() {
        return Stream.of(values())
                .map(option -> String.format("  %-20s%s%n", option.flag() + " " + option.parameter, option.help))
                .collect(Collectors.joining("", String.format("Usage: java -jar sample-game.jar [options]%n"), ""));
    }

    /** Returns what must follow the flag, or an empty text if nothing does. */
    String parameter() {
        return parameter;
    }

    String flag() {
        return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
