package io.ecsinput.sample;

import io.ecsinput.rebind.SettingsFolder;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The options that the game was started with. */
final class CommandLine {
    private final Map<Option, String> given = new EnumMap<>(Option.class);
    private final Optional<Integer> hostPort;
    private final Optional<InetSocketAddress> hostToJoin;

    /** Throws an {@link IllegalArgumentException}, worded for the player, if the arguments make no sense. */
    CommandLine(String... arguments) {
        for (Iterator<String> rest = List.of(arguments).iterator(); rest.hasNext(); ) {
            String flag = rest.next();
            Option option = Option.named(flag)
                    .orElseThrow(() -> new IllegalArgumentException("Unknown option \"" + flag + "\"."));
            require(!has(option), flag + " is given twice.");
            given.put(option, option.parameter().isEmpty() ? "" : valueAfter(option, rest));
        }
        List<String> tasks = Stream.of(
                        Option.RECORD,
                        Option.REPLAY,
                        Option.PRINT_BINDINGS,
                        Option.SHOW_SUBSCRIBERS,
                        Option.HOST,
                        Option.JOIN)
                .filter(this::has)
                .map(Option::flag)
                .toList();
        require(tasks.size() <= 1, String.join(" and ", tasks) + " cannot be used together.");
        require(has(Option.REPLAY) || !has(Option.HEADLESS), "--headless needs --replay FILE.");
        require(has(Option.JOIN) == has(Option.CODE), "--join HOST:PORT and --code CODE go together.");
        Stream.of(Option.BINDINGS, Option.RECORD, Option.REPLAY).forEach(this::file);
        hostPort = Optional.ofNullable(given.get(Option.HOST)).map(CommandLine::port);
        hostToJoin = Optional.ofNullable(given.get(Option.JOIN)).map(CommandLine::address);
    }

    boolean has(Option option) {
        return given.containsKey(option);
    }

    Optional<Path> file(Option option) {
        return Optional.ofNullable(given.get(option)).map(Path::of);
    }

    Optional<Integer> hostPort() {
        return hostPort;
    }

    Optional<InetSocketAddress> hostToJoin() {
        return hostToJoin;
    }

    String joinCode() {
        return given.getOrDefault(Option.CODE, "");
    }

    Path bindingsFile() {
        return file(Option.BINDINGS)
                .orElseGet(() -> SettingsFolder.of("lantern-keeper").resolve("bindings.toml"));
    }

    private static String valueAfter(Option option, Iterator<String> rest) {
        String value = rest.hasNext() ? rest.next() : "";
        String needed = option.parameter().equals("FILE") ? "a file" : option.parameter();
        require(!value.isEmpty() && !value.startsWith("--"), option.flag() + " needs " + needed + ".");
        return value;
    }

    private static int port(String text) {
        int port = text.matches("[0-9]{1,5}") ? Integer.parseInt(text) : 0;
        require(port >= 1 && port <= 65_535, "\"" + text + "\" is no port from 1 to 65535.");
        return port;
    }

    private static InetSocketAddress address(String text) {
        int colon = text.lastIndexOf(':');
        require(colon > 0, "--join needs HOST:PORT.");
        return InetSocketAddress.createUnresolved(text.substring(0, colon), port(text.substring(colon + 1)));
    }

    private static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new IllegalArgumentException(complaint);
        }
    }
}
