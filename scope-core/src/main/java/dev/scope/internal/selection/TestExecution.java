package dev.scope.internal.selection;

import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.project.reactor.Link;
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
public record TestExecution(
        String module, String name, List<String> candidates, List<Link> resolvedLinks, Optional<String> indivisible) {

    public TestExecution {
        candidates = candidates.stream().sorted().distinct().toList();
        resolvedLinks = List.copyOf(resolvedLinks);
    }

    public static TestExecution of(String module, String name, List<String> candidates) {
        return new TestExecution(module, name, candidates, List.of(), Optional.empty());
    }

    public ClassKey key(String testClass) {
        return new ClassKey(module, name, testClass);
    }
}
