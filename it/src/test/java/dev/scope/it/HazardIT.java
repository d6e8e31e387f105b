package dev.scope.it;

import static java.util.stream.Collectors.joining;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import dev.scope.it.harness.TestStatements;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each hazard has an execution, and so a JVM, of its own. One commit then changes them all. */
class HazardIT extends Scenario {
    @TestFactory
    Stream<DynamicTest> ofCode() {
        return tried(Hazards.OF_CODE);
    }

    @TestFactory
    Stream<DynamicTest> ofStateAndFiles() {
        return tried(Stream.concat(Hazards.OF_STATE.stream(), Hazards.OF_FILES.stream())
                .toList());
    }

    private Stream<DynamicTest> tried(List<Hazard> hazards) {
        String executions = "<execution><id>default-test</id><phase>none</phase></execution>"
                + hazards.stream().map(Hazard::execution).collect(joining());
        Project project = project(Pom.top()
                .mavenPlugin(
                        "surefire",
                        Pom.configuration(TestStatements.ALPHABETICAL + "<argLine>-XX:TieredStopAtLevel=1</argLine>")
                                + Pom.executions(executions)));
        hazards.forEach(hazard -> hazard.setUp(project));
        project.base().mvn("test", "-Dscope.record").passed().didNotSay("Warning");
        hazards.forEach(hazard -> hazard.change(project));

        Build build = project.verifyChanges().passed();

        return hazards.stream().map(hazard -> DynamicTest.dynamicTest(hazard.toString(), () -> hazard.check(build)));
    }
}
