package dev.scope.it.team;

import static dev.scope.it.harness.Pom.module;
import static dev.scope.it.harness.Pom.top;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import org.junit.jupiter.api.Test;

/** Setting Scope up in a project that does not have it. */
class InitIT extends Scenario {
    static final String INIT = "dev.scope:scope-maven-plugin:" + Maven.VERSION + ":init";

    /** The project ignores jars, and is set up from a module's folder. */
    @Test
    void aCloneBuildsAndSelectsFromAModulesFolderWithoutAnyRepository() {
        Project project = project(top("a"), module("a"))
                .file(".gitignore", "target/\n*.jar\n")
                .file(".gitattributes", "* text eol=lf\n")
                .delete(".mvn/extensions.xml")
                .delete(".mvn")
                .tests("a/CartTest", "a/PriceTest")
                .base();

        project.mvnIn("a", INIT).passed().said("git add --force ../.mvn/scope ../.mvn/maven.config ../.mvn/scope.xml");

        project.base()
                .cloneTo("clone")
                .withoutScopeInTheLocalRepository()
                .editTest("a/CartTest")
                .commit()
                .mvnIn("a", "test", "scope:explain", Project.SINCE_BASE)
                .passed()
                .ranExactly("CartTest")
                .said("Scope would run 1 of 2");
    }

    @Test
    void aTeamsRepositoryMustHaveScopeAndWhatIsThereIsKept() {
        String other = "<extension>" + Pom.coordinates("org.jspecify", "jspecify", "1.0.0") + "</extension>";
        String ours = "<!-- ours -->\r\n<extensions>" + other + "\r\n</extensions>";
        Project project = project(top())
                .file(".mvn/extensions.xml", ours)
                .policy("<scope/><!-- edited -->")
                .file(
                        "../settings.xml",
                        "<settings><profiles><profile><id>own</id><pluginRepositories><pluginRepository><id>own</id><url>"
                                + Maven.REPOSITORY.toUri()
                                + "</url></pluginRepository></pluginRepositories></profile></profiles>"
                                + "<activeProfiles><activeProfile>own</activeProfile></activeProfiles></settings>")
                .base();

        project.mvn(INIT, "-Dscope.install=repository", "-o").failed().said("nobody else could build");
        assertThat(project.read(".mvn/extensions.xml")).isEqualTo(ours);

        project.mvn(INIT, "-Dscope.install=repository", "-s", "../settings.xml")
                .passed()
                .said("Kept .mvn/scope.xml");
        assertThat(project.read(".mvn/extensions.xml"))
                .contains("<!-- ours -->", other, "<artifactId>scope-maven-plugin</artifactId>\r\n");
        assertThat(project.read(".mvn/scope.xml")).endsWith("<!-- edited -->");
        assertThat(project.path(".mvn/scope")).doesNotExist();
    }
}
