package dev.scope.internal.selection.plan;

import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.selection.ChangedPath;
import java.util.List;

/**
 * What is known about each module before anything is compiled. Some answers are costly, so the planner asks only for
 * those that it needs. It may ask again, and the answer must not change.
 */
public interface ModuleFacts {
    ModuleGoals goals(String module);

    /** Returns the modules among a module's resolved dependencies, which a third party's library can add to. */
    List<Link> resolvedLinks(String module);

    /** Returns the other modules whose coverage data a goal of this module reads, as for an aggregate report. */
    default List<String> coverageSources(String module) {
        return List.of();
    }

    RecordStatus record(String module);

    boolean hasFootprints(String module);

    /** Returns the paths of the module's test sources. */
    List<String> testSources(String module);

    /** Returns the paths that differ from the recorded commit. Those that also differ from the base may be left out. */
    List<ChangedPath> changedSinceRecord();
}
