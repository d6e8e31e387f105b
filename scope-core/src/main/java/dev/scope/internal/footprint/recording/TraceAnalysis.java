package dev.scope.internal.footprint.recording;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.bytecode.ProjectClasses;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Works out the usage of the test classes of one execution from the traces of its JVMs. */
public final class TraceAnalysis {
    private final CodeIndex code;
    private final Set<String> candidates;
    private final Set<String> wanted;
    private final Map<String, Boolean> tests = new HashMap<>();
    private final Map<String, ClassUsage> usages = new HashMap<>();
    private final Map<String, String> incomplete = new HashMap<>();

    /**
     * Creates an analysis that has seen no trace yet.
     *
     * @param candidates the binary names of all the execution's test classes
     * @param wanted the binary names of the classes whose usage will be asked for
     */
    public TraceAnalysis(ProjectClasses classes, Collection<String> candidates, Set<String> wanted) {
        this.code = new CodeIndex(classes);
        this.candidates = candidates.stream().map(TraceAnalysis::internal).collect(toSet());
        this.wanted = wanted;
    }

    private static String internal(String name) {
        return name.replace('.', '/');
    }

    private boolean isTest(String type) {
        return tests.computeIfAbsent(type, first -> candidates.contains(type) || code.hasTestAnnotation(type));
    }

    /** Analyses the trace of one JVM, given as its spans in order. */
    public void add(List<TraceSpan> trace) {
        ActivityOutsideTests outsideTests = new ActivityOutsideTests(trace, code, this::isTest);
        Map<String, List<TraceSpan>> spansByClass = new HashMap<>();
        trace.forEach(span -> span.running()
                .forEach(name -> spansByClass
                        .computeIfAbsent(name, first -> new ArrayList<>())
                        .add(span)));
        Map<String, Integer> spansSeen = new HashMap<>();
        JvmHistory history = new JvmHistory(code, this::isTest);
        history.add(outsideTests.whole());
        Optional<String> damage = Optional.empty();
        for (TraceSpan span : trace) {
            history.add(span);
            damage = damage.or(span::incomplete);
            for (String name : span.running()) {
                List<TraceSpan> spans = spansByClass.getOrDefault(name, List.of());
                damage.ifPresent(why -> incomplete.put(name, why));
                if (spansSeen.merge(name, 1, Integer::sum) == spans.size() && damage.isEmpty()) {
                    attribute(name, spans, outsideTests, history);
                }
            }
        }
    }

    private void attribute(String name, List<TraceSpan> spans, ActivityOutsideTests outsideTests, JvmHistory history) {
        UsageAttribution attribution = new UsageAttribution(internal(name), code, history);
        spans.forEach(attribution::add);
        attribution.add(outsideTests);
        if (attribution.sharing() == SharingLevel.NONE) {
            // Nothing in the class explains why a library was at work, so that may be so for any class.
            spans.stream()
                    .flatMap(span -> span.events().stream())
                    .filter(event -> !event.direct() && event.projectMethod().isEmpty() && !event.namesAClass())
                    .forEach(event -> history.share(SharingLevel.NONE, event));
        }
        if (wanted.contains(name)) {
            usages.merge(name, attribution.complete(), ClassUsage::union);
        }
    }

    /** Returns the usage of a test class, or empty if the class never ran or its trace may be incomplete. */
    public Optional<ClassUsage> usageOf(String name) {
        return incomplete.containsKey(name) ? Optional.empty() : Optional.ofNullable(usages.get(name));
    }

    /**
     * Returns the usage of a class in which the framework found no test, or empty if the class could gain tests without
     * a change to its declarations.
     */
    public Optional<ClassUsage> usageOfTestless(String name) {
        UsageAttribution attribution = new UsageAttribution(internal(name), code, new JvmHistory(code, this::isTest));
        return attribution.sharing() == SharingLevel.NONE && !attribution.mayGainTests()
                ? Optional.of(attribution.complete())
                : Optional.empty();
    }

    public String whyNoUsage(String name) {
        return incomplete.getOrDefault(name, "the recorder did not see it run");
    }
}
