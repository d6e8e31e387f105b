package dev.scope.it.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.lab.Experiment.Expected;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compares JaCoCo's report of selected runs, with carried coverage, against that of full runs. */
class CarriedCoverageIT {
    private static final int EDITS = Integer.getInteger("it.coverageEdits", 36);
    private static final String CONTEXT = "@SpringJUnitConfig(App.class) public class %s { @Autowired"
            + " org.springframework.context.ApplicationContext context; @Test void runs() { %s } }";

    @Test
    void noGeneratedEditGivesMoreCoverageThanAFullRun(@TempDir Path scratch) throws IOException {
        CoverageScenarios scenarios = new CoverageScenarios(Long.getLong("it.seed", 1));
        List<CoverageObservation> seen = Laboratory.observeCoverage(
                scratch, Stream.generate(scenarios::next).limit(EDITS).toList());
        System.out.printf(
                "%d edits: %d lines carried, %d higher, %d lower; %d edits called partial%n",
                seen.size(),
                seen.stream().mapToLong(CoverageObservation::gained).sum(),
                seen.stream().mapToInt(one -> one.higher().size()).sum(),
                seen.stream().mapToInt(one -> one.lower().size()).sum(),
                seen.stream().filter(one -> !one.gaps().isEmpty()).count());

        assertThat(seen).filteredOn(one -> !one.higher().isEmpty()).isEmpty();
        assertThat(seen).filteredOn(one -> one.gained() > 0).hasSizeGreaterThan(EDITS * 3 / 4);
        // Wrapping a line adds probes, which may lie before a throw that no stored probe shows.
        assertThat(seen)
                .filteredOn(one -> !one.lower().isEmpty() && one.gaps().isEmpty())
                .filteredOn(one -> !CoverageScenarios.hasACache(one.experiment())
                        && !one.experiment().name.contains("WRAP"))
                .isEmpty();
    }

    @Test
    void theWorkOfADeletedClassIsCarriedOnlyIfAnotherIsCertainToDoIt(@TempDir Path scratch) throws IOException {
        String rates =
                "class Rates {\n static final List<String> ALL = load();\n static List<String> load() {\n return List.of(); } }";
        String lazy =
                "class Tax {\n static String rate;\n static String rate() {\n if (rate == null)\n rate = \"1\".trim();\n return rate; } }";
        List<CoverageObservation> seen = Laboratory.observeCoverage(
                scratch,
                List.of(
                        deleting("Rates.ALL.size();").code("Rates", rates).skips("Rates.ALL.size();"),
                        deleting("Rates.ALL.size();").code("Rates", rates).skips("Rates.class.getName();"),
                        deleting("Tax.rate();").code("Tax", lazy).skips("Tax.rate();"),
                        withAContext(""),
                        withAContext("context.getBean(\"late\");")));

        assertThat(seen).allSatisfy(one -> assertThat(one.skipped()).hasSize(1));
        assertThat(seen).filteredOn(one -> !one.higher().isEmpty()).isEmpty();
        assertThat(seen).extracting(one -> one.gaps().size()).containsExactly(0, 1, 1, 0, 1);
        assertThat(List.of(seen.get(0), seen.get(3), seen.get(4))).allSatisfy(one -> {
            assertThat(one.lower()).isEmpty();
            assertThat(one.gained()).isPositive();
        });
    }

    private static Experiment deleting(String statements) {
        return new Experiment("a deleted class that ran " + statements)
                .testClass(
                        "AGoneTest",
                        Expected.PASSES,
                        "«public class AGoneTest { @Test void runs() { " + statements + " } }¦»");
    }

    /** The deleted class starts the context, and then does what the statements say. */
    private static Experiment withAContext(String statements) {
        return new Experiment("a deleted class that started a context, and ran " + statements)
                .code(
                        "App",
                        "@Configuration class App {\n @Bean String early() {\n return \"\"; }\n @Bean @Lazy Long late() {\n return 1L; } }")
                .testClass("AGoneTest", Expected.PASSES, "«" + CONTEXT.formatted("AGoneTest", statements) + "¦»")
                .testClass("KeptTest", Expected.SKIPPED, CONTEXT.formatted("KeptTest", ""));
    }
}
