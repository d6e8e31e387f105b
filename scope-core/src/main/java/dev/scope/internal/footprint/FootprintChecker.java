package dev.scope.internal.footprint;

import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.footprint.bytecode.UnreadableClassException;
import dev.scope.internal.selection.FootprintStatus;
import java.io.UncheckedIOException;
import java.util.IdentityHashMap;

/** Says whether footprints hold, checking each fact once. */
public final class FootprintChecker {
    private final CurrentInputs inputs;
    private final IdentityHashMap<Fact, Boolean> held = new IdentityHashMap<>();

    public FootprintChecker(CurrentInputs inputs) {
        this.inputs = inputs;
    }

    public FootprintStatus check(Footprint footprint) {
        for (Fact fact : footprint.facts()) {
            try {
                if (!held.computeIfAbsent(fact, inputs::holds)) {
                    return FootprintStatus.changed(
                            fact.subject().shown(),
                            fact.subject().changed(fact.value().equals(ProjectClasses.ABSENT)));
                }
            } catch (UncheckedIOException | UnreadableClassException e) {
                return FootprintStatus.changed(
                        fact.subject().shown(), "depends on " + fact.subject().shown() + ", which cannot be read");
            }
        }
        return FootprintStatus.unchanged("has a footprint that holds", footprint.open());
    }
}
