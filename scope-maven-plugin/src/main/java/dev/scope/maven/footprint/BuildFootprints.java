package dev.scope.maven.footprint;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.change.git.GitIndex;
import dev.scope.internal.footprint.FileLocations;
import dev.scope.internal.footprint.FootprintEstimator;
import dev.scope.internal.footprint.FootprintSet;
import dev.scope.internal.footprint.FootprintStore;
import dev.scope.internal.footprint.FootprintUpdate;
import dev.scope.internal.footprint.VolatileFiles;
import dev.scope.internal.footprint.bytecode.ClassPathCache;
import dev.scope.internal.footprint.module.ModuleRecords;
import dev.scope.internal.footprint.module.ModuleRecordsJson;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.policy.FootprintPolicy;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.selection.shard.Shard;
import dev.scope.internal.support.Lazy;
import dev.scope.internal.support.ReadAhead;
import dev.scope.internal.support.json.UnusableFileException;
import dev.scope.maven.execution.surefire.TestMojo;
import dev.scope.maven.project.reactor.MavenReactor;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.StoreTrust;
import dev.scope.maven.project.settings.UsageException;
import dev.scope.maven.selection.BuildAnalysis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.execution.MojoExecutionEvent;

/**
 * The stored footprints and module records of one build's project, usable from any of Maven's threads. A problem with
 * the store becomes a warning.
 */
public final class BuildFootprints {
    /** The end of the name of the folder in which a shard leaves what it recorded. */
    public static final String SHARD_SUFFIX = "-footprints";

    private static final String SHARD_RECORDS = "records";

    private final Settings settings;
    private final FootprintNotes notes = new FootprintNotes();
    private final ClassPathCache classPaths = new ClassPathCache();
    private final FootprintStore store;
    private final Optional<LocalStore> local;
    private final BuildCoverage coverage;
    private final Lazy<UnaryOperator<String>> firstDigests = new Lazy<>(this::digests);
    private final Lazy<Boolean> isTrusted = new Lazy<>(this::checkTrust);
    private final ReadAhead<Path, ModuleRecords> recordFiles = new ReadAhead<>(this::trustedRecords);
    private final Lazy<ModuleRecords> records = new Lazy<>(() -> recordFiles.read(recordFile()));
    private final ReadAhead<ExecutionId, FootprintSet> stored = new ReadAhead<>(this::readNow);
    private final AtomicBoolean hasReadAhead = new AtomicBoolean();
    private final Lazy<FileLocations> locations;
    private final Lazy<Optional<List<String>>> trackedFiles;

    public BuildFootprints(MavenSession session, Settings settings) {
        this(session, settings, Optional.empty());
    }

    /**
     * Creates the footprints of a build.
     *
     * @param ofLocalBuild the analysis of the build if it has {@code scope.local}, and otherwise empty
     */
    public BuildFootprints(MavenSession session, Settings settings, Optional<BuildAnalysis> ofLocalBuild) {
        this.settings = settings;
        this.local = ofLocalBuild.map(analysis -> new LocalStore(settings, analysis, notes, isTrusted));
        this.trackedFiles = new Lazy<>(() -> GitIndex.of(settings.root()).map(GitIndex::paths));
        this.store = new FootprintStore(settings.store().path().resolve(FootprintStore.FOLDER), notes::warn);
        this.coverage = new BuildCoverage(settings, notes, isTrusted, local.isPresent());
        this.locations = new Lazy<>(() -> new FileLocations(
                settings.root(),
                Path.of(System.getProperty("user.home")),
                Path.of(System.getProperty("java.io.tmpdir")),
                session.getAllProjects().stream()
                        .map(project -> ProjectPaths.canonical(
                                Path.of(project.getBuild().getDirectory())))
                        .collect(toSet())));
    }

    private Optional<FootprintStore> trustedStore() {
        return Optional.of(store).filter(any -> Files.exists(store.folder()) && isTrusted.get());
    }

    private boolean checkTrust() {
        Optional<String> distrust = StoreTrust.whyUntrusted(settings);
        distrust.ifPresent(why -> notes.warn("The store of footprints " + why));
        return distrust.isEmpty();
    }

    /** Returns the stored footprints of an execution, or an empty set if git tracks the store. */
    public FootprintSet read(ExecutionId execution) {
        return stored.read(execution);
    }

    /**
     * Starts to read the footprints of an execution on another thread. Only the first call does so: that read is
     * the slow one, as the JVM has yet to load and compile the reader.
     */
    public void readAhead(ExecutionId execution) {
        if (!hasReadAhead.getAndSet(true)) {
            stored.start(execution);
            local.ifPresent(own -> own.readAhead(execution));
        }
    }

    public boolean hasReadAhead() {
        return hasReadAhead.get();
    }

    private FootprintSet readNow(ExecutionId execution) {
        return trustedStore().map(trusted -> trusted.read(execution)).orElse(FootprintSet.empty(execution));
    }

    /** Returns a function from a module to a digest of its stored footprints, which is empty if it has none. */
    public UnaryOperator<String> digests() {
        return trustedStore().map(FootprintStore::digests).orElse(module -> "");
    }

    /** Returns whether a module had any footprints when this build first asked. */
    boolean has(String module) {
        return !firstDigests.get().apply(module).isEmpty();
    }

    Optional<LocalStore> local() {
        return local;
    }

    /** Returns a class that failed in an earlier build with {@code scope.local}, if this is one too. */
    public Optional<String> locallyFailed() {
        return local.flatMap(LocalStore::anyFailure);
    }

    public BuildCoverage coverage() {
        return coverage;
    }

    /** Returns the records of the modules, as they were when this build first asked. */
    public ModuleRecords records() {
        return records.get();
    }

    /** Starts to read the records on another thread. */
    public void readRecordsAhead() {
        recordFiles.start(recordFile());
    }

    private Path recordFile() {
        return settings.store().path().resolve(ModuleRecordsJson.FILE);
    }

    private ModuleRecords trustedRecords(Path file) {
        return Files.exists(file) && isTrusted.get()
                ? readRecords(file).orElse(ModuleRecords.NONE)
                : ModuleRecords.NONE;
    }

    private Optional<ModuleRecords> readRecords(Path file) {
        try {
            return Optional.of(ModuleRecordsJson.read(file));
        } catch (UnusableFileException e) {
            if (e.problem() != UnusableFileException.Problem.MISSING) {
                notes.warn("The file " + ModuleRecordsJson.FILE + " " + e.getMessage() + ", so Scope ignores it.");
            }
            return Optional.empty();
        }
    }

    /** Saves the records in the store, or for the merge in the folder of a shard. */
    public void saveRecords(ModuleRecords made, Optional<Path> shardFolder) throws IOException {
        Path folder = shardFolder.isPresent()
                ? Files.createDirectories(shardFolder.get().resolve(SHARD_RECORDS))
                : settings.store().create();
        ModuleRecordsJson.write(folder.resolve(ModuleRecordsJson.FILE), made);
    }

    public static Path folderOf(Shard shard, Path results) {
        return results.resolve(shard.fileStem() + SHARD_SUFFIX);
    }

    public FileLocations locations() {
        return locations.get();
    }

    public FootprintEstimator estimates(Policy policy) {
        return new FootprintEstimator(
                policy.footprints().inferred() ? trustedStore().stream().flatMap(FootprintStore::all) : Stream.empty(),
                module -> coverage.has(module) && carriesCoverage());
    }

    private boolean carriesCoverage() {
        try {
            return settings.carryCoverage();
        } catch (UsageException refusedByEveryBuild) {
            return false;
        }
    }

    /** Prepares to read what an execution's tests run with. The caller closes the result. */
    public ExecutionInputs inputs(
            MojoExecutionEvent event, TestMojo mojo, MavenReactor modules, FootprintPolicy policy) {
        ExecutionConfigurationReader reader =
                new ExecutionConfigurationReader(event, mojo, settings.environment(), modules);
        return new ExecutionInputs(
                reader,
                classPaths,
                locations,
                () -> new VolatileFiles(policy, settings.root(), trackedFiles, reader.buildFiles()));
    }

    /** Returns whether the store now holds the update. */
    boolean update(FootprintUpdate update) throws IOException {
        if (!update.added().byClass().isEmpty()) {
            settings.store().create();
        }
        return store.update(update);
    }

    /**
     * Saves what a shard recorded among its results instead of in the store, so that all shards decide by the same
     * store.
     */
    boolean saveForMerge(FootprintSet recorded, Path results, Shard shard) {
        return new FootprintStore(folderOf(shard, results), notes::warn)
                .update(new FootprintUpdate(recorded, name -> false));
    }

    /** Stores what the shards recorded, and drops the footprints of the classes that did not pass cleanly. */
    public void merge(List<Path> shardFolders, BuildReport merged) throws IOException {
        List<FootprintSet> recorded = shardFolders.stream()
                .flatMap(folder -> new FootprintStore(folder, notes::warn).all())
                .toList();
        Set<ClassKey> notPassed = FootprintUpdate.notPassedAmong(merged.outcomes());
        for (FootprintUpdate update : FootprintUpdate.ofShards(recorded, notPassed, merged.stillExists())) {
            update(update);
        }
        List<ModuleRecords> parts = shardFolders.stream()
                .flatMap(folder -> readRecords(folder.resolve(SHARD_RECORDS).resolve(ModuleRecordsJson.FILE)).stream())
                .toList();
        if (merged.isGreen() && parts.size() == shardFolders.size()) {
            saveRecords(ModuleRecords.ofShards(parts, notPassed, digests()), Optional.empty());
        }
    }

    public FootprintNotes notes() {
        return notes;
    }
}
