package dev.scope.maven.feature.prune;

import static java.util.stream.Collectors.toMap;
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
import dev.scope.internal.support.Lazy;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.footprint.module.CurrentModules;
import dev.scope.maven.project.reactor.MavenReactor;
import dev.scope.maven.selection.BuildAnalysis;
import java.io.IOException;
import java.io.UncheckedIOException;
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
    private final BuildFootprints footprints;
    private final String phase;
    private final Set<String> modules;
    private final Lazy<Stored> stored;
    private final Map<String, RecordStatus> statuses = new HashMap<>();
    private final Map<String, List<String>> testSources = new HashMap<>();

    /**
     * What the store held before the build.
     *
     * @param changedSince the paths that differ from the recorded commit
     * @param digests the digest of each module's footprints, which is empty if it has none
     */
    private record Stored(
            ModuleRecords records, List<ChangedPath> changedSince, boolean pomsChanged, Map<String, String> digests) {}

    /** Must be called before the first goal, which could change what it reads. */
    MavenModuleFacts(
            BuildAnalysis analysis,
            Path root,
            BuildFootprints footprints,
            CurrentModules current,
            Function<String, ModuleGoals> goals,
            String phase) {
        this.impact = analysis.impact();
        this.maven = analysis.modules();
        this.root = root;
        this.current = current;
        this.goals = goals;
        this.footprints = footprints;
        this.phase = phase;
        this.modules =
                impact.reactor().modules().stream().map(ReactorModule::id).collect(toSet());
        this.stored = new Lazy<>(() -> readStore(analysis.checkout().orElseThrow()));
        // A reactor may be planned again during the build. A single module is not, and often needs no record.
        if (modules.size() > 1) {
            modules.forEach(this::record);
        }
    }

    private Stored readStore(CheckoutState checkout) {
        UnaryOperator<String> digests = footprints.digests();
        Impact since = since(footprints.records(), checkout);
        return new Stored(
                since.fallback().isPresent() ? ModuleRecords.NONE : footprints.records(),
                since.paths(),
                Stream.concat(impact.paths().stream(), since.paths().stream())
                        .anyMatch(path ->
                                path.type() == PathType.POM || path.type() == PathType.NAMED_IN_A_POM || path.folder()),
                modules.stream().collect(toMap(module -> module, digests)));
    }

    private Optional<ModuleRecord> recordOf(String module) {
        return stored.get().records().of(module);
    }

    private Impact since(ModuleRecords records, CheckoutState checkout) {
        if (records.byModule().isEmpty()
                || records.commit().equals(impact.base().orElseThrow().commit())) {
            return Impact.unchanged(impact.policy(), impact.reactor());
        }
        try {
            ChangeSet changes = new GitTrees(new Checkout(root))
                    .since(new Base(records.commit(), records.commit()), records.files(), checkout.tree());
            return Impact.of(impact.policy(), impact.reactor(), changes, (base, paths) -> Map.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Libraries libraries(String module) {
        return recordOf(module)
                .map(ModuleRecord::libraries)
                .filter(recorded -> !stored.get().pomsChanged() && current.stillHas(module, recorded))
                .orElseGet(() -> current.libraries(module));
    }

    /** Returns whether a finished module has built what was recorded. */
    boolean hasRecordedOutput(String module) throws IOException {
        Optional<ModuleRecord> recorded =
                recordOf(module).filter(one -> !one.output().isEmpty());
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
                        libraries.links().stream(), recordOf(module).stream().flatMap(ModuleRecord::linksByFiles))
                .filter(link -> modules.contains(link.module()))
                .toList();
    }

    @Override
    public List<String> coverageSources(String module) {
        return maven.coverageSources(module);
    }

    @Override
    public RecordStatus record(String module) {
        return statuses.computeIfAbsent(
                module,
                first -> recordOf(module)
                        .map(recorded -> recorded.status(new ModuleRecord.Current(
                                phase,
                                maven.testsAfter(phase, module),
                                current.setUp(module),
                                () -> libraries(module),
                                stored.get().digests().getOrDefault(module, ""),
                                current.inputs())))
                        .orElse(new RecordStatus.Absent()));
    }

    @Override
    public boolean hasFootprints(String module) {
        return !"".equals(stored.get().digests().get(module));
    }

    @Override
    public List<String> testSources(String module) {
        return testSources.computeIfAbsent(
                module, first -> DiskTestCode.sourcesIn(root, impact.reactor().module(module)));
    }

    @Override
    public List<ChangedPath> changedSinceRecord() {
        return stored.get().changedSince();
    }
}
