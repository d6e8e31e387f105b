package dev.scope.internal.report.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.project.reactor.Coverage;
import dev.scope.internal.report.model.BuildReportFactory;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.FootprintStatus;
import dev.scope.internal.selection.Shop;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SummaryTest {
    private Shop shop;

    @BeforeEach
    void createShop(@TempDir Path root) {
        shop = new Shop(root).policy("modules", Shop.GROUP).coverage("d", Coverage.MEASURED);
    }

    private static Summary summary(Decision decision) {
        return BuildSummary.of(BuildReportFactory.of(decision), "report.html");
    }

    @Test
    void theConsoleGivesTheVerdictFirstAndCountsThatAddUp() {
        assertThat(summary(shop.decide("a/sql/V2.sql")).console())
                .containsExactly(
                        "Scope ran 7 of 8 test classes",
                        "  Base      3f9c2ab (main), 1 changed file",
                        "  Ran       6 in no group, 1 in group database",
                        "  Skipped   1 reached by no change",
                        "  Timings   No time is stored for 1 skipped class. To estimate the saving, add -Dscope.updateTimings to a full run.",
                        "  Coverage  Test coverage is partial in d",
                        "  Report    report.html");
    }

    @Test
    void thePathsBehindAFallbackAreCappedAndTheRestIsPointedTo() {
        String[] changed = IntStream.range(0, 7).mapToObj(i -> ".mvn/" + i).toArray(String[]::new);

        assertThat(summary(shop.decide(changed)).console())
                .startsWith("Scope ran all 8 test classes: Maven's set-up in .mvn/ changed")
                .contains("  Remedy    None is needed. Selection resumes once this change is merged.")
                .contains("  Paths     .mvn/0", "            and 2 more, in report.html");
    }

    @Test
    void whenNothingCouldBeSkippedTheSummarySaysWhatWouldHelp() {
        assertThat(String.join(
                        "\n", summary(shop.policy("", "").decide("Makefile")).console()))
                .contains("Nothing could be skipped", "add infer=\"modules\"", "does not know Makefile", "<group>");
    }

    @Test
    void textFromTheUserIsEscapedForTheConsoleAndForMarkdown() {
        Summary summary = new Summary(
                false, "Scope", List.of(Summary.Row.of("Paths", "a|b\n::error::<img>[x](y) `_c_` ##[d] snake_case")));

        assertThat(summary.console())
                .containsExactly("Scope", "  Paths     a|b\\u000a::error::<img>[x](y) `_c_` # #[d] snake_case");
        assertThat(summary.markdown())
                .contains("| a\\|b\\\\u000a::error::&lt;img&gt;\\[x\\](y) \\`\\_c\\_\\` ##\\[d\\] snake_case |\n");
    }

    @Test
    void anExplanationNamesWhatEachPathSelects() {
        assertThat(Explanation.of(shop.decide("a/src/test/java/BaseTest.java", "b/pom.xml"))
                        .console())
                .contains(
                        "  Changed   a/src/test/java/BaseTest.java (test class) selects itself in module a, and the"
                                + " tests that refer to it",
                        "            b/pom.xml (POM) selects modules b, e",
                        "            c: SubTest refers to BaseTest, which changed");
    }

    @Test
    void whereFootprintsDecideAnUnknownPathIsNotBlamed() {
        shop.policy("modules footprints", "");

        assertThat(Explanation.of(shop.decide(FootprintStatus.unchanged("", ""), "Makefile"))
                        .console())
                .contains("  Changed   Makefile (unknown path) selects only the classes that no recording skips");
        assertThat(String.join(
                        "\n",
                        summary(shop.decide(FootprintStatus.changed("TZ", ""), "Makefile"))
                                .console()))
                .contains("Nothing could be skipped")
                .doesNotContain("does not know");
    }

    @Test
    void anExplanationCountsPathsThatAreAlike() {
        String[] changed = IntStream.range(0, 7)
                .mapToObj(i -> "b/src/main/java/A" + i + ".java")
                .toArray(String[]::new);

        assertThat(Explanation.of(shop.decide(changed)).console())
                .filteredOn(line -> line.contains("(main code) selects"))
                .singleElement()
                .asString()
                .startsWith("  Changed   each of b/src/main/java/A0.java, ")
                .endsWith("and 4 more (main code) selects modules b, e");
    }
}
