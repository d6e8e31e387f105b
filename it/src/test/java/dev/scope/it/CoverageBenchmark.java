package dev.scope.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Clone;
import dev.scope.it.harness.JacocoReport;
import dev.scope.it.harness.JacocoReport.Covered;
import dev.scope.it.harness.Pairs;
import dev.scope.it.harness.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Measures carried coverage on the caller's checkout. The caller's arguments must have JaCoCo write one XML report. */
@EnabledIfSystemProperty(named = Clone.CHECKOUT, matches = ".+")
class CoverageBenchmark extends Scenario {
    private static final int COMMITS = Integer.getInteger("benchmark.commits", 10);
    private static final String REPORT = System.getProperty("benchmark.report", "target/site/jacoco/jacoco.xml");

    @Test
    void selectedAgainstFullReports() throws IOException {
        Clone project = Clone.ofCallers(scratch.resolve("scope"));
        Clone plain = Clone.ofCallers(scratch.resolve("plain"));
        List<String> commits = project.git("rev-list", "--first-parent", "--reverse", "-" + (COMMITS + 1), "HEAD")
                .lines()
                .toList();
        project.git("checkout", "-q", commits.get(0));
        project.buildWithScope("-Dscope.record").required();
        for (int i = 1; i < commits.size(); i++) {
            project.git("checkout", "-q", commits.get(i));
            plain.git("checkout", "-q", commits.get(i));
            Clone.Run run = project.buildWithScope("-Dscope.record", "-Dscope.changedSince=" + commits.get(i - 1))
                    .required();
            System.out.printf("%.8s%n", commits.get(i));
            run.output()
                    .lines()
                    .filter(line -> line.matches(".*(Scope ran|  Coverage|coverage is partial).*"))
                    .forEach(System.out::println);
            compare(linesOf(project), plain);
        }
    }

    /** A second full build is made only if it could explain a difference. */
    private static void compare(Map<String, Covered> selected, Clone plain) throws IOException {
        List<String> differing = new ArrayList<>(selected.keySet());
        Map<String, Covered> full = Map.of();
        for (int builds = 0; builds < 2 && !differing.isEmpty(); builds++) {
            plain.build().required();
            Map<String, Covered> lines = linesOf(plain);
            assertThat(lines.keySet()).isEqualTo(selected.keySet());
            differing.removeIf(line -> lines.get(line).equals(selected.get(line)));
            full = lines;
        }
        System.out.printf("  %d of %d lines differ from both full builds%n", differing.size(), selected.size());
        for (String line : differing) {
            boolean higher = selected.get(line).exceeds(full.get(line));
            System.out.printf(
                    "    %s is %s: %s against %s%n",
                    line, higher ? "higher" : "lower", selected.get(line), full.get(line));
        }
    }

    private static Map<String, Covered> linesOf(Clone built) throws IOException {
        return JacocoReport.linesIn(Files.readString(built.root().resolve(REPORT)));
    }

    @Test
    void recordingWithAndWithoutCoverage() {
        Clone project = Clone.ofCallers(scratch);
        Consumer<Boolean> recording = carries -> {
            project.git("clean", "-qfdx");
            project.buildWithScope("-Dscope.record", "-Dscope.carryCoverage=" + carries)
                    .required();
        };
        Pairs.compare(
                "Recording without coverage", () -> recording.accept(false), "with it", () -> recording.accept(true));
    }
}
