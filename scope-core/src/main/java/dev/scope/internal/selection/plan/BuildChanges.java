package dev.scope.internal.selection.plan;

import dev.scope.internal.project.path.Globs;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.Input;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.project.reactor.Upstream;
import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.selection.ModuleClaim;
import dev.scope.internal.selection.ModuleClaim.Extent;
import dev.scope.internal.selection.PathIndex;
import dev.scope.internal.selection.PathType;
import dev.scope.internal.selection.testcode.ClassNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Sorts changed paths by how they bear on the build of a module, as opposed to its tests. */
final class BuildChanges {
    private static final Globs CI_DEFINITIONS = Globs.of(
            ".github/",
            ".gitea/",
            ".forgejo/",
            ".gitlab-ci.yml",
            ".gitlab/",
            "Jenkinsfile",
            "azure-pipelines.yml",
            ".circleci/",
            ".travis.yml",
            "bitbucket-pipelines.yml",
            ".buildkite/",
            ".woodpecker/",
            ".woodpecker.yml",
            ".drone.yml");

    private final Reactor reactor;
    private final PathIndex inputs;
    private final PathIndex setUp;
    private final Map<String, ChangedPath> firstBeneath = new HashMap<>();
    private final Map<String, ChangedPath> firstHeld = new HashMap<>();
    private final Map<String, ChangedPath> ownPoms = new HashMap<>();
    private final Map<String, ChangedPath> firstPomBeneath = new HashMap<>();
    private final Predicate<String> mayPackageAnyFile;
    private final List<ChangedPath> all;
    private final Optional<ChangedPath> possibleRules;
    private final boolean onlyJavaAndProse;
    private final Map<Globs, Optional<ChangedPath>> firstByGlobs = new HashMap<>();

    /**
     * Sorts the paths.
     *
     * @param sameOutput the modules whose main sources reach no other module
     * @param mayPackageAnyFile whether even the prose in a module's folder may end up in its artifacts
     */
    BuildChanges(
            Reactor reactor, List<ChangedPath> paths, Set<String> sameOutput, Predicate<String> mayPackageAnyFile) {
        this.mayPackageAnyFile = mayPackageAnyFile;
        this.reactor = reactor;
        this.all = paths;
        List<ChangedPath> asInputs = new ArrayList<>();
        List<ChangedPath> ofSetUp = new ArrayList<>();
        for (ChangedPath path : paths) {
            ProjectPaths.selfAndParents(path.path()).forEach(folder -> firstBeneath.putIfAbsent(folder, path));
            reactor.holders(path.path()).forEach(holder -> firstHeld.putIfAbsent(holder, path));
            if (path.type() == PathType.POM) {
                ofSetUp.add(path);
                ProjectPaths.selfAndParents(path.path()).forEach(folder -> firstPomBeneath.putIfAbsent(folder, path));
                reactor.holders(path.path()).forEach(holder -> ownPoms.putIfAbsent(holder, path));
                asInputs.add(path.reaching(claimsOfReaders(path), false));
            } else if (isCiDefinition(path)) {
                ofSetUp.add(path.reaching(List.of(), true));
            } else {
                asInputs.add(asInput(path, sameOutput));
            }
        }
        this.inputs = new PathIndex(asInputs);
        this.setUp = new PathIndex(ofSetUp);
        this.possibleRules = paths.stream().filter(BuildChanges::mayHoldRules).findFirst();
        this.onlyJavaAndProse = possibleRules.isEmpty()
                && paths.stream()
                        .allMatch(path -> !path.folder()
                                && !path.unbounded()
                                && (path.path().endsWith(".java") || isProse(path)));
    }

    /**
     * Returns whether a path defines a CI job and reaches every module. One that the policy lists as a known file does
     * not.
     */
    private static boolean isCiDefinition(ChangedPath path) {
        return !path.folder() && path.unbounded() && CI_DEFINITIONS.match(path.path());
    }

    /** Returns the claims of the modules that read a POM as a file, as when they copy it. */
    private List<ModuleClaim> claimsOfReaders(ChangedPath pom) {
        return reactor.roles(pom.path()).entrySet().stream()
                .filter(roles -> !roles.getValue().equals(Set.of(Input.Role.POM)))
                .map(roles -> new ModuleClaim(roles.getKey(), Extent.DEPENDENTS))
                .toList();
    }

    /**
     * Returns the path with the claims that matter to a build. A test class then reaches every module that has it on
     * its class path, as those must be compiled.
     */
    private ChangedPath asInput(ChangedPath path, Set<String> sameOutput) {
        List<ModuleClaim> claims = new ArrayList<>();
        boolean unbounded = path.unbounded();
        for (ModuleClaim claim : path.claims()) {
            String module = claim.module();
            if (claim.extent() == Extent.REFERRERS) {
                claims.add(new ModuleClaim(module, Extent.TEST_JAR));
            } else if (claim.extent() != Extent.ALONE) {
                boolean hasSameOutput = sameOutput.contains(module) && isMainSource(path, module);
                claims.add(hasSameOutput ? new ModuleClaim(module, Extent.ALONE) : claim);
            } else if (mayBeReadByConvention(path, module)) {
                claims.add(new ModuleClaim(module, Extent.DEPENDENTS));
                unbounded |= reactor.isTop(module);
            } else if (mayPackageAnyFile.test(module)) {
                claims.add(new ModuleClaim(module, Extent.DEPENDENTS));
            }
        }
        return path.reaching(claims, unbounded);
    }

    private boolean isMainSource(ChangedPath path, String module) {
        return ClassNames.isSource(path.path())
                && reactor.roles(path.path()).getOrDefault(module, Set.of()).contains(Input.Role.MAIN);
    }

    /**
     * Returns whether a goal may find a baseline input without any POM naming it, as with {@code lombok.config}. The
     * policy only says that no group of tests depends on it.
     */
    private boolean mayBeReadByConvention(ChangedPath path, String holder) {
        if (!reactor.roles(path.path()).isEmpty() || isProse(path)) {
            return false;
        }
        String folder = ProjectPaths.selfAndParents(path.path()).get(1);
        return ProjectPaths.within(ProjectPaths.join(reactor.module(holder).folder(), "src"), folder)
                || folder.isEmpty()
                || reactor.declaresBeneath(folder);
    }

    private static boolean isProse(ChangedPath path) {
        return Policy.DEFAULT.baselineInputs().match(path.path());
    }

    /** Returns whether the rules of any module's checks may include the path, which no POM would show. */
    private static boolean mayHoldRules(ChangedPath path) {
        return switch (path.type()) {
            case MAIN_CODE, TEST_CLASS, TEST_SUPPORT, TEST_RESOURCE, POM, IN_INACTIVE_MODULE -> false;
            default ->
                ProjectPaths.fileName(path.path()).startsWith("LICEN")
                        || !(ClassNames.isSource(path.path()) || isProse(path) || CI_DEFINITIONS.match(path.path()));
        };
    }

    /**
     * Returns the first path, other than a POM or a CI definition, that the module with this upstream is built from.
     */
    Optional<ChangedPath> inputOf(Upstream upstream) {
        return inputs.firstReaching(upstream);
    }

    /** Returns the first POM or CI definition that reaches the module with this upstream. */
    Optional<ChangedPath> setUpOf(Upstream upstream) {
        return setUp.firstReaching(upstream);
    }

    /** Returns whether any path can pass from one module to another. */
    boolean mayCrossModules() {
        return inputs.hasClaims() || setUp.hasClaims();
    }

    Optional<ChangedPath> ownPomOf(String module) {
        return Optional.ofNullable(ownPoms.get(module));
    }

    /** Returns the first path in the module's folder, even if a module beneath it holds the path. */
    Optional<ChangedPath> beneath(String module) {
        return Optional.ofNullable(firstBeneath.get(reactor.module(module).folder()));
    }

    Optional<ChangedPath> pomBeneath(String module) {
        return Optional.ofNullable(firstPomBeneath.get(reactor.module(module).folder()));
    }

    Optional<ChangedPath> heldBy(String module) {
        return Optional.ofNullable(firstHeld.get(module));
    }

    boolean areOnlyJavaAndProse() {
        return onlyJavaAndProse;
    }

    Optional<ChangedPath> possibleRules() {
        return possibleRules;
    }

    Optional<ChangedPath> matching(Globs files) {
        return firstByGlobs.computeIfAbsent(
                files,
                first -> all.stream()
                        .filter(path ->
                                files.match(path.path()) || (path.folder() && files.mayMatchBeneath(path.path())))
                        .findFirst());
    }

    Optional<ChangedPath> any() {
        return all.stream().findFirst();
    }
}
