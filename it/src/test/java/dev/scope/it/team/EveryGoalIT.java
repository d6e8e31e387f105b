package dev.scope.it.team;

import static dev.scope.it.harness.Pom.top;
import static dev.scope.it.harness.Project.SINCE_BASE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each goal of the installed artifact. A Maven release can hide a class from plugins that another shows. */
class EveryGoalIT extends Scenario {
    private static final String RUN = """
            {"jobs": [{"name": "test", "startedAt": "2026-01-01T10:00:00Z", "completedAt": "2026-01-01T10:01:00Z", "conclusion": "success"}]}""";

    private enum Loading {
        BUNDLED_JAR,
        EXTENSIONS_FILE,
        POM
    }

    @Test
    void everyGoalRunsOnMaven39() {
        runEveryGoal("3.9.16", Loading.BUNDLED_JAR);
    }

    static Stream<Arguments> cells() {
        return Stream.of("3.8.7", "3.9.16", "3.10.3", "4.0.0-rc-4")
                .flatMap(version -> Stream.of(Loading.values()).map(loading -> Arguments.of(version, loading)));
    }

    @Tag("matrix")
    @ParameterizedTest
    @MethodSource("cells")
    void runEveryGoal(String version, Loading loading) {
        Pom pom = loading == Loading.POM
                ? top().plugin(
                                Pom.coordinates("dev.scope", "scope-maven-plugin", Maven.VERSION),
                                "<extensions>true</extensions>")
                : top();
        Project project = project(pom).on(Maven.release(version)).tests("CartTest", "PriceTest");
        if (loading != Loading.EXTENSIONS_FILE) {
            project.file(".mvn/extensions.xml", "<extensions/>");
        }
        project.base().mvn(InitIT.INIT, "-Dscope.workflow=github").passed().said("Wrote .mvn/scope.xml");
        if (loading == Loading.BUNDLED_JAR) {
            project.withoutScopeInTheLocalRepository();
        }
        String store = "-Dscope.store=" + scratch.resolve("store").toUri();
        project.policy("<scope infer='modules'><contract name='junit' artifact='junit:junit' range='[4.13.2]'>"
                + "<test>**/CartTest.java</test></contract></scope>");
        project.base().editTest("CartTest").file("../run.json", RUN);
        project.verifyChanges("-Dscope.record", "-Dscope.shard=1/1").passed().ranExactly("CartTest");

        List<String> goals = List.of(
                "merge",
                "publish",
                "explain",
                "jobs",
                "gate",
                "check",
                "contracts",
                "replay",
                "measure",
                "report",
                "help");
        Build all = project.mvn(Stream.concat(
                                goals.stream().map("scope:"::concat),
                                Stream.of(SINCE_BASE, store, "-Dscope.runs=../run.json"))
                        .toArray(String[]::new))
                .passed()
                .said("Scope published", "Scope would run 1 of 2", "This plugin has " + (goals.size() + 1) + " goals");
        assertThat(all.goalsIn("top")).containsAll(goals);
        project.mvn("scope:explain", SINCE_BASE, store).passed().said("Scope took main's footprints");
    }
}
