package dev.scope.it;

import static dev.scope.it.harness.Project.SINCE_BASE;
import static dev.scope.it.harness.Project.note;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Library;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import dev.scope.it.harness.TestStatements;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ContractIT extends Scenario {
    private static final String PING = "public static void ping() {}";
    private Library library;

    @BeforeEach
    void makeRepository() {
        library = new Library(scratch);
    }

    private Project using(String version, String statements, String... otherLibraries) {
        Pom pom = Pom.top().with(library.repository()).library(library.dependency("driver", version));
        List.of(otherLibraries).forEach(pom::library);
        return project(pom)
                .tests("CartTest")
                .testSource(
                        "DriverTest",
                        "public class %s { @org.junit.Test public void runs() throws Exception { " + statements
                                + " } }")
                .policy("<scope>" + contract("driver", "[2.0,3.0)", "") + "</scope>");
    }

    private String contract(String name, String range, String more) {
        return "<contract name='" + name + "' artifact='" + library.group() + ":driver' range='" + range + "' " + more
                + "><test>**/DriverTest.java</test><input>sql/**</input></contract>";
    }

    private static List<String> table(Build build) {
        return build.decision().getAsJsonArray("releases").asList().stream()
                .map(row -> row.getAsJsonObject().get("version").getAsString() + " "
                        + row.getAsJsonObject().get("outcome").getAsString())
                .toList();
    }

    @Test
    void aBaseLeavesOutTheMiddleOfTheRangeUntilAnInputChanges() {
        List.of("1.9", "2.10", "2.0", "2.9", "2.11-rc1", "3.0")
                .forEach(version -> library.release("Driver", version, ""));
        Project project = using("2.9", note("acme.Driver.version()"))
                .base()
                .editTest("CartTest")
                .commit();

        Build ends = project.mvn("test-compile", "scope:contracts", SINCE_BASE)
                .passed()
                .ranExactly("2.0", "2.10");
        assertThat(table(ends)).containsExactly("2.0 passed", "2.9 left-out", "2.10 passed", "2.11-rc1 left-out");
        ends.said("not a stable release", "between the lowest and the highest");
        assertThat(project.read("target/scope/contracts.md")).contains("2.10", "not a stable release");
        assertThat(project.read("target/scope/report.html")).contains("2.11-rc1");

        project.file("sql/schema.sql", "")
                .commit()
                .mvn("-o", "test-compile", "scope:contracts", SINCE_BASE, "-Dscope.releasesAtOnce=1")
                .passed()
                .ranExactly("2.0", "2.9", "2.10");
    }

    @Test
    void eachReleaseBringsItsOwnDependenciesAndSiblings() {
        library.release("Wire", "7", "")
                .release("Wire", "8", "")
                .release("Driver", "2.0", "", library.dependency("wire", "7"))
                .release("Driver", "2.1", "", library.dependency("wire", "8"))
                .release("Pool", "2.0", "")
                .release("Pool", "2.1", "");
        using(
                        "2.1",
                        note("acme.Driver.version() + ' ' + acme.Wire.version() + ' ' + acme.Pool.version()"),
                        library.dependency("pool", "2.1"))
                .policy("<scope>" + contract("driver", "[2,)", "siblings='" + library.group() + ":pool'") + "</scope>")
                .mvn("test-compile", "scope:contracts")
                .passed()
                .ranExactly("2.0 7 2.0", "2.1 8 2.1");
    }

    @Test
    void badReleasesFailWithTheirCausesAndStopNoOther() throws IOException {
        library.release("Driver", "2.0", "")
                .release("Driver", "2.1", PING)
                .release("Driver", "2.2", "public static void ping() { " + TestStatements.HALT + " }")
                .release("Driver", "2.3", PING);
        Files.delete(library.file("driver", "2.1", "jar"));
        Project project = using("2.3", "acme.Driver.ping();" + note("acme.Driver.version()"));

        Build build = project.mvn("test-compile", "scope:contracts", "-Dmaven.test.failure.ignore")
                .failed()
                .ranExactly("2.3");

        assertThat(table(build)).containsExactly("2.0 failed", "2.1 failed", "2.2 failed", "2.3 passed");
        build.said("NoSuchMethodError", "it cannot be resolved");
        assertThat(project.path("target/scope/contracts/driver/2.0/reports/TEST-shop.DriverTest.xml"))
                .content()
                .contains("ping");
    }

    @Test
    void anEmptyRangeAndAContractWithoutTestsBothFail() {
        library.release("Driver", "2.0", "");
        using("2.0", note("1"))
                .policy("<scope>" + contract("future", "[9,)", "")
                        + contract("untested", "[2,)", "").replace("DriverTest", "NoSuchTest") + "</scope>")
                .mvn("test-compile", "scope:contracts")
                .failed()
                .ranExactly()
                .said("no stable release of", "it matches no test");
    }
}
