package io.ecsinput.bench;

import com.sun.management.ThreadMXBean;
import java.io.File;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Runs a JMH benchmark class without JMH's harness, and reports the fastest 2 ms slice. Both the slices and the total
 * duration are thread CPU time, so other processes slow the run but affect its result little.
 *
 * <p>Usage: {@code QuickRunner BENCHMARK PARAMETER=VALUE[,VALUE...]...}, such as {@code Input scenario=4 variant=ours}.
 * One case runs in this JVM, and several run in a JVM each. The property {@code bench.seconds} is each case's duration,
 * and {@code bench.output} names a file that receives a copy of the results.
 */
public final class QuickRunner {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final double SLICE_NANOS = 2e6;

    /** A slice is a multiple of this, so that it covers whole cycles of the input benchmark's keyboard. */
    private static final int PASS_GRANULARITY = 32;

    private static final String SECONDS = System.getProperty("bench.seconds", "2.5");

    private QuickRunner() {}

    public static void main(String[] arguments) throws IOException, InterruptedException, ReflectiveOperationException {
        List<List<String>> cases = List.of(List.of());
        for (String parameter : List.of(arguments).subList(1, arguments.length)) {
            String[] nameAndValues = parameter.split("=", 2);
            cases = cases.stream()
                    .flatMap(prefix -> Stream.of(nameAndValues[1].split(",", -1))
                            .map(value -> Stream.concat(prefix.stream(), Stream.of(nameAndValues[0] + "=" + value))
                                    .toList()))
                    .toList();
        }
        List<String> results = new ArrayList<>();
        for (List<String> parameters : cases) {
            results.add(cases.size() == 1 ? runCase(arguments[0], parameters) : forkCase(arguments[0], parameters));
            IO.println(results.getLast());
        }
        String outputFile = System.getProperty("bench.output");
        if (outputFile != null) {
            Files.write(Path.of(outputFile), results);
        }
    }

    private static String forkCase(String name, List<String> parameters) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                String.join(File.separator, System.getProperty("java.home"), "bin", "java"),
                "-Dbench.seconds=" + SECONDS,
                "-Dslf4j.internal.verbosity=ERROR",
                "-cp",
                System.getProperty("java.class.path"),
                QuickRunner.class.getName(),
                name));
        command.addAll(parameters);
        Process jvm = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (var output = jvm.inputReader()) {
            List<String> lines = output.readAllLines();
            if (jvm.waitFor() != 0) {
                throw new IllegalStateException(name + " " + parameters + " exited with " + jvm.exitValue() + ".");
            }
            return lines.getLast();
        }
    }

    /** Returns the case's key, and the nanoseconds and bytes of one pass, separated by tabs. */
    private static String runCase(String name, List<String> parameters) throws ReflectiveOperationException {
        Class<?> type = Class.forName(QuickRunner.class.getPackageName() + "." + name + "Benchmark");
        Object benchmark = type.getConstructor().newInstance();
        Map<String, String> values = new TreeMap<>();
        for (String parameter : parameters) {
            String[] nameAndValue = parameter.split("=", 2);
            values.put(nameAndValue[0], nameAndValue[1]);
            var field = type.getField(nameAndValue[0]);
            field.set(benchmark, field.getType() == int.class ? Integer.valueOf(nameAndValue[1]) : nameAndValue[1]);
        }
        for (Method setUp : findMethods(type, Setup.class)) {
            setUp.invoke(benchmark);
        }
        // Compacts the heap, as the set-up of a JMH iteration does.
        System.gc();
        Method passMethod = findMethods(type, Benchmark.class).getFirst();
        String result = measurePass(MethodHandleProxies.asInterfaceInstance(
                Runnable.class, MethodHandles.lookup().unreflect(passMethod).bindTo(benchmark)));
        for (Method tearDown : findMethods(type, TearDown.class)) {
            tearDown.invoke(benchmark);
        }
        return name + " " + String.join(" ", values.values()) + "\t" + result;
    }

    private static List<Method> findMethods(Class<?> type, Class<? extends Annotation> annotation) {
        return Stream.of(type.getMethods())
                .filter(method -> method.isAnnotationPresent(annotation))
                .toList();
    }

    private static String measurePass(Runnable pass) {
        double minNanos = Double.MAX_VALUE;
        long minBytes = Long.MAX_VALUE;
        long deadline = THREADS.getCurrentThreadCpuTime() + (long) (Double.parseDouble(SECONDS) * 1e9);
        while (THREADS.getCurrentThreadCpuTime() < deadline) {
            int passCount = ((int) (SLICE_NANOS / minNanos) / PASS_GRANULARITY + 1) * PASS_GRANULARITY;
            long startBytes = THREADS.getCurrentThreadAllocatedBytes();
            long startNanos = THREADS.getCurrentThreadCpuTime();
            runPasses(pass, passCount);
            minNanos = Math.min(minNanos, (double) (THREADS.getCurrentThreadCpuTime() - startNanos) / passCount);
            minBytes = Math.min(minBytes, (THREADS.getCurrentThreadAllocatedBytes() - startBytes) / passCount);
        }
        return Math.round(minNanos * 10) / 10.0 + "\t" + minBytes;
    }

    private static void runPasses(Runnable pass, int passCount) {
        for (int i = 0; i < passCount; i++) {
            pass.run();
        }
    }
}
