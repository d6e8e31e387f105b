package dev.scope;

import dev.scope.internal.change.git.Checkout;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.policy.PolicyException;
import dev.scope.internal.project.policy.PolicyReader;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.project.reactor.ReactorModule;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.Selector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Selects the tests of a git checkout from its sources, with no build tool. Modules have their code in {@code src/main}
 * and {@code src/test}. Instances are immutable.
 */
public final class Scope {
    private static final String TOP = ".";

    private final Path root;
    private final Map<String, List<String>> modules;

    private Scope(Path root, Map<String, List<String>> modules) {
        this.root = root;
        this.modules = modules;
    }

    /**
     * Returns the project in a folder. The folder is a module named ".", and may hold a policy in
     * {@code .mvn/scope.xml}.
     */
    public static Scope in(Path root) {
        return new Scope(root.toAbsolutePath().normalize(), Map.of(TOP, List.of()));
    }

    /**
     * Returns a copy of this project with one more module, which depends on the top module.
     *
     * @param folder the module's folder below the root, which is also its name
     * @param dependencies the folders of the modules whose main or test code it uses
     * @throws IllegalArgumentException if the folder does not exist, or a dependency has not been added before
     */
    public Scope module(String folder, String... dependencies) {
        if (!root.resolve(folder).toFile().isDirectory()) {
            throw new IllegalArgumentException("The module " + folder + " is not a folder in " + root);
        }
        List<String> upstream = new ArrayList<>();
        for (String dependency : dependencies) {
            if (!modules.containsKey(dependency)) {
                throw new IllegalArgumentException("Add the module " + dependency + " before " + folder);
            }
            upstream.add(dependency);
        }
        Map<String, List<String>> all = new LinkedHashMap<>(modules);
        all.put(folder, upstream);
        return new Scope(root, all);
    }

    /**
     * Decides every test class. If git cannot say what changed, all of them run, and the result says why.
     *
     * @param base any git revision; {@code main...} means the merge base with {@code main}
     * @throws IllegalArgumentException if the policy is invalid, with line, cause and fix
     * @throws IOException if a source cannot be read
     */
    public Selection changedSince(String base) throws IOException {
        Checkout checkout = new Checkout(root);
        try {
            Impact impact = Impact.of(PolicyReader.read(root), reactor(), checkout.compare(base), checkout::versions);
            return new Selection(impact, Selector.ofSources(impact, root).decideAll());
        } catch (PolicyException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private Reactor reactor() {
        List<ReactorModule> all = new ArrayList<>();
        modules.forEach((folder, dependencies) -> {
            List<Link> links = new ArrayList<>(List.of(new Link(TOP, Link.Kind.PARENT)));
            dependencies.forEach(dependency -> links.add(new Link(dependency, Link.Kind.TEST_JAR)));
            all.add(ReactorModule.standard(folder, ProjectPaths.of(root, root.resolve(folder)), links));
        });
        return new Reactor("", all);
    }
}
