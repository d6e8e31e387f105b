package dev.scope.it;

import static dev.scope.it.harness.Pom.module;
import static dev.scope.it.harness.Pom.top;
import static dev.scope.it.harness.Project.SINCE_BASE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import org.junit.jupiter.api.Test;

class GoalIT extends Scenario {
    @Test
    void explainNamesWhatEachPathSelectsWithoutBuildingAnything() {
        Project project = project(top("a", "b", "c"), module("a"), module("b").dependsOn("a"), module("c"))
                .policy("<scope infer='modules'><group name='database'><test>**/DbTest.java</test>"
                        + "<input>b/sql/</input></group></scope>")
                .tests("a/ATest", "b/BTest", "b/DbTest", "c/CTest")
                .base()
                .mainSource("a/Rate", "does not compile")
                .file("b/sql/V2.sql", "select 1;")
                .commit();

        project.mvn("scope:explain", SINCE_BASE)
                .passed()
                .ranExactly()
                .said(
                        "Scope would run 3 of 4 test classes",
                        "a/src/main/java/shop/Rate.java (main code) selects modules a, b",
                        "b/sql/V2.sql (group input) selects group database; the ungrouped tests of module b",
                        "c: shop.CTest is reached by no changed path");

        assertThat(project.git("status", "--porcelain", "--ignored")).isEmpty();
    }

    @Test
    void helpListsTheGoals() {
        project(top()).mvn("scope:help", "-Ddetail").passed().said("scope:explain", "scope.changedSince");
    }
}
