package dev.scope.internal.selection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.project.reactor.Input;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FootprintVerdictTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            footprints         | holds  | a/pom.xml                    | DbTest   | FOOTPRINT_HOLDS
            footprints         | holds  | a/src/test/java/BaseTest.java | SubTest | FOOTPRINT_HOLDS
            footprints         | holds  | a/sql/V2.sql                 | DbTest   | GROUP_CHANGED
            footprints         | holds  | a/src/test/java/ATest.java   | ATest    | CHANGED
            footprints         | holds  | .mvn/jvm.config              | ATest    | FULL_RUN
            footprints         | holds  | a/pom.xml                    | ETest    | BASELINE_TEST
            modules            | holds  | a/pom.xml                    | ATest    | REACHED
            modules            | broken | d/pom.xml                    | ATest    | UNREACHED
            modules footprints | broken | d/pom.xml                    | DbTest   | FOOTPRINT_CHANGED
            modules footprints | open   | a/pom.xml                    | ATest    | REACHED
            modules footprints | open   | d/pom.xml                    | ATest    | UNREACHED
            modules footprints | open   | a/pom.xml                    | BTest    | FOOTPRINT_HOLDS
            """)
    void footprintsDecideAfterChangedClassesAndGroupsAndBeforeAllElse(
            String infer, String footprint, String changed, String testClass, Rule rule) {
        FootprintStatus status = footprint.equals("broken")
                ? FootprintStatus.changed("Cart", "")
                : FootprintStatus.unchanged("", footprint.equals("open") ? "started a process" : "");
        Shop shop = new Shop(root)
                .policy(
                        infer,
                        Shop.GROUP
                                + "<hermetic><test>**/BTest.java</test></hermetic><baseline><test>**/ETest.java</test></baseline>");

        Selector selector = shop.selector(changed);

        List<ExecutionDecision> decided = selector.decideAll().stream()
                .map(one -> selector.decide(one.execution(), name -> Optional.of(status)))
                .toList();

        assertThat(rulesOf(testClass, decided)).containsExactly(rule);
    }

    @ParameterizedTest
    @CsvSource({
        "a/src/main/java/Cart.java, BTest, FOOTPRINT_HOLDS",
        "a/pom.xml,                 BTest, FOOTPRINT_CHANGED",
        "a/pom.xml,                 DTest, FOOTPRINT_HOLDS",
        "a/rules.txt,               BTest, FOOTPRINT_CHANGED",
        "a/vendor,                  DTest, FOOTPRINT_CHANGED"
    })
    void anEstimateStandsInUnlessOnlyABuildCouldShowTheEffect(String changed, String testClass, Rule rule) {
        List<ExecutionDecision> decided = new Shop(root)
                .input("a", "a/rules.txt", Input.Role.CONFIGURED)
                .folder("a/vendor")
                .decide(FootprintStatus.unchanged("", ""), changed)
                .executions();

        assertThat(rulesOf(testClass, decided)).containsExactly(rule);
    }

    private static Stream<Rule> rulesOf(String testClass, List<ExecutionDecision> decided) {
        return decided.stream()
                .flatMap(one -> one.verdicts().stream())
                .filter(verdict -> verdict.testClass().equals(testClass))
                .map(verdict -> verdict.reason().rule());
    }
}
