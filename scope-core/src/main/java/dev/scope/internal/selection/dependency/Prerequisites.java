package dev.scope.internal.selection.dependency;

import dev.scope.internal.selection.dependency.Declarations.SetUp;
import dev.scope.internal.selection.dependency.Prerequisite.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Matches what the classes of an execution ask for with what they provide, by TestNG's rules. */
final class Prerequisites {
    private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{javaJavaIdentifierPart}.]+");

    private final SortedMap<String, Declarations> classes;
    private final Map<Prerequisite, Set<String>> dependents = new LinkedHashMap<>();

    private Prerequisites(SortedMap<String, Declarations> classes) {
        this.classes = classes;
    }

    /** Returns each prerequisite with the classes that need it. */
    static Map<Prerequisite, Set<String>> of(SortedMap<String, Declarations> classes) {
        Prerequisites all = new Prerequisites(classes);
        all.addGroups();
        all.addMethods();
        classes.forEach(all::addFactory);
        all.addIncomplete();
        all.addSetUps();
        return all.dependents;
    }

    private void addGroups() {
        classesByValue(declared -> declared.dependsOnGroups).forEach((pattern, askers) -> {
            Predicate<String> matches = matcher(pattern, pattern);
            add(
                    Kind.GROUP,
                    "group " + pattern,
                    where(other -> other.groups.stream().anyMatch(matches)),
                    askers);
        });
    }

    /** Adds the dependencies on methods. TestNG takes a "$" literally, and any name may lack its package or class. */
    private void addMethods() {
        classesByValue(declared -> declared.dependsOnMethods).forEach((pattern, askers) -> {
            Predicate<String> matches =
                    matcher(pattern, "(?:.*\\.)?(?:" + pattern.replaceAll("(?<!\\\\)\\$(?!$)", "[.\\$]") + ")");
            add(
                    PLAIN_NAME.matcher(pattern).matches() ? Kind.EXACT : Kind.PATTERN,
                    "method " + pattern,
                    where(other -> other.methods.stream().anyMatch(matches)),
                    askers);
        });
    }

    /** Ties a factory and its products together, as a product may have no other way to be made. */
    private void addFactory(String factory, Declarations declared) {
        for (String product : declared.products) {
            if (classes.containsKey(product)) {
                add(Kind.EXACT, "@Factory " + factory, List.of(factory), List.of(product));
                add(Kind.EXACT, "instances of " + product, List.of(product), List.of(factory));
            }
        }
    }

    /** Ties every class to those that could not be read, in both directions. */
    private void addIncomplete() {
        List<String> incomplete = where(declared -> declared.incomplete);
        if (!incomplete.isEmpty()) {
            List<String> all = List.copyOf(classes.keySet());
            String name = "whatever the unreadable declarations of " + incomplete.get(0) + " ask for";
            add(Kind.EXACT, name, all, incomplete);
            add(Kind.EXACT, name, incomplete, all);
        }
    }

    private void addSetUps() {
        classesByValue(declared -> declared.setUps).forEach((SetUp setUp, List<String> providers) -> {
            List<String> served = where(other -> setUp.group().isEmpty() || other.groups.contains(setUp.group()));
            List<String> sure = where(other -> other.hasTests && other.setUps.contains(setUp));
            add(sure.isEmpty() ? Kind.EXACT : Kind.SET_UP, setUp.name(), sure.isEmpty() ? providers : sure, served);
        });
    }

    private void add(Kind kind, String name, List<String> providers, List<String> askers) {
        dependents
                .computeIfAbsent(new Prerequisite(kind, name, providers), first -> new TreeSet<>())
                .addAll(askers);
    }

    /** Returns each of the values with the classes that declare it. */
    private <T extends Comparable<T>> Map<T, List<String>> classesByValue(Function<Declarations, Set<T>> values) {
        Map<T, List<String>> declaring = new TreeMap<>();
        classes.forEach((name, declared) -> values.apply(declared)
                .forEach(value -> declaring
                        .computeIfAbsent(value, first -> new ArrayList<>())
                        .add(name)));
        return declaring;
    }

    private List<String> where(Predicate<Declarations> wanted) {
        return classes.entrySet().stream()
                .filter(entry -> wanted.test(entry.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Predicate<String> matcher(String name, String regex) {
        try {
            return Pattern.compile(regex).asMatchPredicate().or(name::equals);
        } catch (PatternSyntaxException e) {
            return name::equals;
        }
    }
}
