package dev.scope.internal.footprint;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.bytecode.ClassView;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.footprint.bytecode.UnreadableClassException;
import dev.scope.internal.footprint.recording.Sharing;
import dev.scope.internal.project.Environment;
import dev.scope.internal.selection.FootprintLookup;
import dev.scope.internal.selection.FootprintStatus;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Compares the stored footprints of one execution with what their subjects are now. Each fact is checked once. */
public final class FootprintChecker implements FootprintLookup {
    private final Supplier<FootprintSet> stored;
    private final Supplier<CurrentInputs> inputs;
    private final boolean tolerant;
    private final IdentityHashMap<Fact, Boolean> unchanged = new IdentityHashMap<>();
    private final IdentityHashMap<Footprint, FootprintStatus> statuses = new IdentityHashMap<>();
    private final Map<Subject, Fact> current = new HashMap<>();

    /**
     * Creates a checker that calls the suppliers only when a class needs them, as both are costly. The suppliers must
     * cache their values.
     */
    public FootprintChecker(Supplier<FootprintSet> stored, Supplier<CurrentInputs> inputs) {
        this(stored, inputs, false);
    }

    /**
     * Creates a checker that, if tolerant, accepts a footprint {@linkplain Environment#differsByMachine from another
     * machine}.
     */
    public FootprintChecker(Supplier<FootprintSet> stored, Supplier<CurrentInputs> inputs, boolean tolerant) {
        this.stored = stored;
        this.inputs = inputs;
        this.tolerant = tolerant;
    }

    public boolean holds(Footprint footprint) {
        return !footprint.isLegacy() && check(footprint).isUnchanged();
    }

    /** Returns a clause for each tolerated difference between this machine and the one that recorded these classes. */
    public List<String> toleratedAmong(Collection<String> classes) {
        return classes.stream()
                .filter(any -> tolerant)
                .flatMap(name -> Stream.ofNullable(stored.get().byClass().get(name)))
                .flatMap(this::toleratedIn)
                .distinct()
                .toList();
    }

    private Stream<String> toleratedIn(Footprint footprint) {
        return footprint.facts().stream()
                .filter(fact -> isTolerated(fact) && hasChanged(fact))
                .map(fact -> fact.subject().shown() + " was " + fact.detail() + " and is "
                        + now(fact.subject()).detail() + " here");
    }

    private boolean isTolerated(Fact fact) {
        return tolerant
                && fact.subject().kind() == Subject.Kind.SETTING
                && Environment.differsByMachine(
                        fact.subject().name(),
                        fact.detail(),
                        now(fact.subject()).detail());
    }

    private Fact now(Subject subject) {
        return current.computeIfAbsent(subject, inputs.get()::fact);
    }

    /**
     * Returns the status of a footprint. One from an earlier release has a status only if it changed, so that it can
     * run its class but never skip it.
     */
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

    /** Returns the stored footprints of these classes that hold. */
    public Map<String, Footprint> holdingAmong(Collection<String> classes) {
        Map<String, Footprint> holding = new HashMap<>(stored.get().byClass());
        holding.keySet().retainAll(Set.copyOf(classes));
        holding.keySet().removeAll(outdatedAmong(holding.keySet()));
        return holding;
    }

    private FootprintStatus check(Footprint footprint) {
        return statuses.computeIfAbsent(footprint, this::compare);
    }

    private FootprintStatus compare(Footprint footprint) {
        return Stream.concat(
                        Stream.of(Map.entry(Sharing.NONE, footprint.facts())), footprint.shared().entrySet().stream())
                .flatMap(some -> firstChange(footprint, some.getValue(), some.getKey()).stream())
                .findFirst()
                .or(() -> changeOfLibraries(footprint.ofLibraries()))
                .orElseGet(() -> FootprintStatus.unchanged(FootprintStatus.UNCHANGED, footprint.open()));
    }

    private Optional<FootprintStatus> firstChange(Footprint footprint, List<Fact> facts, Sharing sharing) {
        for (Fact fact : facts) {
            Subject subject = fact.subject();
            try {
                if (footprint.isLegacy() ? hasLegacyChanged(fact) : (hasChanged(fact) && !isTolerated(fact))) {
                    Subject changed = footprint.isLegacy() ? subject.wholeClass() : subject;
                    return Optional.of(
                            FootprintStatus.changed(changed.shown(), describeChange(fact, changed, sharing)));
                }
            } catch (UncheckedIOException | UnreadableClassException e) {
                return Optional.of(FootprintStatus.changed(
                        subject.shown(), "depends on " + subject.shown() + ", which cannot be read"));
            }
        }
        return Optional.empty();
    }

    private boolean hasChanged(Fact fact) {
        return !unchanged.computeIfAbsent(fact, inputs.get()::isUnchanged);
    }

    private String describeChange(Fact fact, Subject subject, Sharing sharing) {
        if (fact.value().equals(Fact.UNKNOWN)) {
            return "depends on " + subject.shown() + ", which changed while the tests were recorded";
        }
        Fact now = now(subject);
        Optional<String> change;
        if (subject.kind() == Subject.Kind.SETTING) {
            change = Optional.of("was " + fact.detail() + " and is now " + now.detail())
                    .filter(any -> !fact.detail().isEmpty() && !fact.detail().equals(now.detail()));
        } else if (subject.type().isPresent() && now.value().equals(ProjectClasses.ABSENT)) {
            change = Optional.of("is gone");
        } else {
            change = fact.subject().equals(subject)
                    ? ClassView.describeChange(fact.detail(), now.detail())
                    : Optional.empty();
        }
        return subject.describeChange(sharing, fact.content().equals(ProjectClasses.ABSENT), change);
    }

    /**
     * Returns the first change to what the JVM used from the libraries. Those facts are checked only if a library, or
     * the list of libraries, has changed.
     */
    private Optional<FootprintStatus> changeOfLibraries(Set<Fact> facts) {
        Predicate<Fact> isAVersion = fact -> fact.subject().kind().isAVersion();
        try {
            return facts.stream().takeWhile(isAVersion).noneMatch(this::hasChanged)
                    ? Optional.empty()
                    : facts.stream()
                            .dropWhile(isAVersion)
                            .filter(this::hasChanged)
                            .findFirst()
                            .map(fact -> new LibraryChanges(facts, inputs.get()).statusFor(fact));
        } catch (UncheckedIOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            return Optional.of(FootprintStatus.changed("the libraries", "depends on a library that cannot be read"));
        }
    }

    /**
     * Checks a fact of format version 1, which digested classes and the class path in other ways, and stored no
     * contexts.
     */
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
