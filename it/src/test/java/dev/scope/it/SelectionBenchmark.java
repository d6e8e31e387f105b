package dev.scope.it;

import static dev.scope.it.harness.Pom.top;
import static dev.scope.it.harness.Project.SINCE_BASE;

import dev.scope.it.harness.Framework;
import dev.scope.it.harness.LargeProject;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pairs;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import org.junit.jupiter.api.Test;

/** What selection costs in a large project where it has almost nothing to run. */
class SelectionBenchmark extends Scenario {
    @Test
    void oneSelectedClassAgainstNamingIt() {
        Project project =
                LargeProject.fill(project(top().framework(Framework.JUNIT5))).delete(".mvn/extensions.xml");
        project.base().editTest("Case7Test").commit();

        Pairs.compare(
                "mvn verify -Dtest=<the class>",
                () -> project.mvn("verify", "-Dtest=Case7Test").passed().ranExactly("Case7Test"),
                "mvn verify with Scope",
                () -> project.mvn("verify", SINCE_BASE, "-Dmaven.ext.class.path=" + Maven.JAR)
                        .passed()
                        .ranExactly("Case7Test"));
    }
}
