package dev.scope.maven.footprint;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.ExecutionConfiguration;
import dev.scope.internal.footprint.FileLocations;
import dev.scope.internal.footprint.Library;
import dev.scope.internal.footprint.bytecode.ClassPath;
import dev.scope.internal.footprint.bytecode.ClassPathCache;
import dev.scope.internal.project.Environment;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.support.files.Digest;
import dev.scope.internal.support.protocol.RecorderSetting;
import dev.scope.maven.execution.surefire.TestMojo;
import dev.scope.maven.project.reactor.MavenReactor;
import dev.scope.maven.project.settings.OutputFolders;
import dev.scope.maven.project.settings.Property;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Reads all that an execution's tests run with, before their JVM starts. */
record ExecutionConfigurationReader(
        MojoExecutionEvent event, TestMojo mojo, Map<String, String> variables, MavenReactor modules) {
    /**
     * Matches the parameters that are no setting of a footprint: they only shape reports or the list of classes, or are
     * covered in another way. Every other parameter is a setting.
     */
    private static final Pattern NEUTRAL =
            Pattern.compile("skip.*|failIf.*|.*[rR]eport.*|summaryFile|printSummary|useFile|trimStackTrace"
                    + "|redirectTestOutputToFile|testFailureIgnore|runOrder.*|tempDir|parallelMavenExecution|.*[cC]lassesDirectory|jvm"
                    + "|additionalClasspathElements|argLine|systemPropertyVariables");

    private static final Pattern CLASS_FILTERS = Pattern.compile("test|(in|ex)cludes(File)?");

    ClassPath classPath(ClassPathCache classPaths) throws IOException {
        Map<Boolean, List<Path>> bySibling = artifacts()
                .collect(Collectors.partitioningBy(
                        modules::contains,
                        mapping(artifact -> artifact.getFile().toPath(), Collectors.toList())));
        return classPaths
                .open(
                        mojo.jvm().ownEntries(),
                        bySibling.getOrDefault(true, List.of()),
                        bySibling.getOrDefault(false, List.of()),
                        mojo.jvm()
                                .executable()
                                .toRealPath()
                                .startsWith(
                                        Path.of(System.getProperty("java.home")).toRealPath()))
                .excluding(artifacts()
                        .filter(mojo.jvm()::mayExclude)
                        .map(artifact -> artifact.getFile().toPath())
                        .collect(toSet()));
    }

    /** Returns the POMs and filter files of the module and of those that it depends on. */
    List<Path> buildFiles() {
        Set<String> used = artifacts()
                .map(artifact -> artifact.getGroupId() + ":" + artifact.getArtifactId())
                .collect(toSet());
        return event.getSession().getAllProjects().stream()
                .filter(project -> project.equals(event.getProject())
                        || used.contains(project.getGroupId() + ":" + project.getArtifactId()))
                .flatMap(project -> Stream.concat(
                        Stream.iterate(project, one -> one != null && one.getFile() != null, MavenProject::getParent)
                                .map(one -> one.getFile().toPath()),
                        project.getBuild().getFilters().stream()
                                .map(project.getBasedir().toPath()::resolve)))
                .toList();
    }

    /** Returns the folders that the recorder must know, apart from the class path. */
    Map<RecorderSetting, List<Path>> recorderFolders(FileLocations locations) {
        return Map.of(
                RecorderSetting.IGNORE,
                        List.of(
                                OutputFolders.of(event.getProject()).path(),
                                mojo.jvm().tempFolder()),
                RecorderSetting.REPOSITORY, List.of(repository(), ProjectPaths.canonical(repository())),
                RecorderSetting.OWN_ARTIFACTS,
                        event.getSession().getAllProjects().stream()
                                .map(project -> repository()
                                        .resolve(project.getGroupId().replace('.', '/'))
                                        .resolve(project.getArtifactId())
                                        .resolve(project.getVersion()))
                                .flatMap(folder -> Stream.of(folder, ProjectPaths.canonical(folder)))
                                .toList(),
                RecorderSetting.TEMP,
                        locations.temp().startsWith(locations.root()) ? List.of() : List.of(locations.temp()));
    }

    private Stream<Artifact> artifacts() {
        return event.getProject().getArtifacts().stream()
                .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath() && artifact.getFile() != null);
    }

    ExecutionConfiguration read() throws IOException {
        Map<String, String> ofTests = mojo.jvm().variables(variables);
        Environment environment = Environment.current(variables);
        Map<String, String> settings = environment.forFootprints(Digest.ofFile(jdkIdentity()));
        settings.put(
                "the test plugin",
                event.getExecution().getVersion()
                        + event.getExecution().getPlugin().getDependencies());
        mojo.indivisible().ifPresent(why -> settings.put("whether the tests run as one suite", why));
        settings.put("the setting argLine", portable(mojo.resolvedArgLine()));
        settings.put("the files that the JVM's options name", jvmOptions().digestOfFiles());
        Map<String, String> properties = new TreeMap<>();
        for (Xpp3Dom parameter : event.getExecution().getConfiguration().getChildren()) {
            add(parameter, settings, properties);
        }
        Set<String> configured = Set.copyOf(properties.keySet());
        event.getSession()
                .getUserProperties()
                .forEach((name, value) -> properties.put(name.toString(), value.toString()));
        // These differ between recording and selecting, and a framework may look up every property that is set.
        properties.keySet().removeIf(Property::isKey);
        return new ExecutionConfiguration(
                settings,
                environment.shownForFootprints(jdkName()),
                libraries(settings),
                ofTests,
                properties,
                configured);
    }

    /** Returns the libraries, and adds a setting for each module. The order of the settings counts too. */
    private List<Library> libraries(Map<String, String> settings) {
        List<Library> libraries = new ArrayList<>();
        int modulesBefore = 0;
        for (Artifact artifact : artifacts().toList()) {
            String name = artifact.getDependencyConflictId().replaceFirst(":jar$", "");
            if (modules.contains(artifact)) {
                settings.put("the module " + name, "");
                modulesBefore++;
            } else {
                libraries.add(new Library(
                        name, artifact.getBaseVersion(), artifact.getFile().toPath(), modulesBefore));
            }
        }
        return libraries;
    }

    private void add(Xpp3Dom parameter, Map<String, String> settings, Map<String, String> properties)
            throws IOException {
        String name = parameter.getName();
        if (name.equals("systemPropertyVariables")) {
            Stream.of(parameter.getChildren()).forEach(property -> properties.put(property.getName(), text(property)));
        }
        if (NEUTRAL.matcher(name).matches()) {
            return;
        }
        String value = text(parameter);
        value = name.endsWith("File") ? contentOf(value) : value;
        // A filter of classes changes nothing for those that it leaves. One of methods does.
        if (!value.isEmpty() && (!CLASS_FILTERS.matcher(name).matches() || value.contains("#"))) {
            settings.put("the setting " + name, portable(value));
        }
    }

    private String text(Xpp3Dom element) {
        try {
            Object value = new PluginParameterExpressionEvaluator(event.getSession(), event.getExecution())
                    .evaluate(element.getValue());
            String own = value instanceof String
                            || value instanceof File
                            || value instanceof Number
                            || value instanceof Boolean
                    ? value.toString()
                    : "";
            return own
                    + Stream.of(element.getChildren())
                            .map(child -> "<" + child.getName() + ">" + text(child) + "</>")
                            .collect(joining());
        } catch (ExpressionEvaluationException e) {
            throw new IllegalStateException(e);
        }
    }

    JvmOptions jvmOptions() {
        return new JvmOptions(
                mojo.resolvedArgLine(),
                mojo.jvm().variables(variables),
                mojo.jvm().workingFolder());
    }

    private String contentOf(String typed) throws IOException {
        File file = new File(typed).isAbsolute()
                ? new File(typed)
                : new File(event.getProject().getBasedir(), typed);
        return file.isFile() ? Files.readString(file.toPath(), StandardCharsets.ISO_8859_1) : "";
    }

    private String portable(String text) {
        return text.replace(repository().toString(), "");
    }

    private Path repository() {
        return event.getSession()
                .getRepositorySession()
                .getLocalRepository()
                .getBasedir()
                .toPath();
    }

    /** Returns the file that identifies the tests' JDK: its {@code release} file, or else the java program itself. */
    Path jdkIdentity() throws IOException {
        Path program = mojo.jvm().executable().toRealPath();
        return Stream.of("../release", "../../release")
                .map(program::resolveSibling)
                .filter(release -> program.resolveSibling("").endsWith("bin") && Files.isRegularFile(release))
                .findFirst()
                .orElse(program);
    }

    private String jdkName() throws IOException {
        Properties release = new Properties();
        if (jdkIdentity().endsWith("release")) {
            try (InputStream in = Files.newInputStream(jdkIdentity())) {
                release.load(in);
            }
        }
        String version =
                release.getProperty("JAVA_RUNTIME_VERSION", release.getProperty("JAVA_VERSION", "an unknown version"));
        return (release.getProperty("IMPLEMENTOR", "") + " " + version)
                .replace("\"", "")
                .strip();
    }
}
