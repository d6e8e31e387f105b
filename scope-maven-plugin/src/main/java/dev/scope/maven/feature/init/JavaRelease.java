package dev.scope.maven.feature.init;

import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Finds the release of Java that a workflow should build a project with. */
public final class JavaRelease {
    private static final List<String> PROPERTIES =
            List.of("maven.compiler.release", "maven.compiler.target", "java.version");

    private JavaRelease() {}

    /** Returns the release that runs Maven now, or a later one that a module is compiled for. */
    public static int of(MavenSession session) {
        return session.getProjects().stream()
                .flatMap(JavaRelease::declaredIn)
                .filter(release -> release != null && release.matches("\\d{2,3}"))
                .mapToInt(Integer::parseInt)
                .reduce(Runtime.version().feature(), Math::max);
    }

    private static Stream<String> declaredIn(MavenProject project) {
        Plugin compiler = project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
        Stream<String> configured = compiler != null && compiler.getConfiguration() instanceof Xpp3Dom parameters
                ? Stream.of("release", "target")
                        .flatMap(name -> Stream.of(parameters.getChildren(name)))
                        .map(element -> element.getValue())
                : Stream.empty();
        return Stream.concat(configured, PROPERTIES.stream().map(project.getProperties()::getProperty));
    }
}
