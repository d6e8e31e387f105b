package dev.scope.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.scope.it.harness.Clone;
import dev.scope.it.harness.Command;
import dev.scope.it.harness.Fault;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.RandomShop;
import dev.scope.it.harness.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plants one fault at a time, and audits it: every class runs, and each that fails must have been selected. */
class FaultBenchmark extends Scenario {
    private static final int FAULTS = Integer.getInteger("benchmark.faults", 30);

    @Test
    @EnabledIfSystemProperty(named = Clone.CHECKOUT, matches = ".+")
    void inTheCallersCheckout() throws IOException {
        audit(Clone.ofCallers(scratch), System.getProperty("benchmark.paths", ".*"), 1);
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

    private static void audit(Clone project, String paths, int seed) throws IOException {
        project.buildWithScope("-Dscope.record").required();
        Command.start(project.root(), Map.of(), List.of("cp", "-r", ".scope", ".git/recorded"))
                .finish();
        Files.writeString(project.root().resolve("NOTICE.md"), "Harmless.");
        project.git("add", "NOTICE.md");
        assertThat(audit(project))
                .as("classes that a harmless change skips")
                .anyMatch(test -> has(test, "rule", "audited"));
        List<String> files = project.git("ls-files")
                .lines()
                .filter(path -> path.matches(paths))
                .toList();
        List<String> misses = new ArrayList<>();
        int tried = 0;
        int caught = 0;
        for (Iterator<Fault> faults = Fault.possibleIn(project.root(), files, new Random(seed))
                        .iterator();
                tried < FAULTS && faults.hasNext(); ) {
            Fault fault = faults.next();
            fault.plant(project.root());
            List<JsonObject> tests = audit(project);
            List<JsonObject> failed = tests.stream()
                    .filter(test -> has(test, "outcome", "failed"))
                    .toList();
            List<JsonObject> missed =
                    failed.stream().filter(test -> has(test, "rule", "audited")).toList();
            long selected =
                    tests.stream().filter(test -> !has(test, "rule", "audited")).count();
            missed.forEach(test -> misses.add(test.get("class") + " for " + fault));
            tried += tests.isEmpty() ? 0 : 1;
            caught += failed.isEmpty() ? 0 : 1;
            System.out.printf(
                    "%s %s at %d: %d of %d selected, %d failed, %d missed%n",
                    fault.kind(), fault.path(), fault.start(), selected, tests.size(), failed.size(), missed.size());
        }
        System.out.printf("%d faults tried, %d caught by a test, %d misses%n", tried, caught, misses.size());
        assertThat(caught).isPositive();
        assertThat(misses).isEmpty();
    }

    /** Commits the edit, builds it and takes it back. No classes if it keeps the project from building. */
    private static List<JsonObject> audit(Clone project) {
        project.git("commit", "-qam", "Plant a fault");
        project.git("clean", "-qfdx");
        Command.start(project.root(), Map.of(), List.of("cp", "-r", ".git/recorded", ".scope"))
                .finish();
        boolean built = project.buildWithScope(
                        "-Dscope.audit",
                        "-Dscope.changedSince=HEAD^",
                        "-Dmaven.test.failure.ignore",
                        "-Dscope.classTimeout=120")
                .passed();
        List<JsonObject> tests = project.tests();
        String reason = project.decision()
                .map(decision -> decision.get("reason").getAsString())
                .orElse("audit");
        project.git("reset", "-q", "--hard", "HEAD^");
        assertThat(reason).as("a fallback would select everything").contains("audit");
        return built || tests.stream().anyMatch(test -> has(test, "outcome", "failed")) ? tests : List.of();
    }

    private static boolean has(JsonObject test, String field, String value) {
        return test.has(field) && test.get(field).getAsString().equals(value);
    }
}
