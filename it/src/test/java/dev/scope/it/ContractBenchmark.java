package dev.scope.it;

import dev.scope.it.harness.Library;
import dev.scope.it.harness.Pairs;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import org.junit.jupiter.api.Test;

/** A contract of eight releases, whose test waits for two seconds as if for a server. */
class ContractBenchmark extends Scenario {
    @Test
    void fourAtOnceAgainstOne() {
        Library library = new Library(scratch);
        for (int minor = 0; minor < 8; minor++) {
            library.release("Driver", "2." + minor, "");
        }
        Project project = project(Pom.top().with(library.repository()).library(library.dependency("driver", "2.7")))
                .test("DriverTest", "acme.Driver.version(); Thread.sleep(2000);")
                .policy("<scope><contract name='driver' artifact='" + library.group()
                        + ":driver' range='[2,3)'><test>**/*.java</test></contract></scope>")
                .base();

        Pairs.compare("one at once", () -> run(project, 1), "four at once", () -> run(project, 4));
    }

    private static void run(Project project, int atOnce) {
        project.mvn("test-compile", "scope:contracts", "-Dscope.releasesAtOnce=" + atOnce)
                .passed()
                .said("8 releases");
    }
}
