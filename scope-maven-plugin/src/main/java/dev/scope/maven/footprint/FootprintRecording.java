package dev.scope.maven.footprint;

import dev.scope.internal.execution.ClassResult;
import dev.scope.internal.execution.Outcome;
import dev.scope.internal.footprint.Footprint;
import dev.scope.internal.footprint.FootprintChecker;
import dev.scope.internal.footprint.FootprintRetention;
import dev.scope.internal.footprint.FootprintSet;
import dev.scope.internal.footprint.RecordedFootprints;
import dev.scope.internal.footprint.RecordingStart;
import dev.scope.internal.footprint.recording.RecorderConfigFile;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.FootprintLookup;
import dev.scope.internal.selection.shard.Shard;
import dev.scope.internal.support.protocol.RecorderSetting;
import dev.scope.internal.support.text.Words;
import dev.scope.maven.execution.supervisor.AgentJars;
import dev.scope.maven.execution.supervisor.MojoSource;
import dev.scope.maven.execution.supervisor.RecorderInstaller;
import dev.scope.maven.execution.supervisor.SupervisionResult;
import dev.scope.maven.execution.surefire.TestOptions;
import dev.scope.maven.project.settings.BuildOptions;
import dev.scope.maven.project.settings.OutputFolders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Renews the footprints of one execution. Every supervised execution has a recording, as a class that fails loses its
 * footprint even when nothing is recorded.
 */
public final class FootprintRecording {
    private static final Logger LOG = LoggerFactory.getLogger(FootprintRecording.class);

    private final BuildFootprints footprints;
    private final BuildOptions options;
    private final ExecutionInputs inputs;
    private final ExecutionDecision decision;
    private final Path attempts;
    private final ExecutionFootprints stored;
    private final FootprintChecker checker;
    private final ExecutionCoverage coverage;
    private final Set<String> lost = new HashSet<>();
    private final Map<String, Footprint> renewed = new HashMap<>();
    private final Set<String> recorded;
    private final Optional<Preparation> preparation;

    /** What the recorder needs, and the classes that get a new footprint if they pass. */
    private record Preparation(Set<String> classes, Path probes, RecordingStart start) {}

    /**
     * Chooses the selected classes that get a new footprint, and prepares the recorder for them.
     *
     * @param attempts the folder in which the execution's attempts keep their files
     */
    public FootprintRecording(
            BuildFootprints footprints,
            BuildOptions options,
            ExecutionInputs inputs,
            ExecutionFootprints stored,
            ExecutionCoverage coverage,
            ExecutionDecision decision,
            Path attempts) {
        this.footprints = footprints;
        this.options = options;
        this.inputs = inputs;
        this.decision = decision;
        this.attempts = attempts;
        this.stored = stored;
        this.checker = stored.checker();
        this.coverage = coverage;
        this.preparation = options.mode().record() ? prepare() : Optional.empty();
        this.recorded = preparation.map(Preparation::classes).orElse(Set.of());
    }

    private Optional<Preparation> prepare() {
        ExecutionConfigurationReader reader = inputs.reader();
        if (reader.mojo().options().forks() == TestOptions.Forks.NONE) {
            warnNotRecorded("its tests run in Maven's own JVM");
            return Optional.empty();
        }
        Optional<String> earlierAgent = reader.jvmOptions().variableWithAnAgent();
        if (earlierAgent.isPresent()) {
            warnNotRecorded(earlierAgent.get() + " starts an agent before the recorder. Move it to argLine");
            return Optional.empty();
        }
        try {
            List<String> selected =
                    isASuite() && decision.whole() ? List.of(FootprintLookup.SUITE) : decision.selected();
            Set<String> outdated =
                    options.isolate() || options.local() ? Set.copyOf(selected) : outdatedAmong(selected);
            footprints.notes().countUnchanged(selected.size() - outdated.size());
            if (outdated.isEmpty()) {
                return Optional.empty();
            }
            Map<RecorderSetting, List<Path>> paths =
                    new HashMap<>(reader.recorderFolders(inputs.get().locations()));
            coverage.file().ifPresent(file -> paths.put(RecorderSetting.COVERAGE, List.of(file.path())));
            RecorderConfigFile.write(attempts, inputs.get().classPath(), paths);
            Path probes = AgentJars.probes(
                    RecorderSetting.fileFor(attempts.toFile()).toPath().resolveSibling(""));
            return Optional.of(new Preparation(outdated, probes, RecordingStart.of(inputs.get())));
        } catch (IOException | RuntimeException e) {
            warnNotRecorded(e);
            return Optional.empty();
        }
    }

    private Set<String> outdatedAmong(List<String> selected) {
        Set<String> outdated = new HashSet<>(checker.outdatedAmong(selected));
        if (coverage.file().isPresent()) {
            Set<String> holding = checker.holdingAmong(
                            isASuite() ? selected : decision.execution().candidates())
                    .keySet();
            Set<String> withGaps = coverage.outdatedAmong(holding, Set.copyOf(outdated));
            selected.stream().filter(withGaps::contains).forEach(outdated::add);
        }
        return outdated;
    }

    private boolean isASuite() {
        return decision.execution().indivisible().isPresent();
    }

    /** Returns the classes that get a new footprint if they pass. */
    public Set<String> classes() {
        return recorded;
    }

    /** Returns mojos whose forks run the recorder, if any class is to be recorded. */
    public MojoSource withRecorder(MojoSource mojos) {
        return preparation
                .map(ready -> RecorderInstaller.install(mojos, ready.probes(), options.isolate()))
                .orElse(mojos);
    }

    /** Returns the footprints of the execution's classes that hold, with what {@link #store} has changed. */
    public Map<String, Footprint> holding() {
        List<String> classes = new ArrayList<>(decision.execution().candidates());
        classes.add(FootprintLookup.SUITE);
        classes.removeIf(name -> lost.contains(name) || lost.contains(FootprintLookup.SUITE));
        Map<String, Footprint> holding = checker.holdingAmong(classes);
        holding.putAll(renewed);
        return holding;
    }

    /** Stores the new footprints, and drops those of the classes that did not pass at the first try. */
    public void store(SupervisionResult run) {
        FootprintRetention retention = isASuite()
                ? FootprintRetention.ofSuite(run.execution(), run.passed(), !recorded.isEmpty())
                : FootprintRetention.after(run.execution(), run.passed(), decision.selected(), recorded);
        run.execution().unsupervised().filter(why -> !recorded.isEmpty()).ifPresent(this::warnNotRecorded);
        List<ClassResult> earned = new ArrayList<>(retention.earned());
        if (options.local() && run.passed() && !isASuite()) {
            // An open footprint keeps a disabled class from starting a JVM again until something changes.
            run.execution().results().with(Outcome.DISABLED).stream()
                    .filter(result -> recorded.contains(result.name()))
                    .forEach(earned::add);
        }
        RecordedFootprints made = create(earned);
        FootprintSet added = made.footprints();
        lost.addAll(retention.lost());
        try {
            if (save(added, retention, run.execution().results().classes())) {
                coverage.store(made);
                renewed.putAll(added.byClass());
                Set<String> named =
                        added.membersOfTheSuite().isEmpty() ? added.byClass().keySet() : Set.of(FootprintLookup.SUITE);
                footprints.notes().countRecorded(named.size());
                footprints.notes().addOpen(() -> added, named);
            }
        } catch (IOException e) {
            warnNotRecorded(e);
        }
    }

    private boolean save(FootprintSet added, FootprintRetention retention, List<ClassResult> results)
            throws IOException {
        Optional<Shard> shard = options.mode().shard();
        if (shard.isPresent()) {
            return footprints.saveForMerge(
                    added,
                    OutputFolders.ofBuild(inputs.reader().event().getSession()).path(),
                    shard.get());
        }
        return stored.save(added, retention, results);
    }

    private RecordedFootprints create(List<ClassResult> earned) {
        if (!earned.isEmpty()) {
            try {
                ExecutionId id = decision.execution().id();
                List<Path> traces = RecorderInstaller.traces(attempts);
                RecordingStart start = preparation.orElseThrow().start();
                RecordedFootprints made = isASuite()
                        ? RecordedFootprints.ofSuite(id, earned, traces, inputs.get(), start)
                        : RecordedFootprints.of(id, earned, traces, inputs.get(), start);
                made.unrecorded()
                        .forEach((why, names) ->
                                footprints.notes().warn("No footprint for " + Words.list(names, 3) + ": " + why));
                return made;
            } catch (IOException | RuntimeException e) {
                warnNotRecorded(e);
            }
        }
        return RecordedFootprints.none(decision.execution().id());
    }

    private void warnNotRecorded(Exception problem) {
        LOG.debug("Scope cannot record", problem);
        warnNotRecorded(String.valueOf(problem.getMessage()));
    }

    private void warnNotRecorded(String why) {
        footprints.notes().warn(decision.execution().id().describe() + " was not recorded: " + why);
    }
}
