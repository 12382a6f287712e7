package io.ecsinput.jme.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A process that a test starts, whose output it can wait for. Closing it ends the process. */
public final class Program implements AutoCloseable {
    /** Generous, since it only matters when a test is about to fail. */
    public static final Duration PATIENCE = Duration.ofSeconds(90);

    private final Process process;
    private final Thread reader = new Thread(this::readOutput);

    /** The lines not yet taken. An empty value marks the end. */
    private final BlockingQueue<Optional<String>> unread = new LinkedBlockingQueue<>();

    private final StringWriter output = new StringWriter();

    /** Starts a program that has no display unless the given environment names one. Its two streams are merged. */
    public Program(Map<String, String> environment, List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment()
                .keySet()
                .removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "JAVA_TOOL_OPTIONS"));
        builder.environment().putAll(environment);
        process = builder.start();
        reader.start();
    }

    /** Returns the command that runs a class on the Java that runs the tests, set to start quickly. */
    public static List<String> java(String classPath, Class<?> main, String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command =
                new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-cp", classPath, main.getName()));
        command.addAll(List.of(arguments));
        return command;
    }

    /** Waits for a line that matches a pattern, and returns the unread lines up to and including it. */
    public List<String> readUntil(String pattern) throws InterruptedException {
        List<String> lines = new ArrayList<>();
        do {
            Optional<String> line =
                    Objects.requireNonNullElse(unread.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS), Optional.empty());
            assertThat(line)
                    .as("a line like \"%s\" after:%n%s", pattern, output)
                    .isPresent();
            lines.add(line.orElseThrow());
        } while (!lines.get(lines.size() - 1).matches(pattern));
        return lines;
    }

    /** Waits for the program to end, and returns its status. */
    public int exitStatus() throws InterruptedException {
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("ended after:%n%s", output)
                .isTrue();
        reader.join(PATIENCE.toMillis());
        return process.exitValue();
    }

    /** Returns everything that it has printed so far. */
    public String output() {
        return output.toString();
    }

    @Override
    public void close() {
        process.destroy();
        if (process.onExit()
                .completeOnTimeout(process, 10, TimeUnit.SECONDS)
                .join()
                .isAlive()) {
            process.destroyForcibly();
        }
    }

    private void readOutput() {
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                output.append(line).append('\n');
                unread.add(Optional.of(line));
            }
        } catch (IOException closed) {
            output.append(closed.toString());
        }
        unread.add(Optional.empty());
    }
}
