package dev.scope.internal.selection.dependency;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;

/** The dependencies that the classes of one execution declare on each other. Only TestNG has such declarations. */
public final class TestDependencies {
    public static final TestDependencies NONE = new TestDependencies(new TreeMap<>(), name -> new Declarations());

    /** A class's need for a prerequisite, and one class that provides it. */
    public record Need(String dependent, Prerequisite prerequisite, String provider) {}

    private final SortedMap<String, Declarations> classes;
    private final Function<String, Declarations> supertypes;
    private final Map<Prerequisite, Set<String>> dependents;

    TestDependencies(SortedMap<String, Declarations> classes, Function<String, Declarations> supertypes) {
        this.classes = classes;
        this.supertypes = supertypes;
        this.dependents = Prerequisites.of(classes);
    }

    /** Returns each prerequisite with the classes that need it. */
    public Map<Prerequisite, Set<String>> dependents() {
        return Collections.unmodifiableMap(dependents);
    }

    /** Returns the classes whose declarations were read, which is none unless the execution has TestNG. */
    public Set<String> classes() {
        return Collections.unmodifiableSet(classes.keySet());
    }

    /**
     * Returns the other classes that must run beside the given ones, however indirectly, each with one need for it.
     *
     * @param preferred the classes to take first where any one of several is enough
     */
    public Map<String, Need> neededBy(Collection<String> running, Predicate<String> preferred) {
        Set<String> all = new HashSet<>(running);
        Map<String, Need> added = new TreeMap<>();
        for (int before = -1; before < all.size(); ) {
            before = all.size();
            dependents.forEach((prerequisite, askers) -> askers.stream()
                    .filter(all::contains)
                    .findFirst()
                    .ifPresent(asker -> missing(prerequisite, all, preferred).forEach(provider -> {
                        all.add(provider);
                        added.put(provider, new Need(asker, prerequisite, provider));
                    })));
        }
        return added;
    }

    /**
     * Returns the classes of one attempt together with those that they need.
     *
     * @param selected the classes of all attempts
     */
    public Set<String> withNeeded(Collection<String> planned, Collection<String> selected) {
        Set<String> all = new TreeSet<>(planned);
        all.addAll(neededBy(planned, Set.copyOf(selected)::contains).keySet());
        return all;
    }

    private static List<String> missing(Prerequisite prerequisite, Set<String> running, Predicate<String> preferred) {
        List<String> providers = prerequisite.providers();
        if (prerequisite.needsAllProviders()) {
            return providers.stream().filter(name -> !running.contains(name)).toList();
        }
        return providers.stream().anyMatch(running::contains)
                ? List.of()
                : List.of(providers.stream().filter(preferred).findFirst().orElse(providers.get(0)));
    }

    /**
     * Returns the other classes that depend on the given ones, however indirectly, each with one of its needs.
     *
     * @param throughSharedSetUp whether one provider of a set-up counts although others provide the same
     */
    public Map<String, Need> dependingOn(Collection<String> providers, boolean throughSharedSetUp) {
        Set<String> all = new HashSet<>(providers);
        Map<String, Need> added = new TreeMap<>();
        for (int before = -1; before < all.size(); ) {
            before = all.size();
            dependents.forEach((prerequisite, askers) -> {
                boolean counts = throughSharedSetUp
                        || prerequisite.needsAllProviders()
                        || all.containsAll(prerequisite.providers());
                Optional<String> provider =
                        prerequisite.providers().stream().filter(all::contains).findFirst();
                for (String asker : counts && provider.isPresent() ? askers : Set.<String>of()) {
                    if (all.add(asker)) {
                        added.put(asker, new Need(asker, prerequisite, provider.orElseThrow()));
                    }
                }
            });
        }
        return added;
    }

    /** Returns whether the classes must share a JVM, because the tests of one need another. */
    public boolean needOneJvm() {
        return dependents.entrySet().stream().anyMatch(entry -> {
            Set<String> providers = Set.copyOf(entry.getKey().providers());
            boolean needsSeveral = entry.getKey().needsAllProviders() && providers.size() > 1;
            return entry.getValue().stream()
                    .filter(this::mayRunTests)
                    .anyMatch(asker -> needsSeveral || !providers.contains(asker));
        });
    }

    private boolean mayRunTests(String testClass) {
        Declarations declared = classes.get(testClass);
        return declared == null || declared.hasTests || declared.hasFactoryMethod || declared.incomplete;
    }

    /** Returns whether the class has a {@code @Factory} method, whose tests run under the names of other classes. */
    public boolean isFactory(String testClass) {
        Declarations declared = classes.get(testClass);
        return declared != null && declared.hasFactoryMethod;
    }

    /** Returns whether a subclass of this type would be in a group. */
    public boolean givesGroups(String supertype) {
        return !supertypes.apply(supertype).groups.isEmpty();
    }

    /** Returns whether the type has set-up that no class of the execution inherits. */
    public boolean hasUnusedSetUp(String supertype) {
        return supertypes.apply(supertype).setUps.stream()
                .anyMatch(setUp -> classes.values().stream()
                        .noneMatch(declared -> declared.hasTests && declared.setUps.contains(setUp)));
    }
}
