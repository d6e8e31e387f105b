package dev.scope.maven.footprint;

import dev.scope.internal.execution.ClassResult;
import dev.scope.internal.execution.Outcome;
import dev.scope.internal.footprint.Footprint;
import dev.scope.internal.footprint.FootprintChecker;
import dev.scope.internal.footprint.FootprintRetention;
import dev.scope.internal.footprint.FootprintSet;
import dev.scope.internal.footprint.LocalFootprints;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.selection.ChangeContext;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.LocalRuns;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.selection.TestExecution;
import dev.scope.internal.support.Lazy;
import dev.scope.maven.selection.ExecutionSelector;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The footprints that decide one execution: main's, or with {@code scope.local} a choice for each class between those
 * and this machine's.
 */
public final class ExecutionFootprints {
    private final BuildFootprints build;
    private final ExecutionId id;
    private final ExecutionInputs inputs;
    private final Lazy<Function<String, ChangeContext>> contexts;
    private final Lazy<LocalFootprints.Choice> choice;
    private final FootprintChecker checker;

    /** Prepares the footprints of an execution. No file is read until a class needs its footprint. */
    public ExecutionFootprints(
            BuildFootprints build,
            TestExecution execution,
            ExecutionInputs inputs,
            ExecutionSelector selector,
            boolean records) {
        this.build = build;
        this.id = execution.id();
        this.inputs = inputs;
        this.contexts = new Lazy<>(
                () -> selector.contextsOf(execution, build.local().orElseThrow().contexts()));
        this.choice = new Lazy<>(() -> {
            FootprintSet ofMain = build.read(id);
            build.notes().noteLegacy(ofMain, execution.candidates(), records);
            return choose(ofMain);
        });
        this.checker = new FootprintChecker(
                this::stored,
                inputs,
                build.local().filter(LocalStore::isTolerant).isPresent());
    }

    private LocalFootprints.Choice choose(FootprintSet ofMain) {
        Optional<LocalFootprints> local = build.local().flatMap(store -> store.read(id));
        Set<String> failed = local.map(LocalFootprints::failed).orElse(Set.of());
        try {
            if (local.isPresent()) {
                return local.get().choose(ofMain, contexts.get(), checker::holds);
            }
        } catch (RuntimeException e) {
            build.notes().warn("The local footprints of " + id.describe() + " cannot be checked: " + e);
        }
        return new LocalFootprints.Choice(ofMain, new LocalRuns(true, failed, Set.of(), Set.of()));
    }

    public FootprintSet stored() {
        return choice.get().footprints();
    }

    public FootprintChecker checker() {
        return checker;
    }

    public LocalRuns localRuns() {
        return build.local().isPresent() ? choice.get().runs() : LocalRuns.NONE;
    }

    /**
     * Notes how this machine differs from that of the footprints which skipped a class, and returns whether it does.
     */
    public boolean noteTolerated(ExecutionDecision decision) {
        List<String> differences = checker.toleratedAmong(decision.decidedBy(Rule.FOOTPRINT_HOLDS));
        build.notes().addTolerated(differences);
        return !differences.isEmpty();
    }

    /**
     * Stores new footprints and drops the lost ones, and returns whether that worked. A build with {@code scope.local}
     * changes only the local footprints, and never main's.
     */
    boolean save(FootprintSet added, FootprintRetention retention, List<ClassResult> results) throws IOException {
        if (build.local().isEmpty()) {
            return retention.lost().isEmpty() || build.update(retention.update(added, inputs::mayHave));
        }
        Map<String, Footprint> recorded = new HashMap<>(added.byClass());
        Map<String, Boolean> passed = new HashMap<>();
        for (ClassResult result : results) {
            if (result.outcome() == Outcome.DISABLED) {
                recorded.computeIfPresent(result.name(), (name, footprint) -> footprint.openAs("was disabled"));
            }
            if (!result.neverStarted()) {
                passed.put(result.name(), result.outcome().earnsFootprint() || result.outcome() == Outcome.DISABLED);
            }
        }
        build.local().get().add(new FootprintSet(id, recorded), contexts.get(), passed);
        return true;
    }
}
