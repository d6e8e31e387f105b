package dev.scope.internal.selection;

import dev.scope.internal.change.Base;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.support.files.Digest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Gives each test class its {@link ChangeContext}, from the content that the changed paths had when the build started.
 */
public final class ChangeContexts {
    private final String base;
    private final List<String> ofEveryClass;
    private final Map<String, List<String>> byGroup = new HashMap<>();
    private final Map<String, List<String>> bySimpleName = new HashMap<>();
    private final String all;

    /**
     * Digests the changed paths.
     *
     * @param contentOf gives a digest of a path's content. Where that is unknown, it must never repeat a value
     */
    public ChangeContexts(Impact impact, Function<ChangedPath, String> contentOf) {
        this.base = impact.base()
                .map(Base::commit)
                .orElseGet(() -> UUID.randomUUID().toString());
        Map<String, String> versions = new TreeMap<>();
        for (ChangedPath path : impact.paths()) {
            String version = path.path() + " " + contentOf.apply(path);
            versions.put(path.path(), version);
            path.groups().forEach(group -> add(byGroup, group, version));
            if (ClassNames.isSource(path.path())) {
                add(bySimpleName, ClassNames.fileStem(path.path()), version);
                path.classes().forEach(name -> add(bySimpleName, ClassNames.simple(name), version));
            }
        }
        this.ofEveryClass = impact.fallback().stream()
                .flatMap(fallback -> Stream.concat(
                        Stream.of(base), fallback.paths().stream().map(path -> versions.getOrDefault(path, path))))
                .toList();
        this.all = Digest.of(List.of(base, Digest.of(versions.values())));
    }

    private static void add(Map<String, List<String>> versions, String key, String version) {
        versions.computeIfAbsent(key, first -> new ArrayList<>()).add(version);
    }

    boolean dependOnGroups() {
        return !byGroup.isEmpty();
    }

    /**
     * Returns the context of a class in these groups. A footprint may not show the inputs of a group, so a change to
     * one counts as tested only with the same base.
     */
    ChangeContext of(String testClass, List<String> groups) {
        Set<String> forcing = new TreeSet<>(ofEveryClass);
        forcing.addAll(bySimpleName.getOrDefault(ClassNames.simple(ClassNames.outermost(testClass)), List.of()));
        groups.stream()
                .flatMap(group -> byGroup.getOrDefault(group, List.of()).stream())
                .forEach(version -> forcing.add(base + " " + version));
        return new ChangeContext(Digest.of(forcing), all);
    }
}
