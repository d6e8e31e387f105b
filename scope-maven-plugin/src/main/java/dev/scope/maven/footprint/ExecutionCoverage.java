package dev.scope.maven.footprint;

import static java.util.stream.Collectors.toMap;

import dev.scope.internal.footprint.FootprintSet;
import dev.scope.internal.footprint.RecordedFootprints;
import dev.scope.internal.footprint.coverage.ClassCoverage;
import dev.scope.internal.footprint.coverage.CoverageCarrier;
import dev.scope.internal.footprint.coverage.JacocoFile;
import dev.scope.internal.selection.CoverageLookup;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.FootprintLookup;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.selection.TestExecution;
import dev.scope.internal.selection.Verdict;
import dev.scope.internal.support.Lazy;
import dev.scope.maven.execution.surefire.TestOptions;
import dev.scope.maven.execution.surefire.UnsupportedSurefireException;
import dev.scope.maven.project.settings.BuildOptions;
import dev.scope.maven.project.settings.OutputFolders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Stores the coverage of one execution's classes, and adds that of the skipped ones to JaCoCo's data. */
public final class ExecutionCoverage implements CoverageLookup {
    private static final Logger LOG = LoggerFactory.getLogger(ExecutionCoverage.class);

    private final BuildFootprints footprints;
    private final BuildOptions options;
    private final TestExecution execution;
    private final ExecutionInputs inputs;
    private final Optional<JacocoFile> file;
    private final Lazy<Optional<CoverageCarrier>> carrier;

    /**
     * Prepares the coverage of one execution.
     *
     * @param stored gives the footprints as they were stored before the execution
     */
    public ExecutionCoverage(
            BuildFootprints footprints,
            BuildOptions options,
            TestExecution execution,
            ExecutionInputs inputs,
            Supplier<FootprintSet> stored) {
        this.footprints = footprints;
        this.options = options;
        this.execution = execution;
        this.inputs = inputs;
        this.file = jacocoFile(inputs.reader());
        this.carrier = new Lazy<>(() -> carrierFor(stored.get()));
    }

    /**
     * Returns JaCoCo's data file, unless several JVMs overwrite it. Even a full run then keeps only the last JVM's
     * data.
     */
    private static Optional<JacocoFile> jacocoFile(ExecutionConfigurationReader reader) {
        try {
            return Optional.of(reader)
                    .filter(any -> reader.mojo().measuresCoverage())
                    .flatMap(any -> reader.jvmOptions().jacocoFile())
                    .filter(found -> found.appends() || reader.mojo().options().forks() == TestOptions.Forks.ONE);
        } catch (UnsupportedSurefireException e) {
            return Optional.empty();
        }
    }

    private Optional<CoverageCarrier> carrierFor(FootprintSet stored) {
        BiPredicate<String, ClassCoverage> fits =
                (name, coverage) -> Optional.ofNullable(stored.byClass().get(name))
                        .filter(footprint -> footprint.checksum() == coverage.footprint())
                        .isPresent();
        try {
            return Optional.of(new CoverageCarrier(
                    footprints.coverage().read(execution.id(), fits),
                    fits,
                    inputs.get().classes(),
                    inputs.get().names()));
        } catch (RuntimeException e) {
            warn("cannot be carried over", e);
            return Optional.empty();
        }
    }

    /** Returns JaCoCo's data file, if this execution's coverage is recorded and carried over. */
    Optional<JacocoFile> file() {
        return file.filter(any -> options.carriesCoverage());
    }

    @Override
    public Optional<Map<String, String>> gaps(List<Verdict> verdicts) {
        String module = execution.module();
        if (!options.carriesCoverage()
                || !(footprints.coverage().has(module) || (file.isPresent() && footprints.has(module)))) {
            return Optional.empty();
        }
        Map<String, String> gaps = new HashMap<>(BY_FOOTPRINTS.gaps(verdicts).orElseThrow());
        gaps.putAll(expectedGaps(
                namesOf(verdicts, Rule.FOOTPRINT_HOLDS::equals),
                namesOf(verdicts, Rule::runs),
                Set.copyOf(namesOf(verdicts, Rule.CHANGED::equals))));
        return Optional.of(gaps);
    }

    /**
     * Returns those of the classes in {@code holding} that must be recorded again only for their coverage, given that
     * {@code others} are recorded anyway.
     */
    Set<String> outdatedAmong(Collection<String> holding, Set<String> others) {
        return file().isEmpty()
                ? Set.of()
                : expectedGaps(holding, others, Set.of()).keySet();
    }

    private Map<String, String> expectedGaps(
            Collection<String> skipped, Collection<String> running, Set<String> edited) {
        if (skipped.isEmpty()) {
            return Map.of();
        }
        return file().flatMap(any -> carrier.get())
                .map(ready -> byClass(ready.expectedGaps(keysOf(skipped), running, edited), skipped))
                .orElseGet(() -> skipped.stream().collect(toMap(name -> name, any -> "has no stored coverage")));
    }

    /** Returns the keys under which the coverage of the classes is stored. The classes of a suite share one key. */
    private Collection<String> keysOf(Collection<String> classes) {
        return execution.indivisible().isPresent() ? List.of(FootprintLookup.SUITE) : classes;
    }

    private static Map<String, String> byClass(Map<String, String> gaps, Collection<String> classes) {
        String ofSuite = gaps.get(FootprintLookup.SUITE);
        return ofSuite == null ? gaps : classes.stream().collect(toMap(name -> name, any -> ofSuite));
    }

    private static List<String> namesOf(List<Verdict> verdicts, Predicate<Rule> rules) {
        return verdicts.stream()
                .filter(verdict -> rules.test(verdict.reason().rule()))
                .map(Verdict::testClass)
                .toList();
    }

    /** Stores the coverage that came with new footprints. */
    void store(RecordedFootprints made) {
        if (file().isEmpty() || made.footprints().byClass().isEmpty()) {
            return;
        } else if (made.coverage().byClass().isEmpty()) {
            footprints
                    .notes()
                    .warn("The coverage of " + execution.id().describe() + " was not recorded: a test reset JaCoCo,"
                            + " or this version of JaCoCo counts probes in a way that Scope does not know.");
            return;
        }
        try {
            footprints
                    .coverage()
                    .save(
                            made.coverage(),
                            name -> name.equals(FootprintLookup.SUITE) || inputs.mayHave(name),
                            shardFolder());
        } catch (IOException | RuntimeException e) {
            warn("could not be written", e);
        }
    }

    /**
     * Completes JaCoCo's data, once the selected classes have run.
     *
     * @param carries false in a shard whose data must stay empty, so that JaCoCo checks no threshold there
     */
    public void complete(ExecutionDecision decision, boolean carries) {
        List<String> skipped = decision.decidedBy(Rule.FOOTPRINT_HOLDS);
        try {
            if (carries
                    && !skipped.isEmpty()
                    && file().isPresent()
                    && carrier.get().isPresent()) {
                carry(skipped, file().get(), !decision.selected().isEmpty());
            }
            if (file.isPresent() && shardFolder().isPresent()) {
                footprints
                        .coverage()
                        .saveForMerge(file.get().path(), shardFolder().get());
            }
        } catch (IOException | RuntimeException e) {
            warn("cannot be carried over", e);
        }
    }

    private void carry(List<String> skipped, JacocoFile data, boolean ranTests) throws IOException {
        CoverageCarrier.Carried carried =
                carrier.get().orElseThrow().carry(keysOf(skipped), ranTests ? data.read() : List.of());
        Map<String, String> gaps = byClass(carried.gaps(), skipped);
        if (gaps.size() < skipped.size() || !carried.data().isEmpty()) {
            data.add(carried.data(), ranTests);
        }
        gaps.forEach((name, why) -> LOG.debug("Scope lacks coverage of {}, which {}", name, why));
        skipped.stream()
                .filter(name -> !gaps.containsKey(name))
                .forEach(
                        name -> footprints.coverage().noteCarried(execution.id().key(name)));
    }

    private Optional<Path> shardFolder() {
        return options.mode()
                .shard()
                .map(shard -> BuildFootprints.folderOf(
                        shard,
                        OutputFolders.ofBuild(inputs.reader().event().getSession())
                                .path()));
    }

    private void warn(String what, Exception problem) {
        LOG.debug("Scope failed with coverage", problem);
        footprints.notes().warn("The coverage of " + execution.id().describe() + " " + what + ": " + problem);
    }
}
