package io.ecsinput.sample;

import com.artemis.World;
import com.jme3.system.JmeContext;
import io.ecsinput.action.Action;
import io.ecsinput.action.InputContext;
import io.ecsinput.rebind.Rebinding;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;

/** Reads the command line and starts the game. */
public final class Main {
    /** This logger warns of model loaders that the game does not need. Unless a field holds it, it loses its level. */
    private static final Logger ASSET_LOG = Logger.getLogger("com.jme3.asset.AssetConfig");

    /** The game says in its own words why a connection has ended. */
    private static final Logger NETWORK_LOG = Logger.getLogger("com.jme3.network");

    private Main() {}

    public static void main(String[] arguments) {
        // Chat lines can hold any character, whatever the system's encoding.
        System.setOut(new PrintStream(System.out, true, StandardCharsets.UTF_8));
        System.setProperty("java.util.logging.SimpleFormatter.format", "%4$s: %5$s%6$s%n");
        Logger.getLogger("").setLevel(Level.WARNING);
        ASSET_LOG.setLevel(Level.SEVERE);
        NETWORK_LOG.setLevel(Level.OFF);

        CommandLine options;
        try {
            options = new CommandLine(arguments);
        } catch (IllegalArgumentException e) {
            exit(2, e.getMessage() + " Use --help to list the options.");
            return;
        }
        if (options.has(Option.HELP)) {
            System.out.print(Option.usage());
        } else if (options.has(Option.PRINT_BINDINGS)) {
            printBindings(options.bindingsFile());
        } else if (options.has(Option.HEADLESS)) {
            exitOnFailure(() -> replayHeadless(options));
        } else if (options.has(Option.SHOW_SUBSCRIBERS)) {
            new Game(options).start(JmeContext.Type.Headless);
        } else if (Hardware.hasDisplay()) {
            new Game(options).start();
        } else {
            exit(1, "There is no display to open the game's window on.");
        }
    }

    private static void printBindings(Path file) {
        World world = new World(Simulation.systems().build());
        Rebinding rebinding = Rebinding.of(world);
        try {
            rebinding.load(file).forEach(System.err::println);
        } catch (IOException e) {
            exit(1, Failure.describe(file, e));
        }
        for (InputContext context : rebinding.contexts()) {
            for (Action<?> action : context.actions()) {
                String labels = rebinding.bindings(context, action).stream()
                        .map(rebinding::label)
                        .collect(Collectors.joining(", "));
                System.out.println(
                        context.name() + "." + action.name() + " = " + (labels.isEmpty() ? "(none)" : labels));
            }
        }
    }

    private static void replayHeadless(CommandLine options) throws Failure {
        Run run = new Run(Simulation.systems(), options);
        while (!run.isReplayOver()) {
            run.process();
        }
        run.finish();
    }

    static void exitOnFailure(Step step) {
        try {
            step.run();
        } catch (Failure failure) {
            exit(1, String.valueOf(failure.getMessage()));
        }
    }

    static void exit(int status, String reason) {
        System.err.println(reason);
        System.exit(status);
    }

    /** A piece of work whose failure ends the game. */
    interface Step {
        void run() throws Failure;
    }
}
