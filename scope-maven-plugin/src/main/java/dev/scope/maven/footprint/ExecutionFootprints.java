package dev.scope.maven.footprint;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.execution.ClassResult;
import dev.scope.internal.execution.ExecutionResults;
import dev.scope.internal.footprint.CurrentInputs;
import dev.scope.internal.footprint.Footprint;
import dev.scope.internal.footprint.FootprintChecker;
import dev.scope.internal.footprint.FootprintFactory;
import dev.scope.internal.footprint.bytecode.ClassPath;
import dev.scope.internal.footprint.recording.ClassUsage;
import dev.scope.internal.footprint.recording.TraceAnalysis;
import dev.scope.internal.footprint.recording.TraceSpan;
import dev.scope.internal.project.policy.FootprintPolicy;
import dev.scope.internal.selection.FootprintLookup;
import dev.scope.internal.selection.FootprintStatus;
import dev.scope.internal.selection.TestExecution;
import dev.scope.internal.selection.shard.Shard;
import dev.scope.internal.support.text.Words;
import dev.scope.maven.execution.supervisor.RecorderInstaller;
import dev.scope.maven.execution.supervisor.SupervisionRequest;
import dev.scope.maven.execution.supervisor.SupervisionResult;
import dev.scope.maven.execution.surefire.TestMojo;
import dev.scope.maven.execution.surefire.TestOptions;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.TopProject;
import dev.scope.maven.project.settings.UsageException;
import dev.scope.maven.report.Publisher;
import dev.scope.maven.report.ShardFiles;
import dev.scope.maven.selection.BuildAnalysis;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.maven.execution.MojoExecutionEvent;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The footprints of one execution: asked before its tests, and renewed after them. */
public final class ExecutionFootprints implements FootprintLookup, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ExecutionFootprints.class);

    private final BuildFootprints build;
    private final ExecutionConfigurationReader setUp;
    private final Settings settings;
    private final FootprintPolicy policy;
    private final TestExecution execution;
    private final Map<String, Optional<FootprintStatus>> statuses = new HashMap<>();
    private @Nullable Map<String, Footprint> stored;
    private @Nullable CurrentInputs present;
    private @Nullable FootprintChecker judge;
    private Set<String> wanted = Set.of();
    private long start;

    /** Reads nothing yet. */
    public ExecutionFootprints(
            BuildFootprints build,
            MojoExecutionEvent event,
            TestMojo mojo,
            BuildAnalysis analysis,
            Settings settings,
            TestExecution execution) {
        this.build = build;
        this.setUp = new ExecutionConfigurationReader(event, mojo, settings.environment(), analysis.modules());
        this.settings = settings;
        this.policy = analysis.impact().policy().footprints();
        this.execution = execution;
    }

    private Map<String, Footprint> stored() {
        if (stored == null) {
            stored = build.trustedStore()
                    .map(store ->
                            store.read(execution.module(), execution.name()).byClass())
                    .orElse(Map.of());
        }
        return stored;
    }

    private CurrentInputs present() throws IOException {
        if (present == null) {
            ClassPath classPath = setUp.classPath(build.classPaths());
            present = new CurrentInputs(
                    classPath,
                    setUp.read(classPath),
                    build.locations(setUp.event().getSession()),
                    policy);
        }
        return present;
    }

    /** Throws if the execution's set-up cannot be read. */
    @Override
    public Optional<FootprintStatus> statusOf(String testClass) {
        return statuses.computeIfAbsent(
                testClass,
                first -> Optional.ofNullable(stored().get(testClass)).map(footprint -> {
                    try {
                        judge = judge == null ? new FootprintChecker(present()) : judge;
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                    if (!footprint.open().isEmpty()) {
                        build.noteOpen(testClass, footprint.open());
                    }
                    return judge.check(footprint);
                }));
    }

    /** Chooses the classes that get a new footprint. None unless the user asked for that. */
    public Set<String> choose(List<String> classes) throws UsageException {
        if (!settings.record()) {
            return wanted;
        } else if (execution.indivisible().isPresent() || setUp.mojo().options().forks() == TestOptions.Forks.NONE) {
            refuse(execution.indivisible().orElse("its tests run in Maven's own JVM"));
            return wanted;
        }
        boolean isolate = settings.isolate();
        try {
            wanted = classes.stream()
                    .filter(name -> isolate
                            || statusOf(name)
                                    .filter(FootprintStatus::isUnchanged)
                                    .isEmpty())
                    .collect(toSet());
            build.count(0, classes.size() - wanted.size());
        } catch (RuntimeException e) {
            refuse(e);
        }
        return wanted;
    }

    /** Adds the recorder to the mojos, if any class was chosen. */
    public SupervisionRequest.MojoSource recording(SupervisionRequest.MojoSource mojos, Path folder)
            throws UsageException {
        try {
            SupervisionRequest.MojoSource recorded =
                    wanted.isEmpty() ? mojos : RecorderInstaller.prepare(mojos, folder, config(), settings.isolate());
            start = System.currentTimeMillis();
            return recorded;
        } catch (IOException | RuntimeException e) {
            refuse(e);
            wanted = Set.of();
            return mojos;
        }
    }

    private void refuse(Exception problem) {
        LOG.debug("Scope cannot record", problem);
        refuse(String.valueOf(problem.getMessage()));
    }

    private void refuse(String why) {
        build.warn(execution.name() + " of " + execution.module() + " was not recorded: " + why);
    }

    private List<String> config() throws IOException {
        ClassPath classPath = present().classPath();
        return Stream.of(
                        classPath.classes().stream().map(name -> "class " + name.replace('/', '.')),
                        classPath.entries().stream().map(entry -> "entry " + entry),
                        classPath.libraries().keySet().stream().map(library -> "ignore " + library),
                        Stream.of(
                                "ignore "
                                        + Publisher.folderOf(setUp.event().getProject())
                                                .path(),
                                "ignore " + setUp.mojo().jvm().tempFolder(),
                                "repository " + setUp.repository()))
                .flatMap(lines -> lines)
                .toList();
    }

    /** Stores the new footprints, and drops those of the classes that did not pass at the first try. */
    public void conclude(SupervisionResult ran, List<String> classes, Path folder) throws UsageException {
        ExecutionResults results = ran.execution().results();
        boolean blamesAll = ran.execution().unsupervised().isPresent()
                ? !ran.passed()
                : !results.failuresOutsideClasses().isEmpty()
                        || results.unexplainedLoss().isPresent();
        Set<String> lost = new HashSet<>(blamesAll ? classes : wanted);
        results.classes().stream()
                .filter(one -> !one.outcome().earnsFootprint())
                .forEach(one -> lost.add(one.name()));
        ran.execution().unsupervised().filter(why -> !wanted.isEmpty()).ifPresent(this::refuse);
        try {
            Map<String, Footprint> newer = blamesAll || wanted.isEmpty() ? Map.of() : drawAll(results, folder);
            build.count(newer.size(), 0);
            Optional<Shard> shard = settings.shard();
            if (shard.isPresent()) {
                build.ofShard(ShardFiles.footprints(
                                Publisher.folderOf(TopProject.of(setUp.event().getSession()))
                                        .path(),
                                shard.get()))
                        .update(execution.module(), execution.name(), name -> false, newer);
            } else if (!lost.isEmpty()) {
                build.update(execution.module(), execution.name(), stays(lost), newer);
            }
        } catch (IOException e) {
            refuse(e);
        }
    }

    /** A class that a filter left out is kept, and one that is gone is not. */
    private Predicate<String> stays(Set<String> lost) {
        return name -> !lost.contains(name)
                && (present == null
                        || !present.classPath()
                                .read(name.replace('.', '/') + ClassPath.CLASS)
                                .isEmpty());
    }

    private Map<String, Footprint> drawAll(ExecutionResults results, Path folder) throws IOException {
        Map<String, Footprint> drawn = new HashMap<>();
        Map<String, List<String>> unrecorded = new TreeMap<>();
        try {
            TraceAnalysis analysis = new TraceAnalysis(present().classes(), execution.candidates(), wanted);
            for (Path trace : RecorderInstaller.traces(folder)) {
                analysis.add(TraceSpan.read(trace));
            }
            FootprintFactory factory = new FootprintFactory(present(), start);
            for (ClassResult one : earning(results)) {
                Consumer<String> leaveOut = why -> unrecorded
                        .computeIfAbsent(why, first -> new ArrayList<>())
                        .add(one.name());
                draw(one, analysis, factory, leaveOut).ifPresent(footprint -> drawn.put(one.name(), footprint));
            }
        } catch (RuntimeException e) {
            refuse(e);
            return Map.of();
        }
        unrecorded.forEach((why, names) -> build.warn("No footprint for " + Words.list(names, 3) + ": " + why));
        drawn.forEach((name, footprint) -> {
            if (!footprint.open().isEmpty()) {
                build.noteOpen(name, footprint.open());
            }
        });
        return drawn;
    }

    private List<ClassResult> earning(ExecutionResults results) {
        return results.classes().stream()
                .filter(one -> wanted.contains(one.name()) && one.outcome().earnsFootprint() && one.attempts() <= 1)
                .toList();
    }

    private static Optional<Footprint> draw(
            ClassResult one, TraceAnalysis analysis, FootprintFactory factory, Consumer<String> leaveOut) {
        Optional<ClassUsage> usage =
                one.finalAttempt().isPresent() ? analysis.of(one.name()) : analysis.ofTestless(one.name());
        if (usage.isEmpty() && one.finalAttempt().isPresent()) {
            leaveOut.accept(analysis.whyNoUsage(one.name()));
        }
        try {
            return usage.map(factory::create);
        } catch (UncheckedIOException e) {
            leaveOut.accept(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    @Override
    public void close() throws IOException {
        if (present != null) {
            present.classPath().close();
        }
    }
}
