package dev.scope.maven.footprint;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.FileLocations;
import dev.scope.internal.footprint.Footprint;
import dev.scope.internal.footprint.FootprintEstimator;
import dev.scope.internal.footprint.FootprintSet;
import dev.scope.internal.footprint.FootprintStore;
import dev.scope.internal.footprint.bytecode.ClassPathCache;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.NoteTopic;
import dev.scope.internal.report.model.ReportedClass;
import dev.scope.internal.support.text.Words;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.StoreTrust;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.jspecify.annotations.Nullable;

/** The footprints of one build's project, for any of Maven's threads. Whatever is wrong with them is a warning. */
public final class BuildFootprints {
    private static final String FOLDER = "footprints";

    private final Settings settings;
    private final ClassPathCache classPaths = new ClassPathCache();
    private final Set<String> warnings = Collections.synchronizedSet(new LinkedHashSet<>());
    private final Set<String> open = new ConcurrentSkipListSet<>();
    private final AtomicInteger recorded = new AtomicInteger();
    private final AtomicInteger kept = new AtomicInteger();
    private final FootprintStore store;
    private @Nullable Boolean trusted;
    private @Nullable FileLocations locations;

    public BuildFootprints(Settings settings) {
        this.settings = settings;
        this.store = new FootprintStore(settings.store().path().resolve(FOLDER), warnings::add);
    }

    /** Empty if there are none, or git tracks them. */
    synchronized Optional<FootprintStore> trustedStore() {
        if (trusted == null) {
            Optional<String> distrust =
                    Files.exists(store.folder()) ? StoreTrust.whyUntrusted(settings) : Optional.empty();
            distrust.ifPresent(why -> warn("The store of footprints " + why));
            trusted = distrust.isEmpty() && Files.exists(store.folder());
        }
        return trusted ? Optional.of(store) : Optional.empty();
    }

    public FootprintEstimator estimates(Policy policy) {
        return new FootprintEstimator(
                policy.footprints().inferred() ? trustedStore().stream().flatMap(FootprintStore::all) : Stream.empty());
    }

    void update(String module, String execution, Predicate<String> stays, Map<String, Footprint> newer)
            throws IOException {
        if (!newer.isEmpty()) {
            settings.store().create();
        }
        store.update(module, execution, stays, newer);
    }

    /** Where a shard leaves what it recorded, so that all shards decide by the same store. */
    FootprintStore ofShard(Path results) {
        return new FootprintStore(results, warnings::add);
    }

    /** Takes in what the shards recorded, and drops the footprints of the classes that did not pass cleanly. */
    public void merge(List<Path> shardFolders, BuildReport merged) throws IOException {
        Set<ClassKey> unsound = merged.tests().stream()
                .filter(test -> test.result()
                        .filter(result -> !result.outcome().earnsFootprint())
                        .isPresent())
                .map(ReportedClass::key)
                .collect(toSet());
        Predicate<ClassKey> exists = merged.stillExists();
        for (Path folder : shardFolders) {
            for (FootprintSet part : ofShard(folder).all().toList()) {
                update(
                        part.module(),
                        part.execution(),
                        name -> exists.test(new ClassKey(part.module(), part.execution(), name)),
                        part.byClass());
            }
        }
        unsound.stream()
                .map(key -> List.of(key.module(), key.execution()))
                .distinct()
                .forEach(one -> store.update(
                        one.get(0),
                        one.get(1),
                        name -> !unsound.contains(new ClassKey(one.get(0), one.get(1), name)),
                        Map.of()));
    }

    synchronized FileLocations locations(MavenSession session) {
        if (locations == null) {
            locations = new FileLocations(
                    settings.root(),
                    Path.of(System.getProperty("user.home")),
                    Path.of(System.getProperty("java.io.tmpdir")),
                    session.getAllProjects().stream()
                            .map(project -> ProjectPaths.canonical(
                                    Path.of(project.getBuild().getDirectory())))
                            .collect(toSet()));
        }
        return locations;
    }

    ClassPathCache classPaths() {
        return classPaths;
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    void count(int newlyRecorded, int stillHolding) {
        recorded.addAndGet(newlyRecorded);
        kept.addAndGet(stillHolding);
    }

    void noteOpen(String testClass, String why) {
        open.add(testClass + " " + why);
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Adds what there is to say of footprints. */
    public BuildReport annotate(BuildReport report) {
        List<String> counts = recorded.get() + kept.get() == 0
                ? List.of()
                : List.of(Words.count(recorded.get(), "footprint")
                        + (kept.get() == 0 ? "" : "; " + kept.get() + " still held"));
        return report.withWarnings(warnings()).with(NoteTopic.RECORDED, counts).with(NoteTopic.OPEN, List.copyOf(open));
    }
}
