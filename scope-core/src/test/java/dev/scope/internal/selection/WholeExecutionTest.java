package dev.scope.internal.selection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.change.FileVersions;
import dev.scope.internal.project.reactor.Coverage;
import dev.scope.internal.project.reactor.ExecutionId;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WholeExecutionTest {
    private Shop shop;

    @BeforeEach
    void createShop(@TempDir Path root) {
        shop = new Shop(root).policy("modules", VerdictTest.POLICY);
    }

    @Test
    void aCoverageThresholdRunsAllTestsOfItsModuleOrNone() {
        shop.coverage("a", Coverage.THRESHOLD);
        TestExecution other = TestExecution.of("a", "integration", List.of("DbTest"));

        assertThat(shop.running("a/src/test/java/ATest.java")).containsExactly("A", "Base", "Db", "E");
        assertThat(shop.selector("a/src/test/java/ATest.java")
                        .decide(other, FootprintLookup.NONE)
                        .whole())
                .isTrue();
        assertThat(shop.running("d/src/test/java/DTest.java")).containsExactly("D", "E");
    }

    @Test
    void aClassThatAnotherExecutionSelectsPutsACoverageThresholdAtRisk() {
        shop.policy("modules", "<baseline><test>**/ATest.java</test></baseline>")
                .coverage("a", Coverage.THRESHOLD);
        TestExecution other = TestExecution.of("a", "integration", List.of("DbTest"));

        assertThat(shop.selector("d/src/test/java/DTest.java")
                        .decide(other, FootprintLookup.NONE)
                        .selected())
                .containsExactly("DbTest");
    }

    @Test
    void withStoredCoverageAThresholdRunsOnlyTheClassesThatLeaveAGap() {
        shop.policy("modules footprints", "").coverage("a", Coverage.THRESHOLD);
        TestExecution tests = TestExecution.of("a", "test", List.of("ATest", "BaseTest", "DbTest", "NewTest"));
        // Once DbTest runs, nothing that is carried fills the cache which BaseTest reads.
        CoverageLookup coverage = verdicts -> Optional.of(
                !verdicts.get(2).runs()
                        ? Map.of("DbTest", "has no stored coverage")
                        : verdicts.get(1).runs() ? Map.of() : Map.of("BaseTest", "read a cache"));

        ExecutionDecision decision = shop.selector("a/src/test/java/ATest.java")
                .decide(tests, name -> Optional.of(FootprintStatus.unchanged("holds", "")), coverage);

        assertThat(decision.selected()).containsExactly("ATest", "BaseTest", "DbTest");
        assertThat(decision.verdicts().get(2).reason().text())
                .isEqualTo("counts towards a coverage threshold, and has no stored coverage");
    }

    @Test
    void withoutStoredCoverageAMergedThresholdRunsAModuleThatNoChangeReaches() {
        shop.coverage("d", Coverage.MERGED_THRESHOLD);

        assertThat(shop.rule("DTest", "a/src/test/java/ATest.java")).isEqualTo(Rule.COVERAGE_THRESHOLD);
    }

    @Test
    void aDeletedTestPutsACoverageThresholdAtRisk() {
        shop.coverage("d", Coverage.THRESHOLD)
                .versions(
                        "d/src/test/java/GoneTest.java",
                        new FileVersions(Optional.of("class GoneTest {}"), Optional.empty()));

        assertThat(shop.rule("DTest", "d/src/test/java/GoneTest.java")).isEqualTo(Rule.COVERAGE_THRESHOLD);
    }

    @ParameterizedTest
    @CsvSource({
        "c/src/test/java/CTest.java, true",
        "a/src/test/java/ATest.java, true",
        "c/src/test/suite.xml,       true",
        "d/src/main/java/Zone.java,  false"
    })
    void anIndivisibleExecutionRunsWholeIfAnyClassThatItCouldNameIsSelected(String changed, boolean whole) {
        TestExecution suite = new TestExecution(
                new ExecutionId("c", "suite"), List.of("SubTest"), List.of(), Optional.of("it is a suite"));

        ExecutionDecision decision = shop.selector(changed).decide(suite, FootprintLookup.NONE);

        assertThat(decision.whole()).isEqualTo(whole);
        assertThat(decision.skipsAny()).isEqualTo(!whole);
    }

    @ParameterizedTest
    @CsvSource({
        "modules, a/sql/V2.sql,              true",
        "modules, d/src/main/java/Zone.java, false",
        "'',      README.md,                 true"
    })
    void aSuiteWithNoKnownClassRunsUnlessNothingReachesItsModule(String infer, String changed, boolean whole) {
        TestExecution suite =
                new TestExecution(new ExecutionId("a", "suite"), List.of(), List.of(), Optional.of("it is a suite"));
        shop.policy(
                infer,
                "<group name='all'><test>**/*.java</test><input>db/</input></group>"
                        + "<baseline><input>**/*.md</input><input>**/*.sql</input></baseline>");

        assertThat(shop.selector(changed).decide(suite, FootprintLookup.NONE).whole())
                .isEqualTo(whole);
    }

    @Test
    void aSuiteOfUnchangedGroupsIsSkippedWithoutModules() {
        TestExecution suite = new TestExecution(
                new ExecutionId("a", "suite"), List.of("DbTest"), List.of(), Optional.of("it is a suite"));
        shop.policy(
                "",
                "<group name='all'><test>**/*.java</test><input>db/</input></group>"
                        + "<baseline><input>**/*.md</input></baseline>");

        assertThat(shop.selector("a/README.md")
                        .decide(suite, FootprintLookup.NONE)
                        .whole())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"a/pom.xml, true", "a/src/test/java/ATest.java, false"})
    void anExecutionIsLeftAsConfiguredIfAllItsClassesRun(String changed, boolean whole) {
        TestExecution execution = TestExecution.of("a", "test", List.of("ATest", "DbTest"));

        assertThat(shop.selector(changed)
                        .decide(execution, FootprintLookup.NONE)
                        .whole())
                .isEqualTo(whole);
    }

    @Test
    void onlyAMeasuredModuleThatSkipsATestIsPartlyCovered() {
        shop.coverage("a", Coverage.MEASURED).coverage("e", Coverage.MEASURED);

        assertThat(shop.decide("a/src/test/java/ATest.java").partlyCovered()).containsExactly("a");
    }

    @Test
    void anAuditRunsWhatWasSkippedAndReuseSkipsWhatWouldRun() {
        ExecutionDecision decision = shop.selector("a/src/test/java/ATest.java")
                .decide(TestExecution.of("a", "test", List.of("ATest", "DbTest")), FootprintLookup.NONE);

        assertThat(decision.audited().verdicts())
                .extracting(verdict -> verdict.reason().rule())
                .containsExactly(Rule.CHANGED, Rule.AUDITED);
        assertThat(decision.reused("mvn verify").verdicts())
                .extracting(verdict -> verdict.reason().rule())
                .containsExactly(Rule.REUSED, Rule.GROUP_UNCHANGED);
    }
}
