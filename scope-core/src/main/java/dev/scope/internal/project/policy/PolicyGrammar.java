package dev.scope.internal.project.policy;

import java.util.Map;
import java.util.Set;

/**
 * The children and attributes that one element of the policy may have. {@code scope.xsd} says the same to IDEs, and a
 * test checks that the two agree.
 */
record PolicyGrammar(Set<String> children, Set<String> required, Set<String> optional) {
    static final String ROOT = "scope";

    private static final PolicyGrammar PATTERN = holding();
    private static final Map<String, PolicyGrammar> ELEMENTS = Map.ofEntries(
            Map.entry(
                    ROOT,
                    holding(
                                    "group",
                                    "baseline",
                                    "shared",
                                    "hermetic",
                                    "volatile",
                                    "job",
                                    "contract",
                                    "check",
                                    "prunable",
                                    "expect")
                            .allowing("infer")),
            Map.entry("group", holding("test", "input").requiring("name")),
            Map.entry("baseline", holding("test", "input")),
            Map.entry("shared", holding("input")),
            Map.entry("hermetic", holding("test")),
            Map.entry("volatile", holding("input")),
            Map.entry("job", holding("ignore").requiring("name")),
            Map.entry(
                    "contract",
                    holding("test", "input")
                            .requiring("name", "artifact", "range")
                            .allowing("siblings")),
            Map.entry("check", holding("input").allowing("name", "goal", "command", "commit")),
            Map.entry("prunable", holding().requiring("goal")),
            Map.entry("expect", holding().requiring("changed").allowing("runs", "skips")));

    static PolicyGrammar of(String element) {
        return ELEMENTS.getOrDefault(element, PATTERN);
    }

    static boolean isPattern(String element) {
        return !ELEMENTS.containsKey(element);
    }

    private static PolicyGrammar holding(String... children) {
        return new PolicyGrammar(Set.of(children), Set.of(), Set.of());
    }

    private PolicyGrammar requiring(String... attributes) {
        return new PolicyGrammar(children, Set.of(attributes), optional);
    }

    private PolicyGrammar allowing(String... attributes) {
        return new PolicyGrammar(children, required, Set.of(attributes));
    }
}
