package dev.scope.internal.project.path;

import java.util.List;
import java.util.stream.Stream;

/** A list of patterns, which matches a path if any one of them does. */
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

    /** Returns whether any pattern {@linkplain Glob#matchesLoosely matches the path loosely}. */
    public boolean matchLoosely(String path) {
        return all.stream().anyMatch(glob -> glob.matchesLoosely(path));
    }

    public boolean mayMatchBeneath(String folder) {
        return all.stream().anyMatch(glob -> glob.mayMatchBeneath(folder));
    }
}
