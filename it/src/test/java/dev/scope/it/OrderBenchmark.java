package dev.scope.it;

import static dev.scope.it.harness.Pom.top;

import dev.scope.it.harness.Pairs;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import dev.scope.it.harness.TestStatements;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What Scope's order gains. Both suites put the class that matters where Surefire alone would run it last. */
class OrderBenchmark extends Scenario {
    private static final int CLASSES = 13;
    private static final String OFF = "-Dscope.order=false";

    private String lastOf(Project project) {
        IntStream.range(0, CLASSES)
                .forEach(i -> project.test("Case" + i + "Test", "Thread.sleep(Long.getLong(\"%s\", 500));"));
        return project.mvn("test", "-Dscope.skip").passed().ran().get(CLASSES - 1);
    }

    @Test
    void unevenClassesOnTwoForks() {
        Project project = project(top());
        String slow = "-D" + lastOf(project) + "=6000";
        project.mvn("test", slow, "-Dscope.updateTimings").passed();

        Pairs.compare(
                "Two forks in Surefire's order",
                        () -> project.mvn("test", slow, "-DforkCount=2", OFF).passed(),
                "Two forks, longest first",
                        () -> project.mvn("test", slow, "-DforkCount=2").passed());
    }

    @Test
    void timeToTheFirstFailure() {
        Project project = project(top().surefire("<skipAfterFailureCount>1</skipAfterFailureCount>"));
        project.test(lastOf(project), TestStatements.FAIL).mvn("test").failed();

        Pairs.compare(
                "To the failure in Surefire's order",
                        () -> project.mvn("test", OFF).failed(),
                "To the failure, last failed first", () -> project.mvn("test").failed());
    }
}
