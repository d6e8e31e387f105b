package dev.scope.internal.selection;

import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.selection.dependency.TestDependencies;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One test execution of a module, as it would run without Scope.
 *
 * @param candidates the classes that it would run
 * @param resolvedLinks the reactor's modules on its class path
 * @param indivisible why the execution cannot run only some of its classes, or empty if it can
 * @param dependencies what its classes need from each other
 */
public record TestExecution(
        ExecutionId id,
        List<String> candidates,
        List<Link> resolvedLinks,
        Optional<String> indivisible,
        TestDependencies dependencies) {
    public TestExecution {
        candidates = candidates.stream().sorted().distinct().toList();
        resolvedLinks = List.copyOf(resolvedLinks);
    }

    /** Creates an execution whose classes declare no dependencies on each other. */
    public TestExecution(
            ExecutionId id, List<String> candidates, List<Link> resolvedLinks, Optional<String> indivisible) {
        this(id, candidates, resolvedLinks, indivisible, TestDependencies.NONE);
    }

    public static TestExecution of(String module, String name, List<String> candidates) {
        return new TestExecution(new ExecutionId(module, name), candidates, List.of(), Optional.empty());
    }

    /** Returns this execution with more candidates, such as the classes that only a suite names. */
    public TestExecution with(Collection<String> more) {
        return new TestExecution(
                id,
                Stream.concat(candidates.stream(), more.stream()).toList(),
                resolvedLinks,
                indivisible,
                dependencies);
    }

    public String module() {
        return id.module();
    }
}
