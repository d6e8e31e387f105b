package dev.scope.internal.selection.testcode;

import dev.scope.internal.selection.testcode.AffectedTestCode.UntracedUse;
import dev.scope.internal.selection.testcode.InspectionSigns.Sign;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The references between outermost test classes and helpers. */
final class ReferenceGraph {
    private final Map<String, List<String>> bySimpleName = new HashMap<>();
    private final Map<String, Set<String>> referrers = new HashMap<>();
    private final Map<Sign, Set<String>> classesBySign = new EnumMap<>(Sign.class);
    private final Map<String, String> discoverable = new HashMap<>();
    private final Set<String> helpers = new HashSet<>();

    ReferenceGraph(Collection<String> classes) {
        for (String name : new TreeSet<>(classes)) {
            bySimpleName
                    .computeIfAbsent(ClassNames.simple(name), simple -> new ArrayList<>())
                    .add(name);
        }
    }

    void add(String from, NameMention mention) {
        if (InspectionSigns.SCANNERS.contains(mention.name())) {
            addSigns(from, Set.of(Sign.SEARCHES));
        }
        List<String> named = classesNamedBy(mention);
        // A bare name means the class of the same package, if there is one.
        String sibling = from.substring(0, from.lastIndexOf('.') + 1) + mention.name();
        for (String to : mention.qualifier().isEmpty() && named.contains(sibling) ? List.of(sibling) : named) {
            if (!to.equals(from)) {
                referrers.computeIfAbsent(to, name -> new TreeSet<>()).add(from);
            }
        }
    }

    /**
     * Marks the classes that a resource mentions as discoverable. Only a full name counts, as frameworks load a class
     * from a resource by no other.
     */
    void addFromResource(String resource, NameMention mention) {
        for (String name : classesNamedBy(mention)) {
            if (mention.qualifier().endsWith(ClassNames.packageOf(name))) {
                markDiscoverable(name, "is named in " + resource);
            }
        }
    }

    /** Notes that tests may use the class without referring to it, with a clause that says why. */
    void markDiscoverable(String className, String why) {
        discoverable.putIfAbsent(className, why);
    }

    void markHelper(String className) {
        helpers.add(className);
    }

    void addSigns(String className, Set<Sign> signs) {
        signs.forEach(sign ->
                classesBySign.computeIfAbsent(sign, first -> new HashSet<>()).add(className));
    }

    /**
     * Returns the classes that inspect test code, and so count as referring to every class. The listing of a folder
     * and the choice of that folder may lie in different classes.
     */
    private Set<String> inspectors() {
        Set<String> inspectors = withReferrers(Sign.LISTS);
        inspectors.retainAll(withReferrers(Sign.LOCATES));
        inspectors.addAll(classesBySign.getOrDefault(Sign.SEARCHES, Set.of()));
        return inspectors;
    }

    private Set<String> withReferrers(Sign sign) {
        Set<String> classes = new TreeSet<>(classesBySign.getOrDefault(sign, Set.of()));
        Deque<String> pending = new ArrayDeque<>(classes);
        while (!pending.isEmpty()) {
            for (String referrer : referrers.getOrDefault(pending.remove(), Set.of())) {
                if (classes.add(referrer)) {
                    pending.add(referrer);
                }
            }
        }
        return classes;
    }

    AffectedTestCode affectedBy(Set<String> changed) {
        Map<String, String> origins = new LinkedHashMap<>();
        new TreeSet<>(changed).forEach(name -> origins.put(name, name));
        Deque<String> pending = new ArrayDeque<>(origins.keySet());
        String anyChanged = pending.element();
        inspectors().stream()
                .filter(scanner -> !changed.contains(scanner))
                .forEach(scanner -> reach(scanner, anyChanged, origins, pending));
        Optional<UntracedUse> firstUntracedUse = Optional.empty();
        while (!pending.isEmpty()) {
            String name = pending.remove();
            String origin = origins.getOrDefault(name, name);
            firstUntracedUse = firstUntracedUse.or(() -> untracedUse(name, origin));
            referrers.getOrDefault(name, Set.of()).forEach(referrer -> reach(referrer, origin, origins, pending));
        }
        return new AffectedTestCode(origins, firstUntracedUse);
    }

    private static void reach(String name, String origin, Map<String, String> origins, Deque<String> pending) {
        if (origins.putIfAbsent(name, origin) == null) {
            pending.add(name);
        }
    }

    private Optional<UntracedUse> untracedUse(String name, String origin) {
        String why = discoverable.get(name);
        if (why == null && helpers.contains(name) && !referrers.containsKey(name)) {
            why = "no test refers to, so that a framework may load it";
        }
        String prefix = name.equals(origin) ? "" : "is used by " + name + ", which ";
        return Optional.ofNullable(why).map(clause -> new UntracedUse(origin, prefix + clause));
    }

    private List<String> classesNamedBy(NameMention mention) {
        return bySimpleName.getOrDefault(mention.name(), List.of()).stream()
                .filter(mention::fits)
                .toList();
    }
}
