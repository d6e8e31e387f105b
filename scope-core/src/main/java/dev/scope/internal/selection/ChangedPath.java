package dev.scope.internal.selection;

import dev.scope.internal.project.reactor.Upstream;
import dev.scope.internal.selection.ModuleClaim.Extent;
import dev.scope.internal.selection.testcode.RemovedDeclarations;
import java.util.List;
import java.util.Set;

/**
 * One path of the change set, classified.
 *
 * @param what a few words that say what the path is, such as "test helper"
 * @param groups the groups that it makes run
 * @param folder whether it stands for unknown changes beneath it
 * @param unbounded whether the path reaches every module, whichever modules claim it
 * @param classes the outermost classes that it declares or declared, if it is a test source
 * @param removed what it no longer provides to other classes, if it is a test source
 */
public record ChangedPath(
        String path,
        Kind kind,
        PathType type,
        String what,
        List<String> groups,
        List<ModuleClaim> claims,
        boolean folder,
        boolean unbounded,
        Set<String> classes,
        RemovedDeclarations removed) {

    /** The kinds of changed path, which are the rows of the table under "Paths" in {@code selection.md}. */
    public enum Kind {
        /** A POM, or a test source that is more than a test class. */
        SUPPORT,
        /** A group's input, or one of its tests. */
        OWNED,
        /** A known file, which no group depends on, or a test class in no group. */
        BASELINE,
        /** Any other path, such as main code. */
        UNKNOWN
    }

    /** Returns whether the path reaches all tests of the module with this upstream, going by the module graph. */
    public boolean reaches(Upstream upstream) {
        return unbounded || claims.stream().anyMatch(claim -> claim.reaches(upstream));
    }

    /** Returns the path with what it is, as in "pom.xml (POM)". */
    public String describe() {
        return path + " (" + type.forReaders(what) + ")";
    }

    /** Returns this path with another reach. */
    public ChangedPath reaching(List<ModuleClaim> others, boolean everything) {
        return new ChangedPath(path, kind, type, what, groups, others, folder, everything, classes, removed);
    }

    /** Returns whether the path's effect on footprints cannot be estimated, so that only a build can show it. */
    boolean needsABuild() {
        return folder || type == PathType.POM || type == PathType.NAMED_IN_A_POM;
    }

    /** Returns whether the tests that the path reaches must run even if no input of their groups changed. */
    public boolean overridesGroups() {
        return kind == Kind.SUPPORT || kind == Kind.UNKNOWN;
    }

    boolean isClaimedBy(Set<String> modules, Extent extent) {
        return claims.stream().anyMatch(claim -> claim.extent() == extent && modules.contains(claim.module()));
    }
}
