package io.ecsinput.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs a program in fresh JVMs, and takes the median of each time that it prints. */
final class ColdJvms {
    private static final int JVMS = 5;

    private ColdJvms() {}

    /** Gives the program each argument by turns, so that all meet the same noise. A key is the argument and a name. */
    static Map<String, Double> medians(String classPath, String program, String... arguments)
            throws IOException, InterruptedException {
        Map<String, List<Double>> times = new LinkedHashMap<>();
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        for (int i = 0; i < JVMS * arguments.length; i++) {
            String argument = arguments[i % arguments.length];
            Process jvm = new ProcessBuilder(java, "-cp", classPath, program, argument)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            try (BufferedReader output = jvm.inputReader()) {
                for (String line : output.readAllLines()) {
                    String[] words = line.split(" ", -1);
                    times.computeIfAbsent(argument + " " + words[0], _ -> new ArrayList<>())
                            .add(Double.valueOf(words[1]));
                }
            }
            if (jvm.waitFor() != 0) {
                throw new IllegalStateException(program + " " + argument + " failed.");
            }
        }
        Map<String, Double> medians = new LinkedHashMap<>();
        times.forEach(
                (name, all) -> medians.put(name, all.stream().sorted().toList().get(JVMS / 2)));
        return medians;
    }
}
