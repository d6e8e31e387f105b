package dev.scope.internal.change;

import java.util.List;
import java.util.Set;

/**
 * The project paths that differ between the base and the checkout.
 *
 * @param paths sorted, with deleted paths and both sides of each rename
 * @param folders the paths that stand for unknown changes beneath them: submodules and symbolic links
 */
public record ChangeSet(Base base, List<String> paths, Set<String> folders) implements Comparison {
    public ChangeSet {
        paths = paths.stream().sorted().distinct().toList();
        folders = Set.copyOf(folders);
    }
}
