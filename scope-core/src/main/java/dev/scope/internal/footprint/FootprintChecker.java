package dev.scope.internal.footprint;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.footprint.bytecode.UnreadableClassException;
import dev.scope.internal.selection.FootprintLookup;
import dev.scope.internal.selection.FootprintStatus;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Compares the stored footprints of one execution with what their subjects are now. Each fact is checked once. */
public final class FootprintChecker implements FootprintLookup {
    private final Supplier<FootprintSet> stored;
    private final Supplier<CurrentInputs> inputs;
    private final IdentityHashMap<Fact, Boolean> unchanged = new IdentityHashMap<>();

    /**
     * Creates a checker that calls the suppliers only when a class needs them, as both are costly. The suppliers must
     * cache their values.
     */
    public FootprintChecker(Supplier<FootprintSet> stored, Supplier<CurrentInputs> inputs) {
        this.stored = stored;
        this.inputs = inputs;
    }

    /** A footprint from an earlier release can be a reason to run its class, and otherwise has no status. */
    @Override
    public Optional<FootprintStatus> statusOf(String testClass) {
        return Optional.ofNullable(stored.get().byClass().get(testClass))
                .flatMap(footprint ->
                        Optional.of(check(footprint)).filter(status -> !status.isUnchanged() || !footprint.isLegacy()));
    }

    /** Returns the classes that have no footprint, or one with a changed fact. */
    public Set<String> outdatedAmong(Collection<String> classes) {
        return classes.stream()
                .filter(name ->
                        statusOf(name).filter(FootprintStatus::isUnchanged).isEmpty())
                .collect(toSet());
    }

    private FootprintStatus check(Footprint footprint) {
        CurrentInputs now = inputs.get();
        for (Fact fact : footprint.facts()) {
            Subject subject = fact.subject();
            try {
                if (footprint.isLegacy()
                        ? hasLegacyChanged(fact)
                        : !unchanged.computeIfAbsent(fact, now::isUnchanged)) {
                    Subject changed = footprint.isLegacy() ? subject.wholeClass() : subject;
                    return FootprintStatus.changed(
                            changed.shown(),
                            fact.value().equals(Fact.UNKNOWN)
                                    ? "depends on " + changed.shown() + ", which changed while the tests were recorded"
                                    : changed.describeChange(fact.content().equals(ProjectClasses.ABSENT)));
                }
            } catch (UncheckedIOException | UnreadableClassException e) {
                return FootprintStatus.changed(
                        subject.shown(), "depends on " + subject.shown() + ", which cannot be read");
            }
        }
        return FootprintStatus.unchanged("has a footprint that holds", footprint.open());
    }

    /** Version 1 digested classes and the class path in other ways, and stored no contexts. */
    private boolean hasLegacyChanged(Fact fact) {
        if (fact.subject().kind() == Subject.Kind.SET_UP || fact.subject().kind() == Subject.Kind.JARS) {
            return false;
        }
        Fact now = inputs.get().fact(fact.subject());
        return fact.subject().type().isPresent()
                ? !now.classDigest().equals(fact.classDigest())
                : !now.content().equals(fact.value());
    }
}
