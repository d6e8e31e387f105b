package dev.scope.maven.footprint.module;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.change.git.Checkout;
import dev.scope.internal.change.git.GitTrees;
import dev.scope.internal.footprint.Footprint;
import dev.scope.internal.footprint.Subject;
import dev.scope.internal.footprint.module.ModuleRecord;
import dev.scope.internal.footprint.module.ModuleRecords;
import dev.scope.internal.footprint.module.Placeholders;
import dev.scope.internal.footprint.module.SetUp;
import dev.scope.internal.footprint.module.TestsRecord;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.selection.TestExecution;
import dev.scope.internal.selection.plan.Action;
import dev.scope.internal.selection.plan.ModulePlan;
import dev.scope.internal.selection.plan.Phases;
import dev.scope.internal.selection.plan.PlanReason;
import dev.scope.internal.selection.shard.Shard;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.project.reactor.DeclaredTests;
import dev.scope.maven.project.settings.OutputFolders;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.selection.BuildAnalysis;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.maven.execution.BuildSuccess;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Records each module that passes in a recording build, from any of Maven's threads. A problem becomes a warning. */
public final class ModuleRecorder {
    private static final Logger LOG = LoggerFactory.getLogger(ModuleRecorder.class);

    private final MavenSession session;
    private final Settings settings;
    private final BuildAnalysis analysis;
    private final BuildFootprints footprints;
    private final CurrentModules current;
    private final String phase;
    private final Map<ExecutionId, TestsRecord> tests = new ConcurrentHashMap<>();
    private final Set<ExecutionId> started = ConcurrentHashMap.newKeySet();
    private final Set<String> unproven = ConcurrentHashMap.newKeySet();

    private ModuleRecorder(
            MavenSession session,
            Settings settings,
            BuildAnalysis analysis,
            BuildFootprints footprints,
            CurrentModules current,
            String phase) {
        this.session = session;
        this.settings = settings;
        this.analysis = analysis;
        this.footprints = footprints;
        this.current = current;
        this.phase = phase;
    }

    /** Returns a recorder, unless the build is partial, runs no phase, or is not of a clean checkout. */
    public static Optional<ModuleRecorder> start(
            MavenSession session,
            Settings settings,
            BuildAnalysis analysis,
            BuildFootprints footprints,
            CurrentModules current) {
        Optional<ModuleRecorder> recorder = Phases.lastOf(session.getGoals())
                .filter(any -> analysis.partialBecause().isEmpty()
                        && analysis.checkout().filter(CheckoutState::isClean).isPresent())
                .map(phase -> new ModuleRecorder(session, settings, analysis, footprints, current, phase));
        try {
            recorder.ifPresent(any -> session.getProjects()
                    .forEach(project -> current.setUp(analysis.modules().id(project))));
            return recorder;
        } catch (RuntimeException | LinkageError e) {
            warn(footprints, "The modules", e);
            return Optional.empty();
        }
    }

    /**
     * Notes a test execution that passed.
     *
     * @param holding gives the footprints that hold now, by their classes
     * @param jdk gives the file that identifies the tests' JDK, unless that is Maven's
     */
    public void passed(
            TestExecution execution, Supplier<Map<String, Footprint>> holding, Supplier<Optional<Path>> jdk) {
        try {
            Map<String, Footprint> byClass = holding.get();
            Map<Subject, String> inputs = current.inputs().in(byClass.values());
            if (!byClass.isEmpty()) {
                jdk.get().ifPresent(file -> inputs.putAll(current.inputs().ofFile(file)));
            }
            Set<Path> folders = current.inputs().buildFoldersIn(byClass.values());
            tests.put(
                    execution.id(),
                    new TestsRecord(
                            execution.id(),
                            execution.candidates(),
                            execution.indivisible(),
                            byClass.entrySet().stream()
                                    .filter(one -> !execution.dependencies().isFactory(one.getKey()))
                                    .collect(toMap(
                                            Map.Entry::getKey,
                                            one -> one.getValue().open())),
                            inputs,
                            folders.isEmpty() ? Set.of() : othersOwning(folders, execution.module())));
        } catch (RuntimeException e) {
            unproven(execution.module());
            warn(footprints, execution.module(), e);
        }
    }

    private Set<String> othersOwning(Set<Path> buildFolders, String module) {
        return session.getAllProjects().stream()
                .filter(project -> buildFolders.contains(
                        ProjectPaths.canonical(Path.of(project.getBuild().getDirectory()))))
                .map(analysis.modules()::id)
                .filter(id -> !id.equals(module))
                .collect(toSet());
    }

    /** Notes that Maven has started a test execution, even if only to skip it. */
    public void started(ExecutionId execution) {
        started.add(execution);
    }

    /**
     * Returns whether a module succeeded and started all its test executions. The build cache extension lets a module
     * succeed without starting them.
     */
    private boolean hasPassed(MavenProject project) {
        return session.getResult().getBuildSummary(project) instanceof BuildSuccess
                && !unproven.contains(analysis.modules().id(project))
                && DeclaredTests.of(project).stream()
                        .filter(declared -> declared.isReachedBy(phase))
                        .map(analysis.modules()::id)
                        .allMatch(started::contains);
    }

    /** Notes that a test execution of the module failed, or may have. */
    public void unproven(String module) {
        unproven.add(module);
    }

    /**
     * Stores the records. A module that needed no build keeps the record that showed this.
     *
     * @param plans gives the plan by which a module was pruned, if it was
     */
    public void finish(Function<String, Optional<ModulePlan>> plans, Optional<Shard> shard) {
        CheckoutState checkout = analysis.checkout().orElseThrow();
        GitTrees trees = new GitTrees(new Checkout(settings.root()));
        try {
            if (trees.isUnchanged(checkout, session.getStartTime().toInstant().toEpochMilli())) {
                Map<String, String> files = trees.files(checkout.tree());
                footprints.saveRecords(
                        new ModuleRecords(checkout.commit(), files, records(plans, files.keySet())),
                        shard.map(own -> BuildFootprints.folderOf(
                                own, OutputFolders.ofBuild(session).path())));
            } else {
                footprints
                        .notes()
                        .warn("The modules got no records for pruning, as a tracked file changed during the build."
                                + " If a plugin rewrote it, commit the result.");
            }
        } catch (IOException | RuntimeException e) {
            warn(footprints, "The modules", e);
        }
    }

    private Map<String, ModuleRecord> records(Function<String, Optional<ModulePlan>> plans, Set<String> paths)
            throws IOException {
        Reactor reactor = analysis.impact().reactor();
        Map<String, Set<String>> placeholders = Placeholders.byModule(reactor, settings.root(), paths);
        UnaryOperator<String> digests = footprints.digests();
        Set<String> used = reactor.modules().stream()
                .flatMap(module -> module.links().stream())
                .filter(link -> link.kind() != Link.Kind.PARENT)
                .map(Link::module)
                .collect(toSet());
        Map<String, ModuleRecord> records = new HashMap<>();
        for (MavenProject project : session.getProjects()) {
            String module = analysis.modules().id(project);
            Optional<ModulePlan> pruned = plans.apply(module).filter(plan -> plan.action() != Action.BUILD);
            if (pruned.isPresent()) {
                footprints
                        .records()
                        .of(module)
                        .filter(any -> pruned.get().reason().cause() != PlanReason.Cause.OTHER_SHARD)
                        .ifPresent(kept -> records.put(module, kept));
            } else if (hasPassed(project)) {
                try {
                    records.put(
                            module,
                            recordOf(
                                    module,
                                    placeholders.getOrDefault(module, Set.of()),
                                    used.contains(module),
                                    digests));
                } catch (IOException | RuntimeException e) {
                    warn(footprints, module, e);
                }
            }
        }
        return records;
    }

    private ModuleRecord recordOf(
            String module, Set<String> placeholders, boolean isUsed, UnaryOperator<String> digests) throws IOException {
        SetUp setUp = current.setUp(module);
        Map<Subject, String> inputs = new HashMap<>();
        placeholders.stream()
                .filter(name -> name.startsWith(Placeholders.VARIABLE))
                .forEach(name ->
                        inputs.putAll(current.inputs().ofVariable(name.substring(Placeholders.VARIABLE.length()))));
        return new ModuleRecord(
                phase,
                setUp.partsFor(placeholders),
                placeholders.stream()
                        .filter(setUp.versionProperties()::containsKey)
                        .collect(toSet()),
                inputs,
                current.libraries(module),
                isUsed ? current.output(module) : Map.of(),
                tests.values().stream()
                        .filter(one -> one.id().module().equals(module))
                        .sorted(comparing(TestsRecord::id))
                        .toList(),
                digests.apply(module));
    }

    private static void warn(BuildFootprints footprints, String what, Throwable problem) {
        LOG.debug("Scope cannot record", problem);
        footprints.notes().warn(what + " got no record for pruning: " + problem);
    }
}
