package dev.scope.internal.selection.dependency;

import dev.scope.internal.selection.dependency.CompiledClass.Annotation;
import dev.scope.internal.selection.dependency.CompiledClass.Method;
import dev.scope.internal.selection.dependency.Declarations.SetUp;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Reads the {@link Declarations} of one class from TestNG's annotations. They include those of the classes that TestNG
 * runs through it: its public member classes, and the products of its factories.
 */
final class DeclarationReader {
    private static final Set<String> SUITE_SET_UP =
            Set.of("BeforeSuite", "AfterSuite", "BeforeTest", "AfterTest", "ObjectFactory");
    private static final Set<String> GROUP_SET_UP = Set.of("BeforeGroups", "AfterGroups");

    private final ClassFiles files;
    private final boolean filtersGroups;
    private final Declarations found = new Declarations();
    private final Set<String> seen = new HashSet<>();

    private DeclarationReader(ClassFiles files, boolean filtersGroups) {
        this.files = files;
        this.filtersGroups = filtersGroups;
    }

    static Declarations read(ClassFiles files, String testClass, boolean filtersGroups) {
        DeclarationReader reader = new DeclarationReader(files, filtersGroups);
        reader.addIfItRuns(testClass);
        return reader.found;
    }

    /** Returns what a subclass would inherit from the class, which is nothing if there is no such class. */
    static Declarations readSupertype(ClassFiles files, String name) {
        DeclarationReader reader = new DeclarationReader(files, false);
        files.find(name).ifPresent(reader::add);
        return reader.found;
    }

    private void addIfItRuns(String name) {
        if (seen.add(name)) {
            find(name).ifPresent(type -> {
                if (!type.isAbstract) {
                    add(type);
                }
                hierarchyOf(type).forEach(owner -> owner.publicMembers.forEach(this::addIfItRuns));
            });
        }
    }

    private Optional<CompiledClass> find(String name) {
        Optional<CompiledClass> type = files.find(name);
        found.incomplete |= type.isEmpty();
        return type;
    }

    /** Returns the class and then its supertypes, with all superclasses before the interfaces. */
    private List<CompiledClass> hierarchyOf(CompiledClass type) {
        List<CompiledClass> hierarchy = new ArrayList<>(List.of(type));
        type.supertypes.stream()
                .filter(name -> !ClassFiles.isOfTheJdk(name))
                .flatMap(name -> find(name).stream())
                .forEach(supertype -> hierarchy.addAll(hierarchyOf(supertype)));
        return hierarchy;
    }

    private void add(CompiledClass type) {
        List<CompiledClass> hierarchy = hierarchyOf(type);
        Set<String> ownMethods = addMethods(type, hierarchy);
        for (Annotation annotation :
                hierarchy.stream().flatMap(CompiledClass::allAnnotations).toList()) {
            if (annotation.testNgName().equals("Test")) {
                found.groups.addAll(annotation.values("groups"));
            }
            if (!annotation.testNgName().isEmpty()) {
                found.dependsOnGroups.addAll(annotation.values("dependsOnGroups"));
                annotation.values("dependsOnMethods").stream()
                        .filter(method -> !ownMethods.contains(method))
                        .forEach(found.dependsOnMethods::add);
            }
        }
        found.hasTests |= hasEnabledTest(hierarchy);
        addListeners(hierarchy);
    }

    /** Notes the methods and what they set up, and returns all names by which a dependency can mean one of them. */
    private Set<String> addMethods(CompiledClass type, List<CompiledClass> hierarchy) {
        Set<String> names = new HashSet<>();
        Map<String, String> implementations = new HashMap<>();
        for (CompiledClass owner : hierarchy) {
            for (Method method : owner.methods) {
                if (method.name().startsWith("<")
                        || (!method.isPublic() && method.annotations().isEmpty())) {
                    continue;
                }
                List<String> qualified = List.of(owner.name + "." + method.name(), type.name + "." + method.name());
                found.methods.addAll(qualified);
                names.addAll(qualified);
                names.add(method.name());
                // A class that overrides a set-up method does not bring the one that it replaces.
                String implementation =
                        implementations.computeIfAbsent(method.name() + method.descriptor(), first -> qualified.get(0));
                method.annotations().forEach(annotation -> addMethod(annotation, implementation, hierarchy));
            }
        }
        return names;
    }

    private void addMethod(Annotation annotation, String method, List<CompiledClass> hierarchy) {
        String kind = annotation.testNgName();
        String name = "@" + kind + " " + method;
        // Set-up inherits the groups of its class, so a filter on groups may drop it from only some classes.
        String variant = filtersGroups && !annotation.values("alwaysRun").contains("true")
                ? classGroups(hierarchy).toString()
                : "";
        if (SUITE_SET_UP.contains(kind)) {
            found.setUps.add(new SetUp(name, variant, ""));
        } else if (GROUP_SET_UP.contains(kind)) {
            Stream.concat(annotation.values("value").stream(), annotation.values("groups").stream())
                    .forEach(group -> found.setUps.add(new SetUp(name, variant, group)));
        } else if (kind.equals("Factory")) {
            addProducts(hierarchy);
        }
    }

    private static Set<String> classGroups(List<CompiledClass> hierarchy) {
        Set<String> groups = new TreeSet<>();
        hierarchy.forEach(owner ->
                named("Test", owner.annotations.stream()).forEach(test -> groups.addAll(test.values("groups"))));
        return groups;
    }

    /** Notes the listeners as one set-up, as versions of TestNG differ in which inherited ones they register. */
    private void addListeners(List<CompiledClass> hierarchy) {
        Set<String> listeners = new TreeSet<>();
        hierarchy.stream()
                .flatMap(owner -> named("Listeners", owner.annotations.stream()))
                .forEach(annotation -> listeners.addAll(annotation.values("value")));
        if (!listeners.isEmpty()) {
            found.setUps.add(new SetUp("@Listeners " + String.join(", ", listeners), "", ""));
        }
    }

    /** Takes as a factory's products all test classes that it refers to, directly or through test helpers. */
    private void addProducts(List<CompiledClass> factory) {
        found.hasFactoryMethod = true;
        Set<String> visited = new HashSet<>();
        factory.forEach(type -> visited.add(type.name));
        Deque<CompiledClass> pending = new ArrayDeque<>(factory);
        boolean any = hasTest(factory);
        while (!pending.isEmpty()) {
            for (String name : pending.remove().referencedClasses) {
                Optional<CompiledClass> type =
                        visited.add(name) && !ClassFiles.isOfTheJdk(name) ? files.find(name) : Optional.empty();
                if (type.filter(this::isProduct).isPresent()) {
                    any = true;
                    found.products.add(name);
                    addIfItRuns(name);
                } else if (type.isPresent() && files.isTestCode(name)) {
                    pending.add(type.get());
                }
            }
        }
        found.incomplete |= !any;
    }

    private boolean isProduct(CompiledClass type) {
        // A separate reader keeps a library's missing optional supertype from making these declarations incomplete.
        return !type.isAbstract && hasTest(new DeclarationReader(files, false).hierarchyOf(type));
    }

    private static boolean hasTest(List<CompiledClass> hierarchy) {
        return named("Test", hierarchy.stream().flatMap(CompiledClass::allAnnotations))
                .findAny()
                .isPresent();
    }

    private static boolean hasEnabledTest(List<CompiledClass> hierarchy) {
        return hasTest(hierarchy)
                && hierarchy.stream()
                        .flatMap(owner -> owner.annotations.stream())
                        .noneMatch(DeclarationReader::disables)
                && hierarchy.stream()
                        .flatMap(owner -> owner.methods.stream())
                        .filter(method -> method.annotations().stream().noneMatch(DeclarationReader::disables))
                        .anyMatch(method -> isTest(method, hierarchy));
    }

    private static boolean isTest(Method method, List<CompiledClass> hierarchy) {
        boolean byItsClass = method.isPublic()
                && method.annotations().isEmpty()
                && !method.name().startsWith("<");
        Stream<Annotation> annotations = byItsClass
                ? hierarchy.stream().flatMap(owner -> owner.annotations.stream())
                : method.annotations().stream();
        return named("Test", annotations).findAny().isPresent();
    }

    private static boolean disables(Annotation annotation) {
        return annotation.testNgName().equals("Ignore")
                || annotation.values("enabled").contains("false");
    }

    private static Stream<Annotation> named(String name, Stream<Annotation> annotations) {
        return annotations.filter(annotation -> annotation.testNgName().equals(name));
    }
}
