package dev.scope.it;

import dev.scope.it.harness.LargeProject;
import dev.scope.it.harness.Pairs;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import org.junit.jupiter.api.Test;

/** What the gate adds to validate, with valid evidence, among 20,000 files. */
class GateBenchmark extends Scenario {
    @Test
    void gateAgainstValidate() {
        Project project = LargeProject.fill(project(Pom.top())).base().editTest("Case1Test");
        project.verifyChanges().passed();

        Pairs.compare(
                "validate", () -> project.mvn("validate").passed(),
                "validate scope:gate",
                        () -> project.mvn("validate", "scope:gate", Project.SINCE_BASE)
                                .passed());
    }
}
