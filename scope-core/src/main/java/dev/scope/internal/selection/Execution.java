package dev.scope.internal.selection;

import dev.scope.internal.reactor.Link;
import dev.scope.internal.timing.ClassKey;
import java.util.List;
import java.util.Optional;

/**
 * One test execution of a module, as it would run without Scope.
 *
 * @param name unique in its module, and usable as a file name
 * @param candidates the classes that it would run
 * @param resolvedLinks the reactor's modules on its class path
 * @param indivisible why it cannot run a part of its classes, if it cannot
 */
public record Execution(
        String module, String name, List<String> candidates, List<Link> resolvedLinks, Optional<String> indivisible) {

    public Execution {
        candidates = candidates.stream().sorted().distinct().toList();
        resolvedLinks = List.copyOf(resolvedLinks);
    }

    public static Execution of(String module, String name, List<String> candidates) {
        return new Execution(module, name, candidates, List.of(), Optional.empty());
    }

    public ClassKey key(String testClass) {
        return new ClassKey(module, name, testClass);
    }
}
