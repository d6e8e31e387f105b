package dev.scope.it;

import static dev.scope.it.harness.Pom.top;
import static dev.scope.it.harness.TestStatements.FAIL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Framework;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimingsIT extends Scenario {
    private static final String UPDATE = "-Dscope.updateTimings";

    @Test
    void anUpdateKeepsSkippedClassesAndForgetsDeletedOnes() {
        Project project = project(top())
                .tests("CartTest", "GoneTest")
                .test("PriceTest", "Thread.sleep(300);")
                .base();
        project.mvn("test", UPDATE).passed().said("Slowest   ");

        project.delete("src/test/java/shop/GoneTest.java")
                .test("CartTest", FAIL)
                .verifyChanges(UPDATE)
                .failed()
                .ranExactly("CartTest")
                .said("CartTest failed. Scope ran 1 of 2");

        assertThat(project.read(".scope/timings.json"))
                .contains("CartTest", "PriceTest")
                .doesNotContain("GoneTest", scratch.toString());
        assertThat(project.read("target/scope/timings.json"))
                .contains("CartTest", "\"failed\": true")
                .doesNotContain("PriceTest");
        assertThat(project.git("status", "--porcelain")).isEmpty();
    }

    @Test
    void aMissingAndUnwritableFileOnlyWarns() {
        project(top())
                .tests("CartTest")
                .mvn("test", UPDATE, "-Dscope.timings=pom.xml/timings.json")
                .passed()
                .said("so Scope has no timings", "pom.xml/timings.json");
    }

    @Test
    void classesThatFailedOrChangedRunFirstUnlessTheUserSaysOtherwise() {
        String[] names = {"ATest", "BTest", "CTest", "DTest", "ETest"};
        Project project =
                project(top().framework(Framework.JUNIT5)).tests(names).mainSource("Cart", "class %s {}");
        List<String> natural = project.base().mvn("test").passed().ran();
        String failing = natural.get(4);
        String changed = natural.get(2);
        project.test(failing, FAIL).base().editTest(changed).edit("src/main/java/shop/Cart.java", "// edited\n");

        assertThat(project.verifyChanges().failed().ran()).hasSize(5).startsWith(changed);
        assertThat(project.mvn("test", Project.SINCE_BASE).ran()).hasSize(5).startsWith(failing, changed);
        assertThat(project.mvn("test", Project.SINCE_BASE, "-Dsurefire.runOrder=alphabetical")
                        .ran())
                .containsExactly(names);
        assertThat(project.mvn("test", Project.SINCE_BASE, "-Dscope.order=false")
                        .ran())
                .isEqualTo(project.mvn("test", "-Dscope.skip").ran());
    }
}
