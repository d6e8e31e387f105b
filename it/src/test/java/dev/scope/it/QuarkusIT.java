package dev.scope.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Framework;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import dev.scope.it.harness.TestStatements;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real Quarkus builds. From 3.22 on, Quarkus builds its application before any test class runs. */
@Tag("matrix")
class QuarkusIT extends Scenario {
    private static final String TILL = "@jakarta.enterprise.context.ApplicationScoped public class %s {"
            + " @org.eclipse.microprofile.config.inject.ConfigProperty(name = \"limit\") int limit; int sum;"
            + " @jakarta.annotation.PostConstruct void start() { sum = limit + Fees.fixed(); } public int sum() { return sum; } }";
    private static final String PROPERTIES = "src/main/resources/application.properties";

    @ParameterizedTest
    @ValueSource(strings = {"3.20.1", "3.27.0"})
    void theUsersOfTheApplicationShareItAndPlainClassesStayIndependent(String version) {
        Project project = project(
                        Pom.top()
                                .framework(Framework.JUNIT5)
                                .property("maven.compiler.release", "17")
                                .imports("io.quarkus", "quarkus-bom", version)
                                .library(Pom.dependency("io.quarkus", "quarkus-arc", "", ""))
                                .library(Pom.dependency("io.quarkus", "quarkus-junit5", "", "<scope>test</scope>"))
                                .surefire(
                                        TestStatements.ALPHABETICAL
                                                + "<systemPropertyVariables><java.util.logging.manager>org.jboss.logmanager.LogManager</java.util.logging.manager>"
                                                + "<quarkus.devservices.enabled>false</quarkus.devservices.enabled></systemPropertyVariables>"))
                .on(Maven.release("3.9.16"));
        String user = "@io.quarkus.test.junit.QuarkusTest public class %s { @jakarta.inject.Inject Till till; "
                + project.testMethod("runs", "org.junit.jupiter.api.Assertions.assertEquals(2, till.sum());") + " }";
        String fees = "class %s { static int fixed() { return 1; } }";
        project.mainSource("Till", TILL)
                .mainSource("Fees", fees)
                .file(PROPERTIES, "limit=1")
                .testSource("AppTest", user)
                .testSource("OtherAppTest", user)
                .tests("PlainTest");
        project.base().mvn("test", RECORD).passed().said("3 footprints").didNotSay("  Open  ");

        project.file("README.md", "")
                .environment("RUN_ID", "2")
                .verifyKeepingFootprints()
                .passed()
                .ranExactly();
        project.mainSource("Fees", fees.replace("1", "2"))
                .verifyKeepingFootprints()
                .failed()
                .ranExactly("AppTest", "OtherAppTest");
        project.mainSource("Fees", fees)
                .mainSource("Till", TILL.replace("limit +", "limit -"))
                .verifyKeepingFootprints()
                .failed()
                .ranExactly("AppTest", "OtherAppTest");
        assertThat(project.mainSource("Till", TILL)
                        .environment("LIMIT", "2")
                        .verifyKeepingFootprints()
                        .failed()
                        .ran())
                .contains("AppTest", "OtherAppTest");
    }
}
