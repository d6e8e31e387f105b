package dev.scope.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Clone;
import dev.scope.it.harness.Command;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Builds the committed state of Scope from a clone, and uses it, starting from empty local repositories. */
@Tag("installation")
class InstallationIT extends Scenario {
    private Map<String, String> localRepository(String name) {
        return Map.of("MAVEN_OPTS", "-Dmaven.repo.local=" + scratch.resolve(name));
    }

    private void build(String folder, String... arguments) {
        Clone.of(Maven.TOP, scratch.resolve(folder), List.of());
        List<String> command = new ArrayList<>(List.of(
                Maven.release("3.9.16").executable(),
                "-B",
                "-ntp",
                "-DskipTests",
                "-Dspotless.check.skip",
                "-Dcheckstyle.skip",
                "-pl",
                "scope-maven-plugin",
                "-am"));
        command.addAll(List.of(arguments));
        Command.Result result = Command.start(scratch.resolve(folder), localRepository("builder"), command)
                .finish();
        assertThat(result.exitCode()).as(result.output()).isZero();
    }

    @Test
    void aCloneInstallsAndDeploysReproducibleArtifactsThatSelect() {
        Path deployed = scratch.resolve("deployed");
        build("clone", "deploy", "-DaltDeploymentRepository=files::" + deployed.toUri());
        build("another clone", "verify");
        for (String module : List.of("scope-core", "scope-maven-plugin")) {
            for (String kind : List.of("", "-sources", "-javadoc")) {
                String jar = module + "-" + Maven.VERSION + kind + ".jar";
                assertThat(deployed.resolve("dev/scope/" + module + "/" + Maven.VERSION + "/" + jar))
                        .hasSameBinaryContentAs(scratch.resolve("another clone/" + module + "/target/" + jar));
            }
        }

        Project project = editedCart(Pom.top()).on(Maven.release("3.9.16")).commit();
        localRepository("builder").forEach(project::environment);
        project.mvn("verify", "scope:explain", Project.SINCE_BASE, "-Dmaven.plugin.validation=verbose")
                .passed()
                .ranExactly("CartTest")
                .didNotSay("* dev.scope:scope-maven-plugin");

        localRepository("user").forEach(project::environment);
        project.file(
                        "../settings.xml",
                        "<settings><profiles><profile><id>own</id><pluginRepositories><pluginRepository><id>own</id><url>"
                                + deployed.toUri()
                                + "</url></pluginRepository></pluginRepositories></profile></profiles>"
                                + "<activeProfiles><activeProfile>own</activeProfile></activeProfiles></settings>")
                .mvn("verify", Project.SINCE_BASE, "-gs", "../settings.xml")
                .passed()
                .ranExactly("CartTest");
    }
}
