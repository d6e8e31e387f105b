package dev.scope.it;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What the recorder costs a test that repeats one call, and how much of the test's heap it keeps. */
class RecorderBenchmark extends Scenario {
    private static final Pattern FIGURE = Pattern.compile("FIGURE (\\S+) ([\\d.]+)");
    private static final String LOOP = """
            long best = Long.MAX_VALUE; int sum = 0;
            for (int round = 0; round < 20; round++) { long start = System.nanoTime();
                for (int i = 0; i < 300_000; i++) { sum += (%s) == null ? 0 : 1; }
                best = Math.min(best, System.nanoTime() - start); }
            System.out.println("FIGURE %s " + best / 300_000.0 + " " + sum);""";
    private static final String FILES = """
            for (int i = 0; i < 1_000_000; i++) { java.nio.file.Path file = java.nio.file.Files.createTempFile("spool", "");
                java.nio.file.Files.writeString(file, "x"); java.nio.file.Files.readString(file); java.nio.file.Files.delete(file); }
            System.gc();
            System.out.println("FIGURE heap " + (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1e6);""";

    @Test
    void nanosecondsForEachCall() {
        compare(project(Pom.top().surefire("<reuseForks>false</reuseForks>"))
                .mainSource("Cart", "public class %s { public static int total() { return 1; } }")
                .test("GetenvTest", LOOP.formatted("System.getenv(\"HOME\")", "getenv"))
                .test(
                        "InvokeTest",
                        "java.lang.reflect.Method total = Cart.class.getMethod(\"total\");"
                                + LOOP.formatted("total.invoke(null)", "Method.invoke"))
                .test("ForNameTest", LOOP.formatted("Class.forName(\"shop.Cart\")", "Class.forName"))
                .test("PropertyTest", LOOP.formatted("System.getProperty(\"mode\")", "getProperty")));
    }

    @Test
    void megabytesAfterAMillionTemporaryFiles() {
        compare(project(Pom.top().property("maven.compiler.release", "17")).test("SpoolTest", FILES));
    }

    private static void compare(Project project) {
        Map<String, Double> plain = figures(project.base().mvn("test", "-Dscope.skip"));
        Map<String, Double> recording =
                figures(project.mvn("test", "-Dscope.record").said("Recorded ").didNotSay("No footprint"));

        assertThat(recording).isNotEmpty().containsOnlyKeys(plain.keySet());
        plain.forEach((name, value) ->
                System.out.printf("%s: %.1f plain, %.1f recording%n", name, value, recording.get(name)));
    }

    private static Map<String, Double> figures(Build build) {
        return FIGURE.matcher(build.passed().output())
                .results()
                .collect(toMap(found -> found.group(1), found -> Double.valueOf(found.group(2))));
    }
}
