package dev.scope.internal.project.reactor;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.reactor.Input.Role;
import dev.scope.internal.project.reactor.Link.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** The module graph, indexed so that looking up a path costs its depth and not the size of the reactor. */
public final class Reactor {
    private final String topFolder;
    private final Set<String> inactiveFolders;
    private final Map<String, ReactorModule> modules = new LinkedHashMap<>();
    private final Map<String, List<String>> modulesByFolder = new HashMap<>();
    private final Map<String, Set<Input>> inputsByAnchor = new HashMap<>();
    private final Map<Input, List<String>> modulesByInput = new HashMap<>();
    private final Map<List<Input>, Map<String, Set<Role>>> rolesByInputs = new ConcurrentHashMap<>();

    public Reactor(String topFolder, List<ReactorModule> all) {
        this(topFolder, all, Set.of());
    }

    /**
     * Indexes the modules of a build.
     *
     * @param topFolder the folder of the module that the build started in
     * @param all the modules, in build order
     * @param inactiveFolders the folders of the modules that only an inactive profile lists
     */
    public Reactor(String topFolder, List<ReactorModule> all, Set<String> inactiveFolders) {
        this.topFolder = topFolder;
        this.inactiveFolders = Set.copyOf(inactiveFolders);
        for (ReactorModule module : all) {
            modules.put(module.id(), module);
            modulesByFolder
                    .computeIfAbsent(module.folder(), folder -> new ArrayList<>())
                    .add(module.id());
            for (Input input : module.inputs()) {
                inputsByAnchor
                        .computeIfAbsent(input.glob().anchor(), anchor -> new LinkedHashSet<>())
                        .add(input);
                modulesByInput
                        .computeIfAbsent(input, first -> new ArrayList<>())
                        .add(module.id());
            }
        }
    }

    public List<ReactorModule> modules() {
        return List.copyOf(modules.values());
    }

    public ReactorModule module(String id) {
        ReactorModule module = modules.get(id);
        if (module == null) {
            throw new IllegalArgumentException("There is no module " + id);
        }
        return module;
    }

    /** Returns whether the module's folder is the project's own folder, or the one that the build started in. */
    public boolean isTop(String id) {
        String folder = module(id).folder();
        return folder.isEmpty() || folder.equals(topFolder);
    }

    /**
     * Returns the id of the innermost module whose folder holds the path. There are several ids if modules share that
     * folder, and none if no module holds the path.
     */
    public List<String> holders(String path) {
        for (String folder : ProjectPaths.selfAndParents(path)) {
            if (modulesByFolder.containsKey(folder) && ProjectPaths.within(folder, path)) {
                return modulesByFolder.get(folder);
            }
        }
        return List.of();
    }

    /** Returns whether the innermost module that holds the path is one that only an inactive profile lists. */
    public boolean isInInactiveModule(String path) {
        return !inactiveFolders.isEmpty()
                && ProjectPaths.selfAndParents(path).stream()
                        .takeWhile(folder -> !modulesByFolder.containsKey(folder))
                        .anyMatch(inactiveFolders::contains);
    }

    /** Returns whether the path is the folder of a module below the top one. */
    public boolean isFolderOfAModule(String path) {
        return modulesByFolder.getOrDefault(path, List.of()).stream().anyMatch(id -> !isTop(id));
    }

    /** Returns the ids of the modules that may have an input beneath the folder. */
    public List<String> withInputsBeneath(String folder) {
        return modules.values().stream()
                .filter(module ->
                        module.inputs().stream().anyMatch(input -> input.glob().mayMatchBeneath(folder)))
                .map(ReactorModule::id)
                .toList();
    }

    /** Returns the roles of a path in each module that has it as an input, by module id. */
    public Map<String, Set<Role>> roles(String path) {
        List<Input> matching = new ArrayList<>();
        for (String anchor : ProjectPaths.selfAndParents(path)) {
            for (Input input : inputsByAnchor.getOrDefault(anchor, Set.of())) {
                if (input.glob().matches(path)) {
                    matching.add(input);
                }
            }
        }
        return rolesByInputs.computeIfAbsent(matching, this::rolesOf);
    }

    /**
     * Returns the roles of the inputs, by module id. Paths that match the same inputs share one cached result, since
     * every module may inherit an input.
     */
    private Map<String, Set<Role>> rolesOf(List<Input> inputs) {
        Map<String, Set<Role>> roles = new TreeMap<>();
        for (Input input : inputs) {
            for (String module : modulesByInput.getOrDefault(input, List.of())) {
                roles.computeIfAbsent(module, first -> EnumSet.noneOf(Role.class))
                        .add(input.role());
            }
        }
        return Collections.unmodifiableMap(roles);
    }

    /** Returns whether a module, or an input of one, lies beneath the folder. */
    public boolean declaresBeneath(String folder) {
        return inputsByAnchor.keySet().stream().anyMatch(anchor -> anchor.startsWith(folder + "/"));
    }

    /**
     * Returns the modules that a module's tests depend on.
     *
     * @param resolved links that only show once dependencies are resolved, such as one through a third party's library
     */
    public Upstream upstream(String id, Collection<Link> resolved) {
        Predicate<Link> takesTests = link -> link.kind() == Kind.TEST_JAR || link.kind() == Kind.BUILT_FROM_TESTS;
        Set<String> main = closure(withTargets(id, resolved, link -> true), link -> true);
        List<String> builtFrom = main.stream()
                .flatMap(module -> module(module).links().stream())
                .filter(link -> link.kind() == Kind.BUILT_FROM_TESTS)
                .map(Link::module)
                .toList();
        return new Upstream(
                id, main, closure(withTargets(id, resolved, takesTests), takesTests), closure(builtFrom, takesTests));
    }

    /**
     * Returns a module and every module whose artifacts it uses, however indirectly. That leaves out parents and
     * aggregators.
     *
     * @param resolved as for {@link #upstream}
     */
    public Set<String> used(String id, Collection<Link> resolved) {
        return closure(withTargets(id, resolved, link -> true), link -> link.kind() != Kind.PARENT);
    }

    private static List<String> withTargets(String id, Collection<Link> links, Predicate<Link> followed) {
        List<String> ids = new ArrayList<>(List.of(id));
        links.stream().filter(followed).map(Link::module).forEach(ids::add);
        return ids;
    }

    private Set<String> closure(List<String> start, Predicate<Link> followed) {
        Set<String> seen = new LinkedHashSet<>(start);
        Deque<String> pending = new ArrayDeque<>(seen);
        while (!pending.isEmpty()) {
            for (Link link : module(pending.remove()).links()) {
                if (followed.test(link) && seen.add(link.module())) {
                    pending.add(link.module());
                }
            }
        }
        return seen;
    }
}
