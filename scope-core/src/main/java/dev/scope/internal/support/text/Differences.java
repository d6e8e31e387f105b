package dev.scope.internal.support.text;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Compares two maps of named values. */
public final class Differences {
    private Differences() {}

    /** Returns the sorted names whose values differ, or that only one of the maps has. */
    public static List<String> of(Map<String, String> one, Map<String, String> other) {
        return Stream.concat(one.keySet().stream(), other.keySet().stream())
                .filter(name -> !Objects.equals(one.get(name), other.get(name)))
                .distinct()
                .sorted()
                .toList();
    }
}
