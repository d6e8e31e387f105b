package dev.scope.maven.footprint.module;

import dev.scope.internal.footprint.OutsideInputs;
import dev.scope.internal.footprint.bytecode.OutputDigest;
import dev.scope.internal.footprint.module.Libraries;
import dev.scope.internal.footprint.module.SetUp;
import dev.scope.internal.support.Lazy;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.project.reactor.MavenReactor;
import dev.scope.maven.project.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;

/** The modules of a session as they are now, in the terms of their records. Each part is read once, on demand. */
public final class CurrentModules {
    private static final String CLASSES = "classes";

    private final MavenReactor modules;
    private final SetUpReader reader;
    private final LibraryResolver resolver;
    private final Lazy<OutsideInputs> inputs;
    private final Map<String, SetUp> setUps = new HashMap<>();
    private final Map<String, Libraries> libraries = new HashMap<>();

    public CurrentModules(
            MavenSession session,
            Settings settings,
            MavenReactor modules,
            BuildFootprints footprints,
            ProjectDependenciesResolver resolver) {
        this.modules = modules;
        this.reader = new SetUpReader(session, settings);
        this.resolver = new LibraryResolver(session, modules, resolver);
        this.inputs = new Lazy<>(() -> new OutsideInputs(footprints.locations(), settings.environment()));
    }

    /** Returns a module's set-up. The first call must come before any of its goals has run. */
    public synchronized SetUp setUp(String module) {
        return setUps.computeIfAbsent(module, first -> reader.read(modules.project(module)));
    }

    public synchronized Libraries libraries(String module) {
        return libraries.computeIfAbsent(module, first -> resolver.resolve(modules.project(module)));
    }

    /** Returns whether a module's recorded libraries are still its libraries, given that no tracked POM has changed. */
    public boolean stillHas(String module, Libraries recorded) {
        return recorded.pinned() && recorded.managed().equals(LibraryResolver.digestOfManaged(modules.project(module)));
    }

    public OutsideInputs inputs() {
        return inputs.get();
    }

    /** Returns digests of what a finished module has built, apart from its sources, Javadoc and tests. */
    public Map<String, String> output(String module) throws IOException {
        MavenProject project = modules.project(module);
        Path classes = Path.of(project.getBuild().getOutputDirectory());
        Map<String, String> digests = new TreeMap<>(Map.of(CLASSES, OutputDigest.ofFolder(classes)));
        List<Artifact> artifacts = new ArrayList<>(project.getAttachedArtifacts());
        artifacts.add(project.getArtifact());
        for (Artifact artifact : artifacts) {
            String classifier = Objects.requireNonNullElse(artifact.getClassifier(), "");
            if (artifact.getFile() != null
                    && artifact.getFile().isFile()
                    && !classifier.matches("(test-)?(sources|javadoc)|tests|cyclonedx")
                    && !artifact.getType().matches("pom|asc|.*\\.asc|buildinfo|spdx.*")) {
                digests.put(
                        artifact.getType() + " " + classifier,
                        OutputDigest.ofArtifact(artifact.getFile().toPath(), classes));
            }
        }
        return digests;
    }
}
