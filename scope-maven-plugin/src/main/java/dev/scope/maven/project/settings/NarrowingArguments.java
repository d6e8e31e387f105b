package dev.scope.maven.project.settings;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** The ways, other than Scope, in which a build runs fewer tests than the project has. */
public final class NarrowingArguments {
    private static final List<String> SWITCHES =
            List.of("skipTests", "skipITs", "maven.test.skip", "maven.test.skip.exec");
    private static final List<String> FILTERS = Stream.concat(
                    Stream.of(
                            "test",
                            "it.test",
                            "groups",
                            "excludedGroups",
                            "cucumber.features",
                            "cucumber.filter.tags",
                            "cucumber.filter.name"),
                    Stream.of(
                                    "includes",
                                    "excludes",
                                    "includesFile",
                                    "excludesFile",
                                    "includeJUnit5Engines",
                                    "excludeJUnit5Engines",
                                    "suiteXmlFiles")
                            .flatMap(name -> Stream.of("surefire." + name, "failsafe." + name)))
            .toList();

    private NarrowingArguments() {}

    /** Returns the narrowing arguments, as the user would type them but without their values. */
    public static List<String> arguments(MavenSession session) {
        List<String> found = new ArrayList<>();
        SWITCHES.stream()
                .filter(key -> Boolean.parseBoolean(value(session, key)))
                .forEach(key -> found.add("-D" + key));
        FILTERS.stream().filter(key -> !value(session, key).isEmpty()).forEach(key -> found.add("-D" + key));
        MavenExecutionRequest request = session.getRequest();
        if (!request.getSelectedProjects().isEmpty()
                || !request.getExcludedProjects().isEmpty()) {
            found.add("-pl");
        }
        if (request.getResumeFrom() != null) {
            found.add("-rf");
        }
        if (!request.isRecursive()) {
            found.add("-N");
        }
        return found;
    }

    /**
     * Throws if the build has both a base and a narrowing argument, which could leave out affected tests unnoticed. The
     * user can allow that with {@code scope.allowPartial}.
     */
    public static void refuseUnlessAllowed(MavenSession session, Settings settings) throws UsageException {
        List<String> arguments = arguments(session);
        if (!settings.allowPartial() && settings.hasBase() && !arguments.isEmpty()) {
            throw new UsageException("Scope refuses " + String.join(", ", arguments) + " together with"
                    + " scope.changedSince, as tests that the change affects could be left out unnoticed. Remove "
                    + (arguments.size() == 1 ? "it" : "them")
                    + ", or add -Dscope.allowPartial to accept a run that is marked partial.");
        }
    }

    /** Returns every reason why the run is partial. */
    public static List<String> all(MavenSession session, Path root) {
        List<String> causes = new ArrayList<>(arguments(session));
        if (startsInSubModule(session, root)) {
            causes.add("started in the sub-module " + TopProject.of(session).getArtifactId());
        }
        if (causes.isEmpty()
                && session.getProjects().size() < session.getAllProjects().size()) {
            causes.add("some modules were left out");
        }
        return causes;
    }

    public static boolean isNarrowing(String property) {
        return SWITCHES.contains(property) || FILTERS.contains(property);
    }

    /** Returns whether an argument keeps the given test plugin from running some of its tests. */
    public static boolean filtersTests(MavenSession session, String artifactId) {
        String others = artifactId.contains("surefire") ? "it\\.test|failsafe\\..*" : "test|surefire\\..*";
        return FILTERS.stream().anyMatch(key -> !value(session, key).isEmpty() && !key.matches(others));
    }

    public static boolean startsInSubModule(MavenSession session, Path root) {
        MavenProject top = TopProject.of(session);
        Path folder = top.getBasedir().toPath().normalize();
        if (Files.isDirectory(folder.resolve(".mvn"))) {
            return false;
        }
        boolean parentIsAbove = Optional.ofNullable(top.getParent())
                .map(MavenProject::getBasedir)
                .map(File::toPath)
                .filter(above -> folder.startsWith(above.normalize()) && !folder.equals(above.normalize()))
                .isPresent();
        return parentIsAbove
                || Files.exists(folder.resolveSibling("pom.xml"))
                || (Files.isDirectory(root.resolve(".mvn")) && Files.exists(root.resolve("pom.xml")));
    }

    private static String value(MavenSession session, String key) {
        return session.getUserProperties()
                .getProperty(key, session.getSystemProperties().getProperty(key, ""))
                .strip();
    }
}
