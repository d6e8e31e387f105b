package dev.scope.internal.project.path;

import java.util.List;
import java.util.stream.Stream;

/** Patterns of which any one may match. */
public record Globs(List<Glob> all) {
    public static final Globs NONE = new Globs(List.of());

    public Globs {
        all = List.copyOf(all);
    }

    public static Globs of(String... patterns) {
        return new Globs(Stream.of(patterns).map(Glob::typed).toList());
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    public boolean match(String path) {
        return all.stream().anyMatch(glob -> glob.matches(path));
    }

    /** See {@link Glob#matchesLoosely}. */
    public boolean matchLoosely(String path) {
        return all.stream().anyMatch(glob -> glob.matchesLoosely(path));
    }

    public boolean mayMatchBeneath(String folder) {
        return all.stream().anyMatch(glob -> glob.mayMatchBeneath(folder));
    }
}
