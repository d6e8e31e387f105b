package dev.scope.internal.footprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.footprint.Subject.Kind;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.Shop;
import dev.scope.internal.selection.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FootprintEstimatorTest {
    private static FootprintSet using(String module, String testClass, Kind kind, String name) {
        Fact fact = new Fact(new Subject(kind, name), "digest", "");
        return new FootprintSet(new ExecutionId(module, "test"), Map.of(testClass, new Footprint(List.of(fact), "")));
    }

    @ParameterizedTest
    @CsvSource({
        "a/src/main/java/shop/Cart.java,              ATest,  uses a/src/main/java/shop/Cart.java",
        "a/src/main/java/shop/Cart.java,              BTest,  uses no changed file",
        "a/src/main/resources/rates.csv,              BTest,  uses a/src/main/resources/rates.csv",
        "a/src/main/resources/unread.csv,             BTest,  uses no changed file",
        "a/src/test/java/DbTest.java,                 ATest,  uses no changed file",
        "a/src/main/java/module-info.java,            BTest,  may be affected by",
        "a/src/main/java-templates/shop/Version.java, ATest,  may be affected by",
        "b/src/main/java/module-info.java,            ATest,  uses no changed file"
    })
    void aPathCountsForItsUsersAndASourceWithNoKnownUserForAllThatItReaches(
            String changed, String testClass, String reason, @TempDir Path root) {
        FootprintEstimator estimates = new FootprintEstimator(Stream.of(
                using("a", "ATest", Kind.SHAPE, "shop/Cart$Line"), using("b", "BTest", Kind.RESOURCE, "rates.csv")));

        assertThat(new Shop(root).decide(estimates, changed).verdicts())
                .filteredOn(verdict -> verdict.testClass().equals(testClass))
                .singleElement()
                .satisfies(verdict -> assertThat(verdict.reason().text()).startsWith(reason));
    }

    @ParameterizedTest
    @CsvSource({
        "FOLDER,   a/sql,     a/sql/V2.sql,                    true",
        "PACKAGE,  db,        a/src/main/resources/db/V2.sql,  true",
        "FOLDER,   a/sql,     a/other/V2.sql,                  false",
        "RESOURCE, rates.csv, a/src/main/resources/prates.csv, false"
    })
    void aPathCountsForTheClassesThatListItsFolderAndMatchesOnlyByWholeNames(
            Kind kind, String name, String changed, boolean runs, @TempDir Path root) {
        FootprintEstimator estimates = new FootprintEstimator(Stream.of(using("a", "ATest", kind, name)));

        assertThat(estimates.isEmpty()).isFalse();
        assertThat(verdictOfATest(new Shop(root).decide(estimates, changed)).runs())
                .isEqualTo(runs);
    }

    @ParameterizedTest
    @CsvSource({"'', '', false", "started a process, '', true", "'', started a process, true"})
    void aClassIsOpenIfItIsInAnyExecutionOfItsModule(String first, String second, boolean runs, @TempDir Path root) {
        FootprintEstimator estimates = new FootprintEstimator(Stream.of(first, second)
                .map(open -> new FootprintSet(
                        new ExecutionId("a", "test"), Map.of("ATest", new Footprint(List.of(), open)))));

        assertThat(verdictOfATest(new Shop(root).decide(estimates, "a/src/main/resources/a.csv"))
                        .runs())
                .isEqualTo(runs);
    }

    private static Verdict verdictOfATest(Decision decision) {
        return decision.verdicts().stream()
                .filter(verdict -> verdict.testClass().equals("ATest"))
                .findFirst()
                .orElseThrow();
    }
}
