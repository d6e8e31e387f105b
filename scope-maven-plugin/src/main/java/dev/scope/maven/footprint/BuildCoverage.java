package dev.scope.maven.footprint;

import dev.scope.internal.footprint.coverage.ClassCoverage;
import dev.scope.internal.footprint.coverage.CoverageSet;
import dev.scope.internal.footprint.coverage.CoverageStore;
import dev.scope.internal.footprint.coverage.JacocoFile;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.support.Lazy;
import dev.scope.internal.support.files.FolderLock;
import dev.scope.maven.project.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The stored coverage of one build's project, and what the build has carried over. Any of Maven's threads can use it.
 */
public final class BuildCoverage {
    /** The folder in a shard's results that holds copies of JaCoCo's files, under their project paths. */
    private static final String SHARD_DATA = "jacoco";

    private static final String DATA_SUFFIX = ".exec";

    private final Settings settings;
    private final FootprintNotes notes;
    private final Supplier<Boolean> isTrusted;
    private final CoverageStore store;
    private final Optional<CoverageStore> local;
    private final Lazy<Predicate<String>> stored;
    private final Set<ClassKey> carried = ConcurrentHashMap.newKeySet();

    BuildCoverage(Settings settings, FootprintNotes notes, Supplier<Boolean> isTrusted, boolean isLocal) {
        this.settings = settings;
        this.notes = notes;
        this.isTrusted = isTrusted;
        this.store = new CoverageStore(settings.store().path().resolve(CoverageStore.FOLDER), notes::warn);
        this.local = Optional.of(
                        settings.store().path().resolve(LocalStore.FOLDER).resolve(CoverageStore.FOLDER))
                .filter(any -> isLocal)
                .map(folder -> new CoverageStore(folder, notes::warn));
        this.stored =
                new Lazy<>(() -> local.stream().map(CoverageStore::modules).reduce(store.modules(), Predicate::or));
    }

    /** Returns whether any coverage was stored for a module when this build first asked. */
    boolean has(String module) {
        return stored.get().test(module) && isTrusted.get();
    }

    /**
     * Returns an execution's stored coverage. With {@code scope.local}, a class's locally recorded coverage replaces
     * main's if {@code fits} accepts it.
     */
    CoverageSet read(ExecutionId execution, BiPredicate<String, ClassCoverage> fits) {
        if (!has(execution.module())) {
            return CoverageSet.empty(execution);
        }
        CoverageSet ofMain = store.read(execution);
        return local.map(folder -> folder.read(execution))
                .filter(own -> !own.byClass().isEmpty())
                .map(own -> ofMain.withSomeOf(
                        own,
                        name -> Optional.ofNullable(own.byClass().get(name))
                                .filter(coverage -> fits.test(name, coverage))
                                .isPresent()))
                .orElse(ofMain);
    }

    /** Saves coverage in the store, or for the merge in the folder of a shard. */
    void save(CoverageSet added, Predicate<String> kept, Optional<Path> shardFolder) throws IOException {
        if (shardFolder.isPresent()) {
            new CoverageStore(shardFolder.get().resolve(CoverageStore.FOLDER), notes::warn).update(added, kept);
        } else {
            FolderLock.holding(settings.store(), () -> local.orElse(store).update(added, kept));
        }
    }

    void noteCarried(ClassKey testClass) {
        carried.add(testClass);
    }

    /** Returns the skipped classes whose coverage this build has carried over in full. */
    public Set<ClassKey> carried() {
        return Set.copyOf(carried);
    }

    /** Copies JaCoCo's data to the results of a shard. */
    void saveForMerge(Path data, Path shardFolder) throws IOException {
        String path = ProjectPaths.of(settings.root(), ProjectPaths.canonical(data));
        if (!ProjectPaths.canonical(data).startsWith(settings.root()) || !path.endsWith(DATA_SUFFIX)) {
            notes.warn("scope:merge will not join JaCoCo's data in " + data
                    + ". It takes only files of the project whose names end in " + DATA_SUFFIX + ".");
        } else if (Files.exists(data)) {
            Path copy = shardFolder.resolve(SHARD_DATA).resolve(path);
            Files.createDirectories(copy.resolveSibling(""));
            Files.copy(data, copy, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /**
     * Stores the coverage that the shards recorded, and joins JaCoCo's data. Returns the report without its notes of
     * partial coverage for the modules that are now complete.
     */
    public BuildReport merge(List<Path> shardFolders, BuildReport merged) throws IOException {
        Predicate<ClassKey> exists = merged.stillExists();
        Map<Path, List<Path>> copiesByFile = new TreeMap<>();
        for (Path shard : shardFolders) {
            for (CoverageSet part : new CoverageStore(shard.resolve(CoverageStore.FOLDER), notes::warn)
                    .all()
                    .toList()) {
                save(part, name -> exists.test(part.execution().key(name)), Optional.empty());
            }
            Path copies = shard.resolve(SHARD_DATA);
            try (Stream<Path> files = Files.isDirectory(copies) ? Files.walk(copies) : Stream.empty()) {
                files.filter(file ->
                                Files.isRegularFile(file) && file.toString().endsWith(DATA_SUFFIX))
                        .forEach(file -> copiesByFile
                                .computeIfAbsent(copies.relativize(file), first -> new ArrayList<>())
                                .add(file));
            }
        }
        for (Map.Entry<Path, List<Path>> file : copiesByFile.entrySet()) {
            try {
                JacocoFile.join(file.getValue(), settings.root().resolve(file.getKey()));
            } catch (IOException | IllegalStateException e) {
                notes.warn("The shards' copies of " + file.getKey() + " cannot be joined: " + e.getMessage());
                return merged;
            }
        }
        return copiesByFile.isEmpty() ? merged : merged.withCoverageCarried(Set.of());
    }
}
