package io.ecsinput.bench;

import com.google.gson.Gson;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Compares the library with its peers from the result files, prints the table and writes it to {@code target}. */
public final class Report {
    private static final List<String> PEER_BUSES =
            List.of("SiO2", "contrib-eventbus", "greenrobot", "Guava", "MBassador");

    /** The required ratio of the peer's time to the library's, by case. */
    private static final Map<String, Double> MIN_RATIOS = Map.ofEntries(
            Map.entry("bus", 2.0),
            Map.entry("bus-between-passes", 2.0),
            Map.entry("bus-4-types", 1.5),
            Map.entry("input-4", 2.0),
            Map.entry("input-4-few-held", 0.5),
            Map.entry("input-64", 0.7),
            Map.entry("entities-100", 1.0),
            Map.entry("entities-10k", 1.7),
            Map.entry("entities-100k", 1.7),
            Map.entry("entities-burst", 1.0),
            Map.entry("chain-100k", 1.25),
            Map.entry("chain-100k-on-demand", 45.0),
            Map.entry("idle-100k", 2.0));

    /** The limit on the library's time, by case. */
    private static final Map<String, Integer> MAX_MILLIS = Map.of("cold", 2, "cold-build", 150);

    private record Result(
            String benchmark,
            TreeMap<String, String> params,
            Metric primaryMetric,
            Map<String, Metric> secondaryMetrics) {}

    private record Metric(Map<String, Double> scorePercentiles) {
        double getMinimum() {
            return scorePercentiles.get("0.0");
        }
    }

    /** Nanoseconds and bytes for one pass, by benchmark class and parameters, such as {@code Bus SiO2}. */
    private final Map<String, Double> nanos = new HashMap<>();

    private final Map<String, Double> bytes = new HashMap<>();
    private final List<String> rows =
            new ArrayList<>(List.of("case\tours_ns\tpeer\tpeer_ns\tratio\tours_bytes\trequired\tstatus"));

    private Report() {}

    /** Takes the project's directory, and "full" or "quick". A quick run has only the bus and input cases. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path project = Path.of(arguments[0]);
        boolean quick = arguments[1].equals("quick");
        Report report = new Report();
        for (String module : List.of("ecs-input", "jme-integration")) {
            Path directory = project.resolve(module, "target", "bench");
            if (quick) {
                report.readQuickResults(directory.resolve("quick/results.tsv"));
            } else {
                report.readJmhResults(directory.resolve("jmh.json"));
            }
        }
        report.addBusAndInputRows();
        if (!quick) {
            report.addEntityRows();
            report.measureColdStarts(project);
            report.addColdStartRows();
            report.addDetailRows();
        }
        Path outputDirectory = Files.createDirectories(project.resolve("target"));
        Files.write(outputDirectory.resolve(quick ? "bench-quick.tsv" : "bench.tsv"), report.rows);
        for (String row : report.rows) {
            System.out.printf("%-28s %11s  %-16s %11s %7s %10s  %-13s %s%n", (Object[]) row.split("\t", -1));
        }
    }

    /** Takes the fastest iteration of each, since whatever else the machine does can only add time. */
    private void readJmhResults(Path json) throws IOException {
        for (Result result : new Gson().fromJson(Files.readString(json), Result[].class)) {
            String key = result.benchmark.replaceAll(".*\\.(\\w+)Benchmark\\..*", "$1 ")
                    + String.join(" ", result.params.values());
            nanos.put(key, result.primaryMetric.getMinimum());
            bytes.put(key, result.secondaryMetrics.get("gc.alloc.rate.norm").getMinimum());
        }
    }

    private void readQuickResults(Path tsv) throws IOException {
        for (String line : Files.readAllLines(tsv)) {
            String[] columns = line.split("\t", -1);
            nanos.put(columns[0], Double.valueOf(columns[1]));
            bytes.put(columns[0], Double.valueOf(columns[2]));
        }
    }

    private void measureColdStarts(Path project) throws IOException, InterruptedException {
        String classPath = System.getProperty("java.class.path");
        ColdJvms.medians(classPath, ColdPlay.class.getName(), "ours", "jME", "world", "early", "Artemis")
                .forEach((key, time) -> nanos.put("Cold " + key, time));
        String withTests = classPath + File.pathSeparator + project.resolve("ecs-input/target/bench/test-classes");
        ColdJvms.medians(withTests, "io.ecsinput.FirstUses", "all")
                .forEach((key, time) -> nanos.put("First " + key, time));
    }

    private void addBusAndInputRows() {
        String slowerVariant = nanos.get("Bus lambdas") > nanos.get("Bus annotated") ? "lambdas" : "annotated";
        addRowAgainstFastest("bus", "Bus ", slowerVariant, PEER_BUSES);
        addRowAgainstFastest("bus-between-passes", "Bus ", "between-passes", PEER_BUSES);
        addRow("bus-4-types", "Bus 4-types", "SiO2", "Bus SiO2-4-types");
        for (String scenario : List.of("4", "4-few-held", "64")) {
            String group = "Input " + scenario + " ";
            double bare = nanos.get(group + "bare");
            nanos.replaceAll((key, time) -> key.startsWith(group) ? time - bare : time);
            addRowAgainstFastest("input-" + scenario, group, "ours", List.of("jME", "Lemur"));
        }
    }

    private void addEntityRows() {
        for (String scenario : List.of("100", "100-listener", "10k", "100k", "burst", "burst-listener")) {
            String group = "Entities " + scenario;
            addRow("entities-" + scenario, group + " ours", "hand-written", group + " hand-written");
        }
        addRow("chain-100k", "Chain ours", "hand-written", "Chain hand-written");
        addRow("chain-100k-on-demand", "Chain on-demand", "hand-written", "Chain hand-written");
        addRow("idle-100k", "Idle ours", "empty-systems", "Idle empty-systems");
    }

    /** Each row is the CPU time of the game's thread, unless its name ends in "-wall". */
    private void addColdStartRows() {
        for (String clock : List.of("", "-wall")) {
            addRow("cold" + clock, "Cold ours slowest" + clock, "jME", "Cold jME slowest" + clock);
            addRow("cold-first" + clock, "Cold ours first" + clock, "jME", "Cold jME first" + clock);
            addRow("cold-build" + clock, "Cold world build" + clock, "Artemis", "Cold Artemis build" + clock);
            addRow("cold-build-early" + clock, "Cold early build" + clock, "Artemis", "Cold Artemis build" + clock);
            addRow("cold-app-state" + clock, "Cold ours build" + clock, "jME", "Cold jME build" + clock);
        }
        for (String use : findSuffixes("First all ")) {
            addRow("first-" + use, "First all " + use, "jME", "Cold jME slowest");
        }
    }

    private void addDetailRows() {
        for (String variant : List.of("lambdas", "annotated")) {
            addRowAgainstFastest("bus-" + variant, "Bus ", variant, PEER_BUSES);
        }
        PEER_BUSES.stream().skip(1).forEach(peer -> addRow("bus-vs-" + peer, "Bus lambdas", peer, "Bus " + peer));
        findSuffixes("Scale large ")
                .forEach(work -> addRow("scale-" + work, "Scale large " + work, "small", "Scale small " + work));
        findSuffixes("Growth 10 ")
                .forEach(work -> addRow("growth-" + work, "Growth 10 " + work, "usual", "Growth 1 " + work));
        findSuffixes("Feature ")
                .forEach(feature -> addRow("feature-" + feature, "Feature " + feature, "plain", "Feature plain"));
    }

    private List<String> findSuffixes(String prefix) {
        return nanos.keySet().stream()
                .filter(key -> key.startsWith(prefix))
                .map(key -> key.substring(prefix.length()))
                .sorted()
                .toList();
    }

    /** Compares with the fastest of the {@code peers} that were measured. A quick run measures only the first. */
    private void addRowAgainstFastest(String name, String group, String variant, List<String> peers) {
        String fastest = peers.stream()
                .filter(peer -> nanos.containsKey(group + peer))
                .min(Comparator.comparing(peer -> nanos.get(group + peer)))
                .orElseThrow();
        addRow(name, group + variant, fastest, group + fastest);
    }

    private void addRow(String name, String key, String peerName, String peerKey) {
        double ratio = nanos.get(peerKey) / nanos.get(key);
        String requirement = "\t";
        if (MIN_RATIOS.containsKey(name)) {
            requirement = formatRequirement("ratio>=" + MIN_RATIOS.get(name), ratio >= MIN_RATIOS.get(name));
        } else if (MAX_MILLIS.containsKey(name)) {
            requirement =
                    formatRequirement("ms<=" + MAX_MILLIS.get(name), nanos.get(key) <= MAX_MILLIS.get(name) * 1e6);
        }
        rows.add(String.format(
                Locale.ROOT,
                "%s\t%.0f\t%s\t%.0f\t%.3g\t%s\t%s",
                name,
                nanos.get(key),
                peerName,
                nanos.get(peerKey),
                ratio,
                bytes.containsKey(key) ? Math.round(bytes.get(key)) : "",
                requirement));
    }

    private static String formatRequirement(String limit, boolean met) {
        return limit + "\t" + (met ? "met" : "MISSED");
    }
}
