package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.coverage.ClassCoverage;
import dev.scope.internal.footprint.coverage.RecordedProbes;
import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.ScopeKind;
import dev.scope.internal.support.text.Ranges;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jacoco.core.data.ExecutionDataWriter;

/**
 * Works out which of JaCoCo's probes count for each test class of one JVM. A footprint may hold more than its class
 * needs, but coverage must never hold more than a run would hit. So the probes of a scope count only where the class is
 * certain to cause them.
 */
final class ProbeAttribution {
    private static final TraceEvent ALL_PROBES_SEEN =
            TraceEvent.of(EventKind.COVERAGE, Integer.toString(ExecutionDataWriter.FORMAT_VERSION));

    private final CodeIndex code;
    private final JvmHistory history;
    private final RecordedProbes probes;
    private final Map<Scope, Part> partsByScope = new HashMap<>();
    private final Part outsideTests;
    private final List<Member> callersOutsideTests;

    /**
     * What was hit in some spans.
     *
     * @param caused the scopes whose work those spans are certain to cause, unless it has been done
     */
    private record Part(int spans, Ranges probes, Set<Scope> caused) {}

    private ProbeAttribution(CodeIndex code, JvmHistory history, RecordedProbes probes, TraceSpan outsideTests) {
        this.code = code;
        this.history = history;
        this.probes = probes;
        this.outsideTests = partOf(List.of(outsideTests), method -> !history.isTest(method.owner()));
        this.callersOutsideTests = outsideTests.ran().stream()
                .filter(method -> history.isTest(method.owner()) && code.declares(method))
                .filter(method -> code.references(method).stream()
                        .map(reference -> reference.target().owner())
                        .anyMatch(type -> code.has(type) && !history.isTest(type)))
                .toList();
    }

    /** Returns an attribution if the recorder saw all probes, of a JaCoCo with the format that Scope knows. */
    static Optional<ProbeAttribution> of(
            CodeIndex code,
            JvmHistory history,
            RecordedProbes probes,
            List<TraceSpan> trace,
            ActivityOutsideTests outside) {
        return trace.stream().anyMatch(span -> span.events().contains(ALL_PROBES_SEEN))
                ? Optional.of(new ProbeAttribution(code, history, probes, outside.whole()))
                : Optional.empty();
    }

    /** Returns the coverage of a class whose usage is complete. The history must end with that class. */
    ClassCoverage of(UsageAttribution usage) {
        Part own = partOf(usage.ownSpans(), any -> true);
        // Nothing shows which probes came from the constructor of another class, as TestNG calls all before any test.
        boolean setUpIsCertain = callersOutsideTests.stream().allMatch(usage::runs);
        List<Part> certain = new ArrayList<>(setUpIsCertain ? List.of(own, outsideTests) : List.of(own));
        Set<Scope> caused = new HashSet<>();
        for (int i = 0; i < certain.size(); i++) {
            certain.get(i).caused().stream()
                    .filter(caused::add)
                    .map(this::partOf)
                    .forEach(certain::add);
        }
        Stream<Part> possible = Stream.concat(
                usage.scopes().stream().filter(scope -> !caused.contains(scope)).map(this::partOf),
                Stream.of(outsideTests).filter(any -> !setUpIsCertain));
        BitSet hitItself = own.probes().positions();
        return new ClassCoverage(
                0,
                distinct(certain.stream().map(Part::probes)),
                distinct(possible.map(Part::probes)),
                distinct(usage.fillers().entrySet().stream()
                        .map(filler -> fillingBy(filler.getKey(), filler.getValue(), hitItself))));
    }

    private static List<Ranges> distinct(Stream<Ranges> all) {
        return all.filter(some -> !some.isEmpty()).distinct().toList();
    }

    /**
     * Returns the probes that show a cache being filled: those that the filling method hit and this class did not. If
     * there are none, it returns all that the method hit.
     */
    private Ranges fillingBy(Member filler, TraceSpan span, BitSet hitItself) {
        BitSet all = numbersIn(List.of(span), filler::equals);
        BitSet byOthers = (BitSet) all.clone();
        byOthers.andNot(hitItself);
        return Ranges.of(byOthers.isEmpty() ? all : byOthers);
    }

    private Part partOf(Scope scope) {
        List<TraceSpan> spans = history.spansOf(scope);
        Part known = partsByScope.get(scope);
        if (known == null || known.spans() != spans.size()) {
            known = partOf(spans, any -> true);
            partsByScope.put(scope, known);
        }
        return known;
    }

    /**
     * Returns what the spans hit and caused. Only the methods that started within them count, since any other runs on
     * another thread or is the test framework's.
     */
    private Part partOf(List<TraceSpan> spans, Predicate<Member> chosen) {
        Set<Member> ran = spans.stream()
                .flatMap(span -> span.ran().stream())
                .filter(chosen.and(code::declares))
                .collect(Collectors.toSet());
        BitSet numbers = numbersIn(spans, ran::contains);
        Stream<Scope> initialisers = Stream.concat(
                        ran.stream(), probes.staticFieldsUsedFor(numbers).flatMap(field -> code.field(field).stream()))
                .map(Member::owner)
                .distinct()
                .flatMap(type -> code.hierarchy(type).stream()
                        .filter(supertype -> supertype.equals(type) || !code.isInterface(supertype)))
                .map(type -> new Scope(ScopeKind.INITIALISER, type));
        Stream<Scope> contexts = spans.stream()
                .flatMap(span -> span.events().stream())
                .filter(event -> event.kind() == EventKind.SCOPE)
                .map(event -> Scope.parse(event.subject()))
                .filter(scope -> scope.kind() == ScopeKind.SPRING_CONTEXT)
                .map(scope -> new Scope(ScopeKind.SPRING_START, scope.name()));
        return new Part(
                spans.size(),
                Ranges.of(numbers),
                Stream.concat(initialisers, contexts)
                        .filter(scope -> !history.spansOf(scope).isEmpty())
                        .collect(Collectors.toSet()));
    }

    private BitSet numbersIn(List<TraceSpan> spans, Predicate<Member> methods) {
        BitSet numbers = new BitSet();
        spans.forEach(span -> span.probes().forEach(hits -> probes.add(hits, methods, numbers)));
        return numbers;
    }
}
