package dev.scope.internal.feature.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.Shop;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReleaseSelectionTest {
    @TempDir
    Path root;

    private ReleaseSelection releases(String changed, String... versions) {
        Impact impact = new Shop(root)
                .policy(
                        "modules",
                        "<contract name='driver' artifact='acme:driver' range='[2,3)'>"
                                + "<test>**/DbTest.java</test><input>a/sql/**</input></contract>")
                .decide(changed)
                .impact();
        return new ReleaseSelection(impact.policy().contracts().get(0), List.of(versions), impact);
    }

    @Test
    void onlyStableReleasesCount() {
        String[] stable = {"2.0", "2.1.Final", "2.2-jre", "2.3.RELEASE", "2.4-android", "2.5.v20240101", "2.6-sp1"};

        assertThat(releases("README.md", stable).stable()).containsExactly(stable);
        assertThat(releases(
                                "README.md",
                                "2-alpha-1",
                                "2.0.0.Beta2",
                                "2.0-M3",
                                "2.0-RC1",
                                "2.0.CR1",
                                "2-SNAPSHOT",
                                "2.0-b2")
                        .stable())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "a/src/main/java/Cart.java, false", "README.md, false", "a/sql/V2.sql, true",
                "a/src/test/java/DbTest.java, true",
        "b/pom.xml, true", ".github/workflows/ci.yml, true", ".gitlab-ci.yml, true", ".mvn/maven.config, true"
    })
    void theMiddleOfTheRangeRunsOnlyForWhatConcernsTheContract(String changed, boolean runs) {
        assertThat(releases(changed, "2.0", "2.1", "2.2").leftOut().keySet())
                .isEqualTo(runs ? Set.of() : Set.of("2.1"));
    }
}
