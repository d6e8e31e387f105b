package dev.scope.internal.trace;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.bytecode.Program;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Works out the usage of the test classes of one execution from the traces of its JVMs. */
public final class Inference {
    private final Code code;
    private final Set<String> candidates;
    private final Set<String> wanted;
    private final Map<String, Boolean> tests = new HashMap<>();
    private final Map<String, Usage> usages = new HashMap<>();
    private final Map<String, String> spoilt = new HashMap<>();

    /**
     * Takes binary names.
     *
     * @param candidates all of the execution's classes
     * @param wanted those whose usage will be asked for
     */
    public Inference(Program program, Collection<String> candidates, Set<String> wanted) {
        this.code = new Code(program);
        this.candidates = candidates.stream().map(Inference::internal).collect(toSet());
        this.wanted = wanted;
    }

    private static String internal(String name) {
        return name.replace('.', '/');
    }

    private boolean isTest(String type) {
        return tests.computeIfAbsent(type, first -> candidates.contains(type) || code.holdsTests(type));
    }

    /** Takes the spans of one JVM, in order. */
    public void add(List<Span> trace) {
        Interlude interlude = new Interlude(trace, code, this::isTest);
        Map<String, List<Span>> spansByClass = new HashMap<>();
        trace.forEach(span -> span.running()
                .forEach(name -> spansByClass
                        .computeIfAbsent(name, first -> new ArrayList<>())
                        .add(span)));
        Map<String, Integer> left = new HashMap<>();
        Past past = new Past(code, this::isTest);
        past.add(interlude.whole());
        Optional<String> damage = Optional.empty();
        for (Span span : trace) {
            past.add(span);
            damage = damage.or(span::spoilt);
            for (String name : span.running()) {
                List<Span> spans = spansByClass.getOrDefault(name, List.of());
                damage.ifPresent(why -> spoilt.put(name, why));
                if (left.merge(name, 1, Integer::sum) == spans.size() && damage.isEmpty()) {
                    conclude(name, spans, interlude, past);
                }
            }
        }
    }

    private void conclude(String name, List<Span> spans, Interlude interlude, Past past) {
        Charges charges = new Charges(internal(name), code, past);
        spans.forEach(charges::add);
        charges.add(interlude);
        if (charges.sharing() == Sharing.NONE) {
            // Nothing in the class explains why a library was at work, so that may be so for any class.
            spans.stream()
                    .flatMap(span -> span.events().stream())
                    .filter(event -> !event.direct() && event.by().isEmpty() && !event.namesAClass())
                    .forEach(event -> past.spare(Sharing.NONE, event));
        }
        if (wanted.contains(name)) {
            usages.merge(name, charges.settle(), Usage::and);
        }
    }

    /** Empty if the class never ran, or a trace of it may lack something. */
    public Optional<Usage> of(String name) {
        return spoilt.containsKey(name) ? Optional.empty() : Optional.ofNullable(usages.get(name));
    }

    /** For a class in which the framework found no test. Empty if more than its declaration could change that. */
    public Optional<Usage> ofTestless(String name) {
        Charges charges = new Charges(internal(name), code, new Past(code, this::isTest));
        return charges.sharing() == Sharing.NONE && !charges.mayGainTests()
                ? Optional.of(charges.settle())
                : Optional.empty();
    }

    public String whyNot(String name) {
        return spoilt.getOrDefault(name, "the recorder did not see it run");
    }
}
