package dev.scope.internal.policy;

import java.util.Map;
import java.util.Set;

/** What one element of the policy may hold. {@code scope.xsd} says the same to IDEs, and a test holds them together. */
record Grammar(Set<String> children, Set<String> required, Set<String> optional) {
    static final String ROOT = "scope";

    private static final Grammar PATTERN = holding();
    private static final Map<String, Grammar> ELEMENTS = Map.ofEntries(
            Map.entry(
                    ROOT,
                    holding("group", "baseline", "shared", "hermetic", "volatile", "job", "contract", "check", "expect")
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
            Map.entry("expect", holding().requiring("changed").allowing("runs", "skips")));

    static Grammar of(String element) {
        return ELEMENTS.getOrDefault(element, PATTERN);
    }

    static boolean isPattern(String element) {
        return !ELEMENTS.containsKey(element);
    }

    private static Grammar holding(String... children) {
        return new Grammar(Set.of(children), Set.of(), Set.of());
    }

    private Grammar requiring(String... attributes) {
        return new Grammar(children, Set.of(attributes), optional);
    }

    private Grammar allowing(String... attributes) {
        return new Grammar(children, required, Set.of(attributes));
    }
}
