package dev.scope.internal.selection;

import dev.scope.internal.change.FileVersions;
import dev.scope.internal.project.policy.Group;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.Input.Role;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.selection.ChangedPath.Kind;
import dev.scope.internal.selection.ModuleClaim.Extent;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.selection.testcode.RemovedDeclarations;
import dev.scope.internal.selection.testcode.SourceOutline;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Classifies one changed path and finds the modules that claim it, by the tables under "Paths" and "Reach" in
 * {@code selection.md}.
 */
final class PathClassifier {
    private final Policy policy;
    private final Reactor reactor;
    private final String path;
    private final boolean isFolder;
    private final Map<String, Set<Role>> roles;

    PathClassifier(Policy policy, Reactor reactor, String path, boolean isFolder) {
        this.policy = policy;
        this.reactor = reactor;
        this.path = path;
        this.isFolder = isFolder;
        this.roles = reactor.roles(path);
    }

    String path() {
        return path;
    }

    boolean isTestSource() {
        return ClassNames.isSource(path) && hasRole(Role.TEST_SOURCE);
    }

    /**
     * Classifies the path.
     *
     * @param versions the text before and after the change, if the path is a test source and its text is known. Both
     *     versions count, as a removed helper matters too
     */
    ChangedPath classify(Optional<FileVersions> versions) {
        List<SourceOutline> outlines = versions.stream()
                .flatMap(text -> Stream.concat(text.after().stream(), text.before().stream()))
                .map(SourceOutline::of)
                .toList();
        Optional<String> support = whySupport(outlines);
        boolean isTestClass = isTestSource() && support.isEmpty();
        Kind kind = kind(support.isPresent(), isTestClass);
        PathType type = type(kind, isTestClass);
        List<ModuleClaim> claims = claims(isTestClass);
        return new ChangedPath(
                path,
                kind,
                type,
                support.orElse(type.description()),
                policy.groups().stream().filter(this::triggers).map(Group::name).toList(),
                claims,
                isFolder,
                isUnbounded(claims),
                outlines.stream().flatMap(outline -> outline.types().stream()).collect(Collectors.toSet()),
                isTestSource()
                        ? versions.map(RemovedDeclarations::of).orElse(RemovedDeclarations.UNKNOWN)
                        : RemovedDeclarations.NONE);
    }

    private boolean isUnbounded(List<ModuleClaim> claims) {
        if (isFolder) {
            return !reactor.isFolderOfAModule(path);
        }
        return claims.isEmpty() && !isBaselineInput() && !reactor.isInInactiveModule(path);
    }

    private Optional<String> whySupport(List<SourceOutline> outlines) {
        if (hasRole(Role.POM)) {
            return Optional.of(PathType.POM.description());
        } else if (!isTestSource()) {
            boolean inTestTree = ClassNames.isSource(path) && hasRole(Role.TEST) && !hasRole(Role.MAIN);
            return inTestTree ? Optional.of("source that maps to no class") : Optional.empty();
        } else if (outlines.isEmpty()) {
            return Optional.of("test source whose earlier content is not in this clone");
        }
        return outlines.stream()
                .flatMap(outline -> outline.whySupport().stream())
                .findFirst();
    }

    private Kind kind(boolean isSupport, boolean isTestClass) {
        if (isSupport) {
            return Kind.SUPPORT;
        } else if (isFolder && reactor.declaresBeneath(path)) {
            return Kind.UNKNOWN;
        } else if (policy.groups().stream().anyMatch(group -> owns(group, isTestClass))) {
            return Kind.OWNED;
        } else if (isTestClass || policy.baselineInputs().match(path)) {
            return Kind.BASELINE;
        }
        return Kind.UNKNOWN;
    }

    private boolean owns(Group group, boolean isTestClass) {
        return group.inputs().match(path) || (isTestClass && group.tests().match(path));
    }

    /**
     * Returns whether a change to the path makes the group run. This is wider than {@link #owns}: a loose match runs
     * the group, but does not make the path owned, which could let other tests be skipped.
     */
    private boolean triggers(Group group) {
        return group.inputs().matchLoosely(path)
                || (isFolder && group.inputs().mayMatchBeneath(path))
                || (isTestSource() && group.tests().match(path));
    }

    private PathType type(Kind kind, boolean isTestClass) {
        if (kind == Kind.SUPPORT) {
            return hasRole(Role.POM) ? PathType.POM : PathType.TEST_SUPPORT;
        } else if (isTestClass) {
            return PathType.TEST_CLASS;
        } else if (kind != Kind.UNKNOWN) {
            return kind == Kind.OWNED ? PathType.GROUP_INPUT : PathType.BASELINE_INPUT;
        } else if (isFolder) {
            return PathType.LINK_OR_SUBMODULE;
        } else if (hasRole(Role.MAIN)) {
            return PathType.MAIN_CODE;
        } else if (hasRole(Role.CONFIGURED)) {
            return PathType.NAMED_IN_A_POM;
        }
        PathType unclaimed = reactor.isInInactiveModule(path) ? PathType.IN_INACTIVE_MODULE : PathType.UNKNOWN;
        return roles.isEmpty() ? unclaimed : PathType.TEST_RESOURCE;
    }

    private List<ModuleClaim> claims(boolean isTestClass) {
        List<ModuleClaim> claims = new ArrayList<>();
        roles.forEach((module, declared) ->
                extents(declared, isTestClass).forEach(extent -> claims.add(new ModuleClaim(module, extent))));
        if (isFolder && reactor.isFolderOfAModule(path)) {
            reactor.withInputsBeneath(path).forEach(module -> claims.add(new ModuleClaim(module, Extent.DEPENDENTS)));
        }
        for (String holder : reactor.isInInactiveModule(path) ? List.<String>of() : reactor.holders(path)) {
            if (!roles.containsKey(holder)) {
                extentForHolder(holder).ifPresent(extent -> claims.add(new ModuleClaim(holder, extent)));
            }
        }
        return List.copyOf(claims);
    }

    private List<Extent> extents(Set<Role> declared, boolean isTestClass) {
        boolean isOwnTestSource = ClassNames.isSource(path) && declared.contains(Role.TEST_SOURCE);
        List<Extent> extents = new ArrayList<>();
        if (declared.contains(Role.POM)
                || declared.contains(Role.MAIN)
                || (declared.contains(Role.CONFIGURED) && !isOwnTestSource)) {
            extents.add(Extent.DEPENDENTS);
        }
        if (declared.contains(Role.TEST_SOURCE) || declared.contains(Role.TEST)) {
            extents.add(isOwnTestSource && isTestClass ? Extent.REFERRERS : Extent.TEST_JAR);
        }
        return extents;
    }

    /**
     * Returns how far the path reaches from a module that holds it in its folder without having it as an input. Returns
     * empty if that is the top module and the path is no module's input, so that it reaches everything.
     */
    private Optional<Extent> extentForHolder(String holder) {
        if (isBaselineInput()) {
            return Optional.of(Extent.ALONE);
        } else if (!reactor.isTop(holder)) {
            return Optional.of(Extent.DEPENDENTS);
        }
        return roles.isEmpty() ? Optional.empty() : Optional.of(Extent.ALONE);
    }

    /**
     * Returns whether the path is a baseline input. Nothing under {@code src/main/} is one, because a document among
     * the main resources of a module outside this reactor is still part of that module's jar.
     */
    private boolean isBaselineInput() {
        return policy.baselineInputs().match(path) && !("/" + path).contains("/src/main/");
    }

    private boolean hasRole(Role role) {
        return roles.values().stream().anyMatch(declared -> declared.contains(role));
    }
}
