package dev.scope.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A Maven project in a git repository of its own, with Scope installed. Each generated test notes its name in a file
 * as it starts, so that a test can assert what really ran, whatever Scope and Surefire report.
 */
public final class Project {
    public static final String SINCE_BASE = "-Dscope.changedSince=base";

    private final Path scratch;
    private final Path root;
    private final Framework framework;
    private final Map<String, String> environment = new HashMap<>(Maven.environment());
    private Maven maven = Maven.CURRENT;
    private boolean ownJvm;

    private Project(Path scratch, String folder, Framework framework) {
        this.scratch = scratch;
        this.root = scratch.resolve(folder);
        this.framework = framework;
        environment.put("RAN", scratch.resolve("ran.txt").toString());
    }

    public Project(Path scratch, Pom top, Pom... modules) {
        this(scratch, "the project", top.framework());
        file(".gitignore", "target/\n");
        file(".mvn/extensions.xml", extensions());
        pom(top);
        Stream.of(modules).forEach(this::pom);
        git("init", "-q", "-b", "main");
    }

    /**
     * Clones the repository into a folder beside this one. The clone has the same Maven, and none of the added
     * variables.
     */
    public Project cloneTo(String folder) {
        git("clone", "-q", ".", "../" + folder);
        return new Project(scratch, folder, framework).on(maven);
    }

    /** Builds from now on as a machine would that has never seen Scope. Other artifacts need no new download. */
    public Project withoutScopeInTheLocalRepository() {
        String option = "-Dmaven.repo.local=" + Maven.repositoryWithoutScope(scratch);
        environment.replaceAll((name, value) -> value.replace(Maven.repositoryOption(), option));
        return this;
    }

    public static String extensions(String... others) {
        return "<extensions><extension>" + Pom.coordinates("dev.scope", "scope-maven-plugin", Maven.VERSION)
                + "</extension>" + String.join("", others) + "</extensions>\n";
    }

    /** Returns a Java statement that adds a name to the list of the tests that ran. */
    public static String note(String nameExpression) {
        return "java.nio.file.Files.write(java.nio.file.Paths.get(System.getenv(\"RAN\")), (" + nameExpression
                + " + \"\\n\").getBytes(), java.nio.file.StandardOpenOption.CREATE,"
                + " java.nio.file.StandardOpenOption.APPEND);";
    }

    public Project on(Maven other) {
        maven = other;
        if (other.home().getFileName().toString().startsWith("apache-maven-4")) {
            // Maven 4 resolves extensions without looking at MAVEN_OPTS.
            environment("MAVEN_ARGS", Maven.repositoryOption());
        }
        return this;
    }

    /** Starts Maven anew for each build. A build needs that if code in Maven's JVM uses the working folder or exits. */
    public Project ownJvm() {
        ownJvm = true;
        return this;
    }

    public Project environment(String name, String value) {
        environment.put(name, value);
        return this;
    }

    public Project pom(Pom pom) {
        return file(pom.isTop() ? "pom.xml" : pom.artifactId() + "/pom.xml", pom.toString());
    }

    public Project policy(String xml) {
        return file(".mvn/scope.xml", xml);
    }

    /** Writes passing test classes, each named as "CartTest" or "module/CartTest". */
    public Project tests(String... names) {
        Stream.of(names).forEach(name -> test(name, ""));
        return this;
    }

    public Project test(String name, String statements) {
        return testSource(name, "public class %s { " + testMethod("runs", statements) + " }");
    }

    public String testMethod(String name, String statements) {
        return "@" + framework.annotation() + " public void " + name + "() throws Exception { "
                + note("getClass().getSimpleName()") + " " + statements + " }";
    }

    /** Writes a test source in the package "shop". In the source, %s stands for the name of the class. */
    public Project testSource(String name, String source) {
        return source("test", name, source);
    }

    public Project mainSource(String name, String source) {
        return source("main", name, source);
    }

    private Project source(String tree, String name, String source) {
        String simpleName = name.substring(name.lastIndexOf('/') + 1);
        return file(sourcePath(tree, name), "package shop;\n" + source.replace("%s", simpleName) + "\n");
    }

    private static String sourcePath(String tree, String name) {
        int split = name.lastIndexOf('/') + 1;
        return name.substring(0, split) + "src/" + tree + "/java/shop/" + name.substring(split) + ".java";
    }

    /** Changes a test source harmlessly. */
    public Project editTest(String name) {
        return edit(sourcePath("test", name), "// edited\n");
    }

    public Project edit(String path, String addition) {
        return file(path, read(path) + addition);
    }

    public Project file(String path, String content) {
        try {
            Files.createDirectories(path(path).getParent());
            Files.writeString(path(path), content);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Copies a folder's files over the project's. */
    public Project copy(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                file(folder.relativize(file).toString(), Files.readString(file));
            }
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Project executable(String path, String content) {
        assertThat(file(path, content).path(path).toFile().setExecutable(true)).isTrue();
        return this;
    }

    public Project delete(String path) {
        assertThat(path(path).toFile().delete()).isTrue();
        return this;
    }

    public String read(String path) {
        try {
            return Files.readString(path(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Path path(String path) {
        return root.resolve(path).normalize();
    }

    /** Commits, and tags the commit "base". */
    public Project base() {
        commit();
        git("tag", "-f", "base");
        return this;
    }

    public Project commit() {
        git("add", "-A");
        git("-c", "user.name=Scope", "-c", "user.email=scope@example.invalid", "commit", "-q", "-m", "Change");
        return this;
    }

    public String git(String... arguments) {
        List<String> command =
                Stream.concat(Stream.of("git"), Stream.of(arguments)).toList();
        Command.Result result = Command.start(root, Map.of(), command).finish();
        assertThat(result.exitCode()).as(result.output()).isZero();
        return result.output().strip();
    }

    /** Commits the changes, and verifies the project since the base. */
    public Build verifyChanges(String... more) {
        return commit().mvn(Stream.concat(Stream.of("verify", SINCE_BASE), Stream.of(more))
                .toArray(String[]::new));
    }

    /** Verifies the changes, and then restores the stored footprints, since a class that fails loses its own. */
    public Build verifyKeepingFootprints() {
        shell("rm -rf ../kept && cp -r .scope ../kept").passed();
        Build build = verifyChanges();
        shell("rm -r .scope && cp -r ../kept .scope").passed();
        return build;
    }

    /** Builds in a daemon, unless the build needs a JVM of its own. */
    public Build mvn(String... arguments) {
        return mvnIn("", arguments);
    }

    /** Builds in another folder, such as a copy of the project. */
    public Build mvnIn(String folder, String... arguments) {
        List<String> all = inBatchMode(arguments);
        if (ownJvm || !maven.equals(Maven.CURRENT) || !hasDefaultMavenSetUp() || !Daemon.suits(environment, all)) {
            return finish(startIn(folder, arguments));
        }
        scratch.resolve("ran.txt").toFile().delete();
        return finished(Daemon.run(root.resolve(folder), environment, all));
    }

    private boolean hasDefaultMavenSetUp() {
        return Files.exists(path(".mvn/extensions.xml"))
                && read(".mvn/extensions.xml").equals(extensions())
                && !Files.exists(path(".mvn/jvm.config"))
                && !Files.exists(path(".mvn/maven.config"));
    }

    private static List<String> inBatchMode(String... arguments) {
        return Stream.concat(Stream.of("-B", "-ntp"), Stream.of(arguments)).toList();
    }

    /** Runs a script in which mvn is this project's Maven. */
    public Build shell(String script) {
        environment.put("PATH", maven.home().resolve("bin") + ":" + System.getenv("PATH"));
        scratch.resolve("ran.txt").toFile().delete();
        return finish(Command.start(root, environment, List.of("bash", "-c", script)));
    }

    public Command start(String... arguments) {
        return startIn("", arguments);
    }

    private Command startIn(String folder, String... arguments) {
        scratch.resolve("ran.txt").toFile().delete();
        List<String> command = new ArrayList<>(List.of(maven.executable()));
        command.addAll(inBatchMode(arguments));
        return Command.start(root.resolve(folder), environment, command);
    }

    public Build finish(Command started) {
        return finished(started.finish());
    }

    private Build finished(Command.Result result) {
        return new Build(this, result.exitCode(), result.output(), ranSoFar());
    }

    public List<String> ranSoFar() {
        return Files.exists(scratch.resolve("ran.txt"))
                ? read("../ran.txt").lines().toList()
                : List.of();
    }
}
