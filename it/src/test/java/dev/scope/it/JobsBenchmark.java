package dev.scope.it;

import dev.scope.it.harness.LargeProject;
import dev.scope.it.harness.Pairs;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import org.junit.jupiter.api.Test;

/** What the goals that a pipeline waits for cost in a large project. */
class JobsBenchmark extends Scenario {
    @Test
    void jobsAgainstValidate() {
        Project project = LargeProject.fill(project(Pom.top()))
                .policy("<scope infer='modules'><job name='windows'><ignore>docs/</ignore></job></scope>")
                .base()
                .mainSource("Cart", "class Cart {}")
                .commit();
        Pairs.compare(
                "mvn validate", () -> project.mvn("validate").passed(),
                "mvn scope:jobs",
                        () -> project.mvn("scope:jobs", Project.SINCE_BASE)
                                .passed()
                                .said("Scope runs 1 of 1 job"));
    }
}
