package dev.scope.internal.selection;

import dev.scope.internal.project.reactor.Upstream;
import dev.scope.internal.selection.ModuleClaim.Extent;
import dev.scope.internal.selection.testcode.ClassNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Indexes changed paths by the claims on them, so that a question about a module takes time in proportion to its
 * upstream modules, and not to the change set.
 */
public final class PathIndex {
    private final List<ChangedPath> paths;
    private final Map<ModuleClaim, Integer> firstByClaim = new HashMap<>();
    private final Map<String, List<ChangedPath>> sourcesByModule = new HashMap<>();
    private final Map<String, String> firstByGroup = new HashMap<>();
    private final Optional<Integer> firstUnbounded;

    public PathIndex(List<ChangedPath> paths) {
        this.paths = paths;
        this.firstUnbounded = IntStream.range(0, paths.size())
                .filter(at -> paths.get(at).unbounded())
                .boxed()
                .findFirst();
        for (int i = 0; i < paths.size(); i++) {
            ChangedPath path = paths.get(i);
            path.groups().forEach(group -> firstByGroup.putIfAbsent(group, path.path()));
            boolean isSource = ClassNames.isSource(path.path());
            for (ModuleClaim claim : path.claims()) {
                firstByClaim.putIfAbsent(claim, i);
                if (isSource) {
                    sourcesByModule
                            .computeIfAbsent(claim.module(), first -> new ArrayList<>())
                            .add(path);
                }
            }
        }
    }

    Optional<ChangedPath> first() {
        return paths.stream().findFirst();
    }

    public boolean hasClaims() {
        return !firstByClaim.isEmpty();
    }

    public Optional<String> firstOfGroup(String group) {
        return Optional.ofNullable(firstByGroup.get(group));
    }

    /** Returns the first changed path that reaches all tests of the module with this upstream, if any. */
    public Optional<ChangedPath> firstReaching(Upstream upstream) {
        Stream<ModuleClaim> reaching = Stream.of(upstream.main(), upstream.testCode(), upstream.builtFromTests())
                .flatMap(modules -> claims(modules, Extent.values()))
                .filter(claim -> claim.reaches(upstream));
        return earliest(Stream.concat(firstUnbounded.stream(), positions(reaching)));
    }

    Optional<ChangedPath> firstClaimedBy(Set<String> modules, Extent... extents) {
        return earliest(positions(claims(modules, extents)));
    }

    /** Returns the changed sources that the modules claim. A source appears once for each claim on it. */
    Stream<ChangedPath> sourcesClaimedBy(Set<String> modules) {
        return modules.stream().flatMap(module -> sourcesByModule.getOrDefault(module, List.of()).stream());
    }

    private static Stream<ModuleClaim> claims(Set<String> modules, Extent... extents) {
        return modules.stream().flatMap(module -> Stream.of(extents).map(extent -> new ModuleClaim(module, extent)));
    }

    private Stream<Integer> positions(Stream<ModuleClaim> claims) {
        return claims.flatMap(claim -> Stream.ofNullable(firstByClaim.get(claim)));
    }

    private Optional<ChangedPath> earliest(Stream<Integer> positions) {
        return positions.min(Integer::compare).map(paths::get);
    }
}
