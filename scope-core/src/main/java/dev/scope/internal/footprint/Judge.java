package dev.scope.internal.footprint;

import dev.scope.internal.bytecode.Program;
import dev.scope.internal.bytecode.UnreadableClassException;
import dev.scope.internal.selection.Bearing;
import java.io.UncheckedIOException;
import java.util.IdentityHashMap;

/** Says whether footprints hold, checking each fact once. */
public final class Judge {
    private final Present present;
    private final IdentityHashMap<Fact, Boolean> held = new IdentityHashMap<>();

    public Judge(Present present) {
        this.present = present;
    }

    public Bearing on(Footprint footprint) {
        for (Fact fact : footprint.facts()) {
            try {
                if (!held.computeIfAbsent(fact, present::holds)) {
                    return Bearing.broken(
                            fact.subject().shown(),
                            fact.subject().changed(fact.value().equals(Program.ABSENT)));
                }
            } catch (UncheckedIOException | UnreadableClassException e) {
                return Bearing.broken(
                        fact.subject().shown(), "depends on " + fact.subject().shown() + ", which cannot be read");
            }
        }
        return Bearing.holding("has a footprint that holds", footprint.open());
    }
}
