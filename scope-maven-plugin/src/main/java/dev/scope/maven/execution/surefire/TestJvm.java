package dev.scope.maven.execution.surefire;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.MavenProject;

/** The JVMs that an execution starts. */
public final class TestJvm {
    private final PrivateMembers members;

    TestJvm(PrivateMembers members) {
        this.members = members;
    }

    /** Returns the java program that runs the tests, taking toolchains and the {@code jvm} parameter into account. */
    public Path executable() {
        Object jvm = effective();
        Object program = jvm instanceof String
                ? jvm
                : new PrivateMembers(jvm).get("jvmExecutable", Object.class).orElseThrow();
        Path path = Path.of(program.toString());
        return Files.exists(path) ? path : Path.of(program + ".exe");
    }

    boolean runsModules() {
        return members.hasMethod("setupStuff")
                && members.hasMethod("getEffectiveJvm")
                && new PrivateMembers(effective())
                        .get("java9AtLeast", Boolean.class)
                        .orElse(false);
    }

    private Object effective() {
        members.call("setupStuff", Object.class);
        return members.call("getEffectiveJvm", Object.class);
    }

    /** Returns the module's own part of the class path. */
    public List<Path> ownEntries() {
        File tests = members.call("getTestClassesDirectory", File.class);
        File main = members.call(
                members.hasMethod("getMainBuildPath") ? "getMainBuildPath" : "getClassesDirectory", File.class);
        Stream<?> added = members.get("additionalClasspathElements", Object.class).stream()
                .flatMap(all -> all instanceof Object[] array ? Stream.of(array) : ((Collection<?>) all).stream());
        return Stream.concat(
                        Stream.of(tests.getPath(), main.getPath()),
                        added.filter(Objects::nonNull)
                                .flatMap(element -> Stream.of(element.toString().split(","))))
                .map(element -> basedir().resolve(element.strip()).normalize())
                .toList();
    }

    /** Returns the environment variables as the tests see them, given those of Maven. */
    public Map<String, String> variables(Map<String, String> ofMaven) {
        UnaryOperator<String> asStored = name -> File.separatorChar == '/' ? name : name.toUpperCase(Locale.ROOT);
        Map<String, String> variables = new HashMap<>(ofMaven);
        for (String name :
                members.get("excludedEnvironmentVariables", String[].class).orElse(new String[0])) {
            variables.remove(name);
        }
        Map<?, ?> configured = members.get("environmentVariables", Map.class).orElse(Map.of());
        configured.forEach(
                (name, value) -> variables.put(asStored.apply(name.toString()), Objects.toString(value, "")));
        return variables;
    }

    /** Returns the folder in which Surefire keeps the files that it starts a JVM with. */
    public Path tempFolder() {
        return Path.of(members.call("getProject", MavenProject.class).getBuild().getDirectory())
                .resolve(members.get("tempDir", String.class).orElse("surefire"));
    }

    /** Returns whether Surefire may leave the dependency off the class path. In doubt, it may. */
    public boolean mayExclude(Artifact dependency) {
        String scope =
                members.get("classpathDependencyScopeExclude", String.class).orElse("");
        if (!scope.isEmpty()
                && (scope.equals(Artifact.SCOPE_TEST) || !Artifact.SCOPE_TEST.equals(dependency.getScope()))) {
            return true;
        }
        Object patterns =
                members.get("classpathDependencyExcludes", Object.class).orElse(List.of());
        return (patterns instanceof Object[] array ? Stream.of(array) : ((Collection<?>) patterns).stream())
                .map(String::valueOf)
                .anyMatch(pattern -> pattern.matches(".*[!?\\[(].*")
                        || Stream.of(pattern.strip().split("[:*]")).allMatch(dependency.getId()::contains));
    }

    public Path workingFolder() {
        return members.get("workingDirectory", File.class).map(File::toPath).orElseGet(this::basedir);
    }

    private Path basedir() {
        return members.call("getBasedir", File.class).toPath();
    }

    public void forkForEachClass() {
        if (members.hasField("reuseForks")) {
            members.set("reuseForks", false);
        } else {
            members.set("forkMode", "always");
        }
    }
}
