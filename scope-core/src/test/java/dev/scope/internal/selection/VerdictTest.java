package dev.scope.internal.selection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.change.Versions;
import dev.scope.internal.reactor.Coverage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {
    private static final String POLICY = Shop.GROUP
            + "<group name='web'><test>**/SubTest.java</test><test>**/ETest.java</test><input>web/</input></group>"
            + "<baseline><test>**/ETest.java</test><input>**/*.md</input></baseline>";

    private Shop shop;

    @BeforeEach
    void createShop(@TempDir Path root) {
        shop = new Shop(root).policy("modules", POLICY);
    }

    @ParameterizedTest
    @CsvSource({
        "modules, ETest,   README.md,                     BASELINE_TEST",
        "modules, DTest,   d/src/test/java/DTest.java,    CHANGED",
        "modules, DbTest,  a/sql/V2.sql,                  GROUP_CHANGED",
        "modules, SubTest, e/src/test/java/ETest.java,    GROUP_CHANGED",
        "modules, SubTest, a/src/test/java/BaseTest.java, REFERS_TO_CHANGED",
        "modules, DbTest,  a/pom.xml,                     REACHED",
        "modules, DbTest,  a/src/main/java/Money.java,    REACHED",
        "modules, DbTest,  d/src/main/java/Zone.java,     GROUP_UNCHANGED",
        "modules, SubTest, a/sql/V2.sql,                  GROUP_UNCHANGED",
        "modules, DTest,   a/pom.xml,                     UNREACHED",
        "modules, BTest,   a/sql/V2.sql,                  BASELINE",
        "modules, ATest,   a/README.md,                   BASELINE",
        "'',      DbTest,  d/src/main/java/Zone.java,     REACHED",
        "'',      DbTest,  d/pom.xml,                     REACHED",
        "'',      DbTest,  README.md,                     GROUP_UNCHANGED",
        "'',      DTest,   README.md,                     BASELINE",
        "footprints, DTest, README.md,                    BASELINE"
    })
    void eachClassIsDecidedByTheFirstRowThatFits(String infer, String testClass, String changed, Rule rule) {
        assertThat(shop.policy(infer, POLICY).rule(testClass, changed)).isEqualTo(rule);
    }

    @Test
    void aDeletedTestClassRunsOnlyWhatNamedIt() {
        shop.source("d/src/test/java/UserTest.java", "class UserTest { String cases = \"GoneTest#cases\"; }")
                .versions(
                        "d/src/test/java/GoneTest.java",
                        new Versions(Optional.of("class GoneTest {}"), Optional.empty()));

        assertThat(shop.running("d/src/test/java/GoneTest.java")).containsExactly("User", "E");
    }

    @Test
    void aChangeThatEscapesThroughAHelperRunsGroupsToo() {
        shop.source("a/src/test/java/Beans.java", "@Configuration class Beans { ATest uses; }");

        assertThat(shop.rule("DbTest", "a/src/test/java/ATest.java")).isEqualTo(Rule.REACHED);
    }

    @Test
    void aNestedCandidateFollowsItsOuterClass() {
        Execution execution = Execution.of("a", "test", List.of("ATest$Inner", "BaseTest$Inner"));

        assertThat(shop.selector("a/src/test/java/ATest.java")
                        .decide(execution, Bearings.NONE)
                        .selected())
                .containsExactly("ATest$Inner");
    }

    @Test
    void aChangedClassFromAnUndeclaredRootRunsWhoeverOwnsItsPath() {
        Execution execution = Execution.of("a", "test", List.of("web.SubTest"));

        assertThat(shop.selector("a/sql/web/SubTest.java")
                        .decide(execution, Bearings.NONE)
                        .selected())
                .containsExactly("web.SubTest");
    }

    @Test
    void aCoverageThresholdRunsAllTestsOfItsModuleOrNone() {
        shop.coverage("a", Coverage.THRESHOLD);
        Execution other = Execution.of("a", "integration", List.of("DbTest"));

        assertThat(shop.running("a/src/test/java/ATest.java")).containsExactly("A", "Base", "Db", "E");
        assertThat(shop.selector("a/src/test/java/ATest.java")
                        .decide(other, Bearings.NONE)
                        .whole())
                .isTrue();
        assertThat(shop.running("d/src/test/java/DTest.java")).containsExactly("D", "E");
    }

    @Test
    void aDeletedTestPutsACoverageThresholdAtRisk() {
        shop.coverage("d", Coverage.THRESHOLD)
                .versions(
                        "d/src/test/java/GoneTest.java",
                        new Versions(Optional.of("class GoneTest {}"), Optional.empty()));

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
        Execution suite = new Execution("c", "suite", List.of("SubTest"), List.of(), Optional.of("it is a suite"));

        ExecutionDecision decision = shop.selector(changed).decide(suite, Bearings.NONE);

        assertThat(decision.whole()).isEqualTo(whole);
        assertThat(decision.skipsAny()).isEqualTo(!whole);
    }
}
