package dev.scope.internal.selection;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scope.Repo;
import dev.scope.internal.change.Base;
import dev.scope.internal.change.ChangeSet;
import dev.scope.internal.change.FileVersions;
import dev.scope.internal.project.path.Glob;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.policy.PolicyException;
import dev.scope.internal.project.policy.PolicyReader;
import dev.scope.internal.project.reactor.Coverage;
import dev.scope.internal.project.reactor.Input;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.project.reactor.Link.Kind;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.project.reactor.ReactorModule;
import dev.scope.internal.selection.testcode.ClassNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A reactor to select in. Below "top", b uses the main jar of a, c uses the test jar of a, d stands alone and e uses
 * b. Each has one test, named for it; a also has BaseTest, which SubTest in c extends, and DbTest. The modules in
 * "extra" and "d/extra" belong to an inactive profile.
 */
public final class Shop {
    public static final String GROUP =
            "<group name='database'><test>**/DbTest.java</test><input>a/sql/**</input></group>";
    static final String BASE_TEST = "a/src/test/java/BaseTest.java";

    private final Path root;
    private final Map<String, ReactorModule> modules = new LinkedHashMap<>();
    private final Map<String, FileVersions> sources = new HashMap<>();
    private final Set<String> folders = new HashSet<>();
    private Policy policy = Policy.DEFAULT;

    public Shop(Path root) {
        this.root = root;
        modules.put("top", ReactorModule.standard("top", "", List.of()));
        for (String id : List.of("a", "b", "c", "d", "e")) {
            modules.put(id, ReactorModule.standard(id, id, List.of(new Link("top", Kind.PARENT))));
            test(id, id.toUpperCase() + "Test", "");
        }
        link("b", "a", Kind.MAIN).link("c", "a", Kind.TEST_JAR).link("e", "b", Kind.MAIN);
        test("a", "BaseTest", "").test("a", "DbTest", "").test("c", "SubTest", "extends BaseTest");
    }

    Shop test(String module, String name, String clause) {
        return source(module + "/src/test/java/" + name + ".java", "class " + name + " " + clause + " {}");
    }

    Shop source(String path, String text) {
        new Repo(root).write(path, text);
        return versions(path, new FileVersions(Optional.of(text), Optional.of(text)));
    }

    Shop versions(String path, FileVersions versions) {
        sources.put(path, versions);
        return this;
    }

    public Shop folder(String path) {
        folders.add(path);
        return this;
    }

    public Shop policy(String infer, String body) {
        try {
            String xml = "<scope infer='" + infer + "'>" + body + "</scope>";
            policy = PolicyReader.parse("ci/scope.xml", xml.getBytes(UTF_8));
            return this;
        } catch (PolicyException e) {
            throw new AssertionError(e);
        }
    }

    public Shop link(String from, String to, Kind kind) {
        return amend(
                from, List.of(), List.of(new Link(to, kind)), modules.get(from).coverage());
    }

    public Shop input(String module, String pattern, Input.Role role) {
        return amend(module, List.of(new Input(new Glob(pattern), role)), List.of(), Coverage.NONE);
    }

    public Shop coverage(String module, Coverage coverage) {
        return amend(module, List.of(), List.of(), coverage);
    }

    private Shop amend(String id, List<Input> inputs, List<Link> links, Coverage coverage) {
        ReactorModule old = modules.get(id);
        modules.put(
                id,
                new ReactorModule(
                        id,
                        old.folder(),
                        old.testOutput(),
                        Stream.concat(old.inputs().stream(), inputs.stream()).toList(),
                        Stream.concat(old.links().stream(), links.stream()).toList(),
                        coverage));
        return this;
    }

    public Impact impact(String... changed) {
        ChangeSet changes = new ChangeSet(new Base("main", "3f9c2ab" + "0".repeat(33)), List.of(changed), folders);
        try {
            return Impact.of(
                    policy,
                    new Reactor("", new ArrayList<>(modules.values()), Set.of("extra", "d/extra")),
                    changes,
                    (base, paths) -> sources);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Selector selector(String... changed) {
        return Selector.ofSources(impact(changed), root);
    }

    public Decision decide(String... changed) {
        return new Decision(impact(changed), selector(changed).decideAll(), List.of(), List.of());
    }

    /** Decides as if the footprint of every class had this status. */
    public Decision decide(FootprintStatus footprint, String... changed) {
        return decide((impact, module) -> name -> Optional.of(footprint), changed);
    }

    public Decision decide(Selector.Estimator estimates, String... changed) {
        List<ExecutionDecision> decided = selector(changed).with(estimates).decideAll();
        return new Decision(impact(changed), decided, List.of(), List.of());
    }

    /** Returns the classes that run, without the "Test" in their names. */
    List<String> running(String... changed) {
        return decide(changed).verdicts().stream()
                .filter(Verdict::runs)
                .map(verdict -> ClassNames.simple(verdict.testClass()).replace("Test", ""))
                .toList();
    }

    Rule rule(String testClass, String... changed) {
        return decide(changed).verdicts().stream()
                .filter(verdict -> verdict.testClass().equals(testClass))
                .findFirst()
                .orElseThrow()
                .reason()
                .rule();
    }
}
