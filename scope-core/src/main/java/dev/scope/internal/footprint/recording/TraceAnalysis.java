package dev.scope.internal.footprint.recording;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.footprint.coverage.ClassCoverage;
import dev.scope.internal.footprint.coverage.RecordedProbes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Works out the usage of the test classes of one execution from the traces of its JVMs. */
public final class TraceAnalysis {
    private final CodeIndex code;
    private final Set<String> wanted;
    private final Optional<RecordedProbes> probes;
    private final Map<String, Optional<ClassCoverage>> coverage = new HashMap<>();
    private final Map<String, ClassUsage> usages = new HashMap<>();
    private final Map<String, String> incomplete = new HashMap<>();
    private final Map<String, ClassUsage> discoveries = new HashMap<>();

    /**
     * Creates an analysis that has seen no trace yet.
     *
     * @param wanted the binary names of the classes whose usage will be asked for
     * @param probes the means to number JaCoCo's probes, if coverage is to be worked out too
     */
    public TraceAnalysis(ProjectClasses classes, Set<String> wanted, Optional<RecordedProbes> probes) {
        this.probes = probes;
        this.code = new CodeIndex(classes);
        this.wanted = wanted;
    }

    private static String internal(String name) {
        return name.replace('.', '/');
    }

    /** Analyses the trace of one JVM, given as its spans in order. */
    public void add(List<TraceSpan> trace) {
        Predicate<String> isTest = testsAmong(
                trace.stream().flatMap(span -> span.running().stream()).collect(toSet()));
        add(LingeringWork.reassign(trace, code, isTest), isTest);
    }

    private void add(List<TraceSpan> trace, Predicate<String> isTest) {
        Map<String, List<TraceSpan>> spansByClass = new HashMap<>();
        trace.forEach(span -> span.running()
                .forEach(name -> spansByClass
                        .computeIfAbsent(name, first -> new ArrayList<>())
                        .add(span)));
        ActivityOutsideTests outsideTests = new ActivityOutsideTests(trace, code, isTest);
        Memoisers memoisers = new Memoisers(code, trace);
        JvmHistory history = new JvmHistory(code, isTest);
        trace.stream().filter(span -> span.running().isEmpty()).forEach(history::add);
        Optional<ProbeAttribution> hits =
                probes.flatMap(numbers -> ProbeAttribution.of(code, history, numbers, trace, outsideTests));
        Function<String, UsageAttribution> attributionOf = name -> new UsageAttribution(name, code, history, memoisers);
        if (trace.stream().allMatch(span -> span.incomplete().isEmpty())) {
            wanted.stream()
                    .filter(name -> !spansByClass.containsKey(name) && history.loaded(internal(name)))
                    .forEach(name -> addDiscovery(name, attributionOf.apply(name), outsideTests));
        }
        Map<String, Integer> spansSeen = new HashMap<>();
        Optional<String> damage = Optional.empty();
        for (TraceSpan span : trace) {
            if (!span.running().isEmpty()) {
                history.add(span);
            }
            damage = damage.or(span::incomplete);
            for (String name : span.running()) {
                List<TraceSpan> spans = spansByClass.getOrDefault(name, List.of());
                damage.ifPresent(why -> incomplete.put(name, why));
                if (spansSeen.merge(name, 1, Integer::sum) == spans.size()
                        && damage.isEmpty()
                        && wanted.contains(name)) {
                    UsageAttribution attribution = attributionOf.apply(name);
                    attribution.add(spans);
                    attribution.add(outsideTests, spansByClass.size() == 1);
                    usages.merge(name, attribution.complete(), ClassUsage::union);
                    coverage.merge(
                            name,
                            hits.map(all -> all.of(attribution)),
                            (one, other) -> one.flatMap(first -> other.map(first::plus)));
                }
            }
        }
    }

    /** Returns the coverage of a test class that ran, or empty if the recorder did not see all of JaCoCo's probes. */
    public Optional<ClassCoverage> coverageOf(String name) {
        return coverage.getOrDefault(name, Optional.empty());
    }

    /**
     * Returns a predicate for test classes: those that ran, with their supertypes, and those with a test annotation.
     * The name of a class does not count.
     */
    private Predicate<String> testsAmong(Set<String> ran) {
        Map<String, Boolean> tests = new HashMap<>();
        ran.forEach(name -> code.hierarchy(internal(name)).forEach(type -> tests.put(type, true)));
        return type -> tests.computeIfAbsent(type, code.roles()::hasTestAnnotation);
    }

    /** Notes all that decided that a class which this JVM looked at had no tests to run, such as a discovery filter. */
    private void addDiscovery(String name, UsageAttribution attribution, ActivityOutsideTests outsideTests) {
        if (attribution.inspected().hasOnlyDeclaredTests(outsideTests.hadALibraryDiscover(name))) {
            attribution.add(outsideTests, false);
            discoveries.merge(name, attribution.complete(), ClassUsage::union);
        }
    }

    /** Returns the usage of a test class, or empty if the class never ran or its trace may be incomplete. */
    public Optional<ClassUsage> usageOf(String name) {
        return incomplete.containsKey(name) ? Optional.empty() : Optional.ofNullable(usages.get(name));
    }

    /**
     * Returns the usage of a class that ran no test, or empty if it is not certain why. Its declarations may show that
     * it can have none. Otherwise a complete trace must show the framework looking at it, since silence proves nothing.
     */
    public Optional<ClassUsage> usageOfTestless(String name) {
        UsageAttribution attribution =
                new UsageAttribution(name, code, new JvmHistory(code, type -> false), new Memoisers(code, List.of()));
        return attribution.inspected().canHaveNoTests()
                ? Optional.of(attribution.complete())
                : Optional.ofNullable(discoveries.get(name));
    }

    public String whyNoUsage(String name) {
        return incomplete.getOrDefault(name, "the recorder did not see it run");
    }
}
