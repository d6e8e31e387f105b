package dev.scope.maven.execution.surefire;

import dev.scope.internal.project.reactor.TestPlugin;
import dev.scope.internal.selection.dependency.CompiledTests;
import dev.scope.internal.support.files.Digest;
import dev.scope.internal.support.files.OutputFolder;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.Mojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.project.MavenProject;

/** A configured {@code surefire:test} or {@code failsafe:integration-test}. */
public final class TestMojo {
    private static final String CLASS_FILTER = "includedExcludedTests";

    private static final String TEST_CLASSES = "testClassesDirectory";
    private static final Pattern LATE_PROPERTY = Pattern.compile("@\\{([^}]+)}");

    private final Mojo mojo;
    private final PrivateMembers members;

    public TestMojo(Mojo mojo) {
        this.mojo = mojo;
        this.members = new PrivateMembers(mojo);
    }

    public static boolean isRunBy(MojoExecution execution) {
        return TestPlugin.withKey(execution.getPlugin().getKey())
                .filter(plugin -> plugin.goal().equals(execution.getGoal()))
                .isPresent();
    }

    public boolean isSkipped() {
        return members.call("isSkipExecution", Boolean.class);
    }

    /** Returns the classes that the mojo would run, by Surefire's own scan. */
    public List<String> scan() {
        String scan = members.hasMethod("scanForTestClasses") ? "scanForTestClasses" : "scanDirectories";
        PrivateMembers result = new PrivateMembers(members.call(scan, Object.class));
        List<?> names = result.get("classes", List.class)
                .or(() -> result.get("files", List.class))
                .orElseThrow(() -> new UnsupportedSurefireException("its scan gives no list of classes"));
        return names.stream().map(String::valueOf).toList();
    }

    /** Reads the class files of the scanned classes, with the dependencies that Maven has resolved for the tests. */
    public CompiledTests inspect(List<String> scanned) {
        MavenProject project = members.call("getProject", MavenProject.class);
        List<Path> classPath = Stream.concat(
                        jvm().ownEntries().stream(),
                        project.getArtifacts().stream()
                                .map(Artifact::getFile)
                                .filter(Objects::nonNull)
                                .map(File::toPath))
                .toList();
        boolean usesTestNg = project.getArtifacts().stream()
                .anyMatch(artifact -> artifact.getArtifactId().contains("testng"));
        boolean filtersGroups = Stream.of("groups", "excludedGroups")
                .flatMap(field -> members.get(field, String.class).stream())
                .anyMatch(groups -> !groups.isBlank());
        return CompiledTests.read(scanned, classPath, usesTestNg, filtersGroups);
    }

    /** Returns why a list of classes cannot decide what this mojo runs, or empty if it can. */
    public Optional<String> indivisible() {
        boolean hasSuites = members.get("suiteXmlFiles", File[].class)
                        .map(files -> files.length)
                        .orElse(0)
                > 0;
        // Surefire 3.6.0 keeps the parameter, but has no getter for it and ignores it. Later versions refuse it.
        if (hasSuites
                && members.hasMethod("getSuiteXmlFiles")
                && members.get("test", String.class).isEmpty()) {
            return Optional.of("it runs suiteXmlFiles");
        }
        boolean hasFeatures = Stream.of("systemPropertyVariables", "systemProperties", "properties", "argLine")
                .flatMap(field -> members.get(field, Object.class).stream())
                .anyMatch(value -> value.toString().contains("cucumber.features"));
        return hasFeatures ? Optional.of("it sets cucumber.features") : Optional.empty();
    }

    /** Makes the mojo run exactly the given classes among its candidates, and confirms that by scanning again. */
    public void narrow(Collection<String> candidates, Collection<String> classes) {
        Set<String> files =
                classes.stream().map(name -> name.replace('.', '/') + ".class").collect(Collectors.toSet());
        if (members.hasField(CLASS_FILTER)) {
            members.set(CLASS_FILTER, ExactFilter.accepting(members.typeOf(CLASS_FILTER), files));
        } else {
            members.set("includes", new ArrayList<>(files));
            members.setIfPresent("includesFile", null);
        }
        if (!Set.copyOf(scan()).equals(Set.copyOf(classes))) {
            throw new UnsupportedSurefireException("it does not keep to an exact list of classes");
        }
        // What is left may be abstract or filtered out by tags, although the execution as a whole has tests.
        members.set("failIfNoTests", false);
        members.setIfPresent("failIfNoSpecifiedTests", false);
        keepPackagesOpen(candidates);
    }

    /**
     * Opens the packages of all candidates when tests run on the module path. Surefire opens only the packages of the
     * listed classes, but those may extend classes in other packages.
     */
    private void keepPackagesOpen(Collection<String> candidates) {
        Optional<Path> descriptor = members.get("classesDirectory", File.class)
                .filter(File::isDirectory)
                .or(() -> members.get("defaultClassesDirectory", File.class))
                .map(folder -> folder.toPath().resolve("module-info.class"))
                .filter(Files::exists);
        if (descriptor.isEmpty() || !members.get("useModulePath", Boolean.class).orElse(true) || !jvm().runsModules()) {
            return;
        }
        try (InputStream in = Files.newInputStream(descriptor.get())) {
            String module = ModuleDescriptor.read(in).name();
            Set<String> options = new TreeSet<>();
            candidates.stream()
                    .filter(name -> name.contains("."))
                    .map(name -> name.substring(0, name.lastIndexOf('.')))
                    .forEach(name -> options.add("--add-opens=" + module + "/" + name + "=ALL-UNNAMED"));
            // The options go in a file, as they can exceed the length of a command on Windows.
            Path file = Files.createDirectories(jvm().tempFolder().resolveSibling("scope"))
                    .resolve("opens-" + Digest.of(options) + ".txt");
            OutputFolder.writeAtomically(file, String.join("\n", options));
            appendToArgLine("\"@" + file + "\"");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public TestJvm jvm() {
        return new TestJvm(members);
    }

    /** Starts an agent before those of the project, so that it sees what they read. */
    public void startAgentFirst(Path jar, String argument) {
        String others = members.get("argLine", String.class).orElse("");
        members.set("argLine", ("\"-javaagent:" + jar + "=" + argument + "\" " + others).strip());
    }

    public void appendToArgLine(String options) {
        members.set("argLine", (members.get("argLine", String.class).orElse("") + " " + options).strip());
    }

    /** Returns Failsafe's summary file, or empty for Surefire. */
    public Optional<Path> summaryFile() {
        return members.get("summaryFile", File.class).map(file -> file.toPath().normalize());
    }

    public TestOptions options() {
        return TestOptions.of(members);
    }

    /**
     * Returns Surefire's checksum of the configuration. Of two executions with equal checksums, Surefire runs only the
     * first.
     */
    public String checksum() {
        return members.call("getConfigChecksum", String.class);
    }

    /** Makes the mojo run its classes in this order, unless a scan shows that other classes would then run. */
    public void order(List<String> classes) {
        File folder = members.call("getTestClassesDirectory", File.class);
        members.set(TEST_CLASSES, new OrderedFolder(folder, classes));
        if (!Set.copyOf(scan()).equals(Set.copyOf(classes))) {
            members.set(TEST_CLASSES, folder);
        }
    }

    public void reportTo(Path folder) {
        members.set("reportsDirectory", folder.toFile());
    }

    /**
     * Configures the mojo to run beside other copies: in one fork of its own, with its own files, and with every
     * failure counting.
     */
    public void isolate(Path reports, Path log) {
        reportTo(reports);
        members.setIfPresent("tempDir", "surefire-" + UUID.randomUUID());
        members.setIfPresent("forkCount", "1");
        members.setIfPresent("forkMode", "once");
        members.setIfPresent("suiteXmlFiles", new File[0]);
        members.set("test", null);
        Stream.of("skip", "skipTests", "skipITs", "skipExec", "testFailureIgnore")
                .forEach(flag -> members.setIfPresent(flag, false));
        members.set("redirectTestOutputToFile", true);
        MojoSilencer.redirectLog(mojo, line -> {
            try {
                Files.writeString(log, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    public void limitForks(int seconds) {
        members.set("forkedProcessTimeoutInSeconds", seconds);
    }

    public boolean measuresCoverage() {
        return resolvedArgLine().contains("jacoco");
    }

    /** Keeps JaCoCo from overwriting the data of earlier attempts. */
    public void appendCoverage() {
        if (measuresCoverage()) {
            members.set("argLine", resolvedArgLine().replaceAll("(?<=[=,])append=false", "append=true"));
        }
    }

    public String resolvedArgLine() {
        Properties late =
                members.call("getProject", MavenProject.class).getModel().getProperties();
        return LATE_PROPERTY
                .matcher(members.get("argLine", String.class).orElse(""))
                .replaceAll(found -> Matcher.quoteReplacement(late.getProperty(found.group(1), found.group())));
    }

    /**
     * Runs the mojo, and returns its verdict instead of failing the build. Failsafe writes its summary to the given
     * file.
     */
    public SurefireResult call(Path summary) throws IOException {
        members.setIfPresent("summaryFile", summary.toFile());
        try {
            execute();
            return new SurefireResult(Optional.empty(), FailsafeSummary.read(summary));
        } catch (MojoExecutionException e) {
            return new SurefireResult(Optional.of(e), FailsafeSummary.EMPTY);
        } catch (RuntimeException e) {
            // This is how Surefire 2.12 reports a lost fork.
            return new SurefireResult(
                    Optional.of(new MojoExecutionException(String.valueOf(e.getMessage()), e)), FailsafeSummary.EMPTY);
        }
    }

    public void execute() throws MojoExecutionException {
        try {
            mojo.execute();
        } catch (MojoFailureException e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
    }

    public void silence() {
        MojoSilencer.silence(mojo);
    }

    /** Gives a silenced mojo its configured parameters back, which the build cache extension reads afterwards. */
    public void restore() {
        MojoSilencer.restore(mojo);
    }
}
