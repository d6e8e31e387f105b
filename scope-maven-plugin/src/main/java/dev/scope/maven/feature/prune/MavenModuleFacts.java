package dev.scope.maven.feature.prune;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.ChangeSet;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.change.git.Checkout;
import dev.scope.internal.change.git.GitTrees;
import dev.scope.internal.footprint.module.Libraries;
import dev.scope.internal.footprint.module.ModuleRecord;
import dev.scope.internal.footprint.module.ModuleRecords;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.project.reactor.ReactorModule;
import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.PathType;
import dev.scope.internal.selection.plan.ModuleFacts;
import dev.scope.internal.selection.plan.ModuleGoals;
import dev.scope.internal.selection.plan.RecordStatus;
import dev.scope.internal.selection.testcode.DiskTestCode;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.footprint.module.CurrentModules;
import dev.scope.maven.project.reactor.MavenReactor;
import dev.scope.maven.selection.BuildAnalysis;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The facts of a session's modules, from their POMs and their records. Each is read once. */
final class MavenModuleFacts implements ModuleFacts {
    private final Impact impact;
    private final MavenReactor maven;
    private final Path root;
    private final CurrentModules current;
    private final Function<String, ModuleGoals> goals;
    private final ModuleRecords records;
    private final List<ChangedPath> sinceRecord;
    private final boolean pomsChanged;
    private final Set<String> modules;
    private final Map<String, RecordStatus> statuses = new HashMap<>();
    private final Map<String, Boolean> withFootprints = new HashMap<>();
    private final Map<String, List<String>> testSources = new HashMap<>();

    /** Reads all that the build could change, so it must be called before the first goal. */
    MavenModuleFacts(
            BuildAnalysis analysis,
            Path root,
            BuildFootprints footprints,
            CurrentModules current,
            Function<String, ModuleGoals> goals,
            String phase)
            throws IOException {
        this.impact = analysis.impact();
        this.maven = analysis.modules();
        this.root = root;
        this.current = current;
        this.goals = goals;
        UnaryOperator<String> digests = footprints.digests();
        this.modules =
                impact.reactor().modules().stream().map(ReactorModule::id).collect(toSet());
        Impact since = since(footprints.records(), analysis.checkout().orElseThrow());
        this.records = since.fallback().isPresent() ? ModuleRecords.NONE : footprints.records();
        this.sinceRecord = since.paths();
        this.pomsChanged = Stream.concat(impact.paths().stream(), sinceRecord.stream())
                .anyMatch(
                        path -> path.type() == PathType.POM || path.type() == PathType.NAMED_IN_A_POM || path.folder());
        for (String module : modules) {
            String digest = digests.apply(module);
            withFootprints.put(module, !digest.isEmpty());
            records.of(module)
                    .ifPresent(recorded -> statuses.put(
                            module,
                            recorded.status(new ModuleRecord.Current(
                                    phase,
                                    analysis.modules().testsAfter(phase, module),
                                    current.setUp(module),
                                    () -> libraries(module),
                                    digest,
                                    current.inputs()))));
        }
    }

    private Impact since(ModuleRecords stored, CheckoutState checkout) throws IOException {
        if (stored.byModule().isEmpty()
                || stored.commit().equals(impact.base().orElseThrow().commit())) {
            return Impact.unchanged(impact.policy(), impact.reactor());
        }
        ChangeSet changes = new GitTrees(new Checkout(root))
                .since(new Base(stored.commit(), stored.commit()), stored.files(), checkout.tree());
        return Impact.of(impact.policy(), impact.reactor(), changes, (base, paths) -> Map.of());
    }

    private Libraries libraries(String module) {
        return records.of(module)
                .map(ModuleRecord::libraries)
                .filter(recorded -> !pomsChanged && current.stillHas(module, recorded))
                .orElseGet(() -> current.libraries(module));
    }

    /** Returns whether a finished module has built what was recorded. */
    boolean hasRecordedOutput(String module) throws IOException {
        Optional<ModuleRecord> recorded =
                records.of(module).filter(one -> !one.output().isEmpty());
        return recorded.isPresent() && recorded.get().hasOutput(current.output(module));
    }

    @Override
    public ModuleGoals goals(String module) {
        return goals.apply(module);
    }

    /**
     * Returns the links that a module's libraries and recorded files show. If its set-up has changed, its libraries are
     * resolved again, as it may have other dependencies now.
     */
    @Override
    public List<Link> resolvedLinks(String module) {
        Libraries libraries =
                record(module) instanceof RecordStatus.SetUpChanged ? current.libraries(module) : libraries(module);
        return Stream.concat(
                        libraries.links().stream(), records.of(module).stream().flatMap(ModuleRecord::linksByFiles))
                .filter(link -> modules.contains(link.module()))
                .toList();
    }

    @Override
    public List<String> coverageSources(String module) {
        return maven.coverageSources(module);
    }

    @Override
    public RecordStatus record(String module) {
        return statuses.getOrDefault(module, new RecordStatus.Absent());
    }

    @Override
    public boolean hasFootprints(String module) {
        return withFootprints.getOrDefault(module, true);
    }

    @Override
    public List<String> testSources(String module) {
        return testSources.computeIfAbsent(
                module, first -> DiskTestCode.sourcesIn(root, impact.reactor().module(module)));
    }

    @Override
    public List<ChangedPath> changedSinceRecord() {
        return sinceRecord;
    }
}
