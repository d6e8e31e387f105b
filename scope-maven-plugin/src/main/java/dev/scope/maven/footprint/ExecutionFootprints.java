package dev.scope.maven.footprint;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.bytecode.ClassPath;
import dev.scope.internal.footprint.Footprint;
import dev.scope.internal.footprint.FootprintMaker;
import dev.scope.internal.footprint.Judge;
import dev.scope.internal.footprint.Present;
import dev.scope.internal.policy.Footprinting;
import dev.scope.internal.run.Books;
import dev.scope.internal.run.ClassOutcome;
import dev.scope.internal.selection.Bearing;
import dev.scope.internal.selection.Bearings;
import dev.scope.internal.selection.Execution;
import dev.scope.internal.shard.Shard;
import dev.scope.internal.text.Words;
import dev.scope.internal.trace.Inference;
import dev.scope.internal.trace.Span;
import dev.scope.internal.trace.Usage;
import dev.scope.maven.publish.Publisher;
import dev.scope.maven.publish.ShardFiles;
import dev.scope.maven.settings.Settings;
import dev.scope.maven.settings.TopProject;
import dev.scope.maven.settings.UsageException;
import dev.scope.maven.supervisor.Assignment;
import dev.scope.maven.supervisor.Recording;
import dev.scope.maven.supervisor.Supervision;
import dev.scope.maven.surefire.TestMojo;
import dev.scope.maven.surefire.TestOptions;
import dev.scope.maven.survey.Survey;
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
public final class ExecutionFootprints implements Bearings, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ExecutionFootprints.class);

    private final BuildFootprints build;
    private final ExecutionSetUp setUp;
    private final Settings settings;
    private final Footprinting policy;
    private final Execution execution;
    private final Map<String, Optional<Bearing>> bearings = new HashMap<>();
    private @Nullable Map<String, Footprint> stored;
    private @Nullable Present present;
    private @Nullable Judge judge;
    private Set<String> wanted = Set.of();
    private long start;

    /** Reads nothing yet. */
    public ExecutionFootprints(
            BuildFootprints build,
            MojoExecutionEvent event,
            TestMojo mojo,
            Survey survey,
            Settings settings,
            Execution execution) {
        this.build = build;
        this.setUp = new ExecutionSetUp(event, mojo, settings.environment(), survey.modules());
        this.settings = settings;
        this.policy = survey.impact().policy().footprints();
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

    private Present present() throws IOException {
        if (present == null) {
            ClassPath classPath = setUp.classPath(build.shelf());
            present = new Present(
                    classPath, setUp.read(classPath), build.places(setUp.event().getSession()), policy);
        }
        return present;
    }

    /** Throws if the execution's set-up cannot be read. */
    @Override
    public Optional<Bearing> on(String testClass) {
        return bearings.computeIfAbsent(
                testClass,
                first -> Optional.ofNullable(stored().get(testClass)).map(footprint -> {
                    try {
                        judge = judge == null ? new Judge(present()) : judge;
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                    if (!footprint.open().isEmpty()) {
                        build.noteOpen(testClass, footprint.open());
                    }
                    return judge.on(footprint);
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
                    .filter(name -> isolate || on(name).filter(Bearing::holds).isEmpty())
                    .collect(toSet());
            build.count(0, classes.size() - wanted.size());
        } catch (RuntimeException e) {
            refuse(e);
        }
        return wanted;
    }

    /** Adds the recorder to the mojos, if any class was chosen. */
    public Assignment.Mojos recording(Assignment.Mojos mojos, Path folder) throws UsageException {
        try {
            Assignment.Mojos recorded =
                    wanted.isEmpty() ? mojos : Recording.prepare(mojos, folder, brief(), settings.isolate());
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

    private List<String> brief() throws IOException {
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
    public void conclude(Supervision ran, List<String> classes, Path folder) throws UsageException {
        Books books = ran.outcome().books();
        boolean blamesAll = ran.outcome().unsupervised().isPresent()
                ? !ran.passed()
                : !books.strays().isEmpty() || books.unexplainedLoss().isPresent();
        Set<String> lost = new HashSet<>(blamesAll ? classes : wanted);
        books.classes().stream().filter(one -> !one.status().earnsFootprint()).forEach(one -> lost.add(one.name()));
        ran.outcome().unsupervised().filter(why -> !wanted.isEmpty()).ifPresent(this::refuse);
        try {
            Map<String, Footprint> newer = blamesAll || wanted.isEmpty() ? Map.of() : drawAll(books, folder);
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

    private Map<String, Footprint> drawAll(Books books, Path folder) throws IOException {
        Map<String, Footprint> drawn = new HashMap<>();
        Map<String, List<String>> unrecorded = new TreeMap<>();
        try {
            Inference inference = new Inference(present().program(), execution.candidates(), wanted);
            for (Path trace : Recording.traces(folder)) {
                inference.add(Span.read(trace));
            }
            FootprintMaker maker = new FootprintMaker(present(), start);
            for (ClassOutcome one : earning(books)) {
                Consumer<String> leaveOut = why -> unrecorded
                        .computeIfAbsent(why, first -> new ArrayList<>())
                        .add(one.name());
                draw(one, inference, maker, leaveOut).ifPresent(footprint -> drawn.put(one.name(), footprint));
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

    private List<ClassOutcome> earning(Books books) {
        return books.classes().stream()
                .filter(one -> wanted.contains(one.name()) && one.status().earnsFootprint() && one.attempts() <= 1)
                .toList();
    }

    private static Optional<Footprint> draw(
            ClassOutcome one, Inference inference, FootprintMaker maker, Consumer<String> leaveOut) {
        Optional<Usage> usage = one.run().isPresent() ? inference.of(one.name()) : inference.ofTestless(one.name());
        if (usage.isEmpty() && one.run().isPresent()) {
            leaveOut.accept(inference.whyNot(one.name()));
        }
        try {
            return usage.map(maker::draw);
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
