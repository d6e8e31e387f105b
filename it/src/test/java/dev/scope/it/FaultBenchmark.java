package dev.scope.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.scope.it.fault.Fault;
import dev.scope.it.harness.Clone;
import dev.scope.it.harness.Command;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.RandomShop;
import dev.scope.it.harness.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plants one fault at a time, and audits it: every class runs, and each that fails must have been selected. That one
 * build gives both the selection and the result of the full run.
 */
class FaultBenchmark extends Scenario {
    private static final int FAULTS = Integer.getInteger("benchmark.faults", 30);
    private static final Predicate<String> KINDS = Pattern.compile(
                    System.getProperty("benchmark.kinds", ".*"), Pattern.CASE_INSENSITIVE)
            .asMatchPredicate();
    /** A kind is given up after this many faults in a row that do not build or fail no test, as each costs a build. */
    private static final int ATTEMPTS = 4;

    private final Map<Fault.Kind, Counts> counts = new EnumMap<>(Fault.Kind.class);
    private final List<String> misses = new ArrayList<>();
    private long classTimeout;

    /** How many faults of a kind did not build, built, failed a test, and failed one that would have been skipped. */
    private record Counts(int unbuilt, int planted, int failing, int missed) {
        static final Counts NONE = new Counts(0, 0, 0, 0);

        Counts plus(Counts other) {
            return new Counts(
                    unbuilt + other.unbuilt, planted + other.planted, failing + other.failing, missed + other.missed);
        }

        void print(Object label) {
            System.out.printf("%-16s %8d %8d %8d %8d%n", label, unbuilt, planted, failing, missed);
        }
    }

    @Test
    @EnabledIfSystemProperty(named = Clone.CHECKOUT, matches = ".+")
    void inTheCallersCheckout() throws IOException {
        audit(
                Clone.ofCallers(scratch),
                System.getProperty("benchmark.paths", ".*"),
                Integer.getInteger("benchmark.seed", 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"groups", "modules", "footprints"})
    void inAGeneratedReactor(String mode) throws IOException {
        Project project = RandomShop.generate(scratch, new Random(mode.hashCode()))
                .policy(
                        mode.equals("groups")
                                ? RandomShop.groups()
                                : "<scope infer='" + mode + "'><baseline><input>*.md</input></baseline></scope>")
                .commit();
        System.out.println("By " + mode);
        audit(Clone.of(project.path(""), scratch.resolve("clone"), List.of("test")), ".*", mode.hashCode());
    }

    private void audit(Clone project, String paths, int seed) throws IOException {
        record(project);
        List<Iterator<Fault>> kinds = new ArrayList<>();
        Path repository = Path.of(System.getProperty("it.localRepository"));
        Fault.possibleIn(project.root(), repository, path -> path.matches(paths), new Random(seed))
                .forEach((kind, faults) -> {
                    if (KINDS.test(kind.name())) {
                        kinds.add(faults.iterator());
                    }
                });
        while (!kinds.isEmpty() && total().failing() < FAULTS) {
            Iterator<Fault> next = kinds.remove(0);
            if (plantOneOf(next, project)) {
                kinds.add(next);
            }
        }
        System.out.printf("%-16s %8s %8s %8s %8s%n", "Kind", "Unbuilt", "Planted", "Failing", "Missed");
        counts.forEach((kind, count) -> count.print(kind));
        total().print("All");
        assertThat(misses).isEmpty();
        assertThat(total().failing()).as("faults that failed a test").isPositive();
    }

    private Counts total() {
        return counts.values().stream().reduce(Counts.NONE, Counts::plus);
    }

    /** Records footprints, and checks that a harmless change skips a class and fails none. */
    private void record(Clone project) throws IOException {
        project.forRecording().buildWithScope("-Dscope.record").required();
        long slowest = project.tests().stream()
                .filter(test -> test.has("millis"))
                .mapToLong(test -> test.get("millis").getAsLong())
                .max()
                .orElse(0);
        classTimeout = 20 + 3 * slowest / 1000;
        copy(project, ".scope", ".git/recorded");
        project.git("clean", "-qfdx");
        Files.writeString(project.root().resolve("NOTICE.md"), "Harmless.");
        project.git("add", "-A");
        assertThat(buildAndTakeBack(project))
                .as("the classes after a harmless change")
                .anyMatch(FaultBenchmark::wouldBeSkipped)
                .noneMatch(FaultBenchmark::failed);
    }

    /** Audits faults until one fails a test, and returns whether there was one. */
    private boolean plantOneOf(Iterator<Fault> faults, Clone project) throws IOException {
        int attempts = 0;
        while (attempts < ATTEMPTS && faults.hasNext()) {
            Fault fault = faults.next();
            boolean applies = fault.plant();
            project.git("add", "-A");
            String patch = project.git("diff", "--cached", "--binary");
            if (applies && !patch.isEmpty()) {
                List<JsonObject> tests = buildAndTakeBack(project);
                count(fault, patch, tests);
                if (tests.stream().anyMatch(FaultBenchmark::failed)) {
                    return true;
                }
                attempts++;
            }
        }
        return false;
    }

    private void count(Fault fault, String patch, List<JsonObject> tests) throws IOException {
        if (tests.isEmpty()) {
            counts.merge(fault.kind(), new Counts(1, 0, 0, 0), Counts::plus);
            System.out.println(fault + ": does not build");
            return;
        }
        List<JsonObject> failed = tests.stream().filter(FaultBenchmark::failed).toList();
        List<String> missed = failed.stream()
                .filter(FaultBenchmark::wouldBeSkipped)
                .map(test -> test.get("class").getAsString())
                .toList();
        counts.merge(fault.kind(), new Counts(0, 1, failed.isEmpty() ? 0 : 1, missed.isEmpty() ? 0 : 1), Counts::plus);
        long selected = tests.stream().filter(test -> !wouldBeSkipped(test)).count();
        System.out.printf(
                "%s: %d of %d selected, %d failed, %d missed%n",
                fault, selected, tests.size(), failed.size(), missed.size());
        if (!missed.isEmpty()) {
            Path file = Files.createTempFile(Maven.TOP.resolve("it/target"), "missed-", ".patch");
            misses.add(missed + " for " + fault + ", saved as " + Files.writeString(file, patch + "\n"));
            System.out.println("Missed " + misses.get(misses.size() - 1));
        }
    }

    /**
     * Commits the staged change, audits it and takes it back. The result is empty if the build fails for another reason
     * than a test, such as a module that does not compile.
     */
    private List<JsonObject> buildAndTakeBack(Clone project) {
        project.git("commit", "-qm", "Plant a fault");
        copy(project, ".git/recorded", ".scope");
        Clone.Run run = project.buildWithScope(
                "-Dscope.audit",
                "-Dscope.changedSince=HEAD^",
                "-Dmaven.test.failure.ignore",
                "-Dscope.classTimeout=" + classTimeout);
        List<JsonObject> tests = project.tests();
        project.decision()
                .ifPresent(decision -> assertThat(decision.get("amiss").getAsBoolean())
                        .as("Scope could not select: %s", decision.get("reason"))
                        .isFalse());
        project.git("reset", "-q", "--hard", "HEAD^");
        project.git("clean", "-qfdx");
        boolean compiled = !run.output().contains("COMPILATION ERROR");
        return run.passed() || (compiled && tests.stream().anyMatch(FaultBenchmark::failed)) ? tests : List.of();
    }

    private static void copy(Clone project, String from, String to) {
        Command.start(project.root(), Map.of(), List.of("cp", "-r", from, to)).finish();
    }

    private static boolean wouldBeSkipped(JsonObject test) {
        return test.get("rule").getAsString().equals("audited");
    }

    private static boolean failed(JsonObject test) {
        return test.has("outcome") && test.get("outcome").getAsString().equals("failed");
    }
}
