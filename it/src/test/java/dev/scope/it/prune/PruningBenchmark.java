package dev.scope.it.prune;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.fault.Fault;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.RandomShop;
import dev.scope.it.harness.Scenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plants one fault at a time in a generated reactor. If the pruned build passes, the full one must. For every fifth fault
 * that fails the pruned build, the full one must fail too.
 */
class PruningBenchmark extends Scenario {
    private static final int FAULTS = Integer.getInteger("benchmark.faults", 100);
    private static final List<String> MODULES = List.of("a", "b", "c", "d");
    private static final String MANIFEST = "src/packaging/MANIFEST.MF";

    private final Map<String, Integer> red = new TreeMap<>();
    private final List<String> wrong = new ArrayList<>();
    private int planted;

    /** One change, and the name that its result is counted under. */
    private record Planted(String kind, String description, BooleanSupplier planter) {}

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void thePrunedBuildIsRedWheneverTheFullOneIs(boolean recorded) {
        Random random = new Random(Integer.getInteger("benchmark.seed", 1) + (recorded ? 1_000 : 0));
        Project project = reactor(random).base();
        project.mvn("verify", "-Dscope.record=" + recorded).passed();
        project.shell("mkdir -p .scope && cp -r .scope ../kept").passed();
        List<Iterator<Planted>> kinds = kinds(project, random);
        while (!kinds.isEmpty() && reds() < FAULTS) {
            Iterator<Planted> next = kinds.remove(0);
            if (next.hasNext()) {
                audit(project, next.next());
                kinds.add(next);
            }
        }
        System.out.printf(
                "%s records: %d planted, %d red %s, %d wrong%n",
                recorded ? "With" : "Without", planted, reds(), red, wrong.size());
        assertThat(wrong).isEmpty();
        assertThat(reds()).isPositive();
    }

    private int reds() {
        return red.values().stream().mapToInt(Integer::intValue).sum();
    }

    /** Each module has its style checked, its README included, and a manifest of its own. */
    private Project reactor(Random random) {
        String style = Pom.configuration(
                "<configLocation>${maven.multiModuleProjectDirectory}/d/src/main/resources/rules/style.xml</configLocation>"
                        + "<sourceDirectories><folder>${project.basedir}</folder></sourceDirectories>"
                        + "<includes>src/**/*.java,*.md</includes>");
        Pom top = Pom.top("a", "b", "c", "d")
                .property("manifest", "${project.basedir}/" + MANIFEST)
                .mavenPlugin(
                        "checkstyle",
                        "<version>3.6.0</version>" + style + Pom.executions(Pom.execution("style", "check", "")))
                .mavenPlugin("jar", Pom.configuration("<archive><manifestFile>${manifest}</manifestFile></archive>"));
        Project project = RandomShop.generate(scratch, random)
                .pom(top)
                .file(".mvn/extensions.xml", Project.extensions())
                .file("d/src/main/resources/rules/style.xml", Pom.forbidding("TODO"));
        MODULES.forEach(module -> project.file(module + "/" + MANIFEST, "Built-For: shop\n")
                .file(module + "/README.md", "Module " + module + "\n"));
        return project.file("README.md", "A shop.\n");
    }

    private static List<Iterator<Planted>> kinds(Project project, Random random) {
        Map<Fault.Kind, List<Fault>> code =
                Fault.possibleIn(project.path(""), Maven.REPOSITORY, path -> path.contains("/src/"), random);
        List<Planted> style = new ArrayList<>();
        List<Planted> packaging = new ArrayList<>();
        for (String path : project.git("ls-files", "*.java", "*.md").lines().toList()) {
            style.add(edit("style", path, () -> project.edit(path, "// TODO\n")));
        }
        for (String module : MODULES) {
            String manifest = module + "/" + MANIFEST;
            style.add(edit(
                    "style",
                    "rule " + module,
                    () -> project.file("d/src/main/resources/rules/style.xml", Pom.forbidding("Module " + module))));
            packaging.add(edit("packaging", manifest, () -> project.edit(manifest, "no header\n")));
            packaging.add(edit("packaging", "no " + manifest, () -> project.delete(manifest)));
            packaging.add(edit(
                    "packaging",
                    "POM of " + module,
                    () -> replace(
                            project, module + "/pom.xml", "<properties>", "<properties><manifest>none</manifest>")));
        }
        packaging.add(edit("packaging", "top POM", () -> replace(project, "pom.xml", MANIFEST, "none")));
        List<List<Planted>> all = new ArrayList<>(List.of(style, packaging, compileErrors(project)));
        all.forEach(faults -> Collections.shuffle(faults, random));
        Stream.of(Fault.Kind.CODE, Fault.Kind.HELPER, Fault.Kind.RESOURCE)
                .forEach(kind -> all.add(code.getOrDefault(kind, List.of()).stream()
                        .map(fault ->
                                new Planted(kind.name().toLowerCase(Locale.ROOT), fault.toString(), fault.planter()))
                        .toList()));
        return all.stream().map(List::iterator).collect(Collectors.toCollection(ArrayList::new));
    }

    /** A class that is deleted with its test breaks only its callers, which may be in another module. */
    private static List<Planted> compileErrors(Project project) {
        List<Planted> faults = new ArrayList<>();
        for (String path : project.git("ls-files", "*/src/main/*.java").lines().toList()) {
            String test = path.replace("/main/", "/test/").replace(".java", "Test.java");
            faults.add(edit("compile", "no " + path, () -> project.delete(path).delete(test)));
            faults.add(edit("compile", "syntax of " + test, () -> project.edit(test, "}")));
        }
        return faults;
    }

    private static void replace(Project project, String path, String old, String replacement) {
        project.file(path, project.read(path).replace(old, replacement));
    }

    private static Planted edit(String kind, String description, Runnable change) {
        return new Planted(kind, description, () -> {
            change.run();
            return true;
        });
    }

    private void audit(Project project, Planted fault) {
        if (fault.planter().getAsBoolean()
                && !project.git("status", "--porcelain").isEmpty()) {
            planted++;
            project.commit()
                    .shell("rm -rf target */target .scope && cp -r ../kept .scope")
                    .passed();
            boolean prunedIsRed =
                    project.mvn("verify", Project.SINCE_BASE, "-Dscope.prune").exitCode() != 0;
            boolean fullIsRed = prunedIsRed;
            if (!prunedIsRed || planted % 5 == 0) {
                project.shell("rm -rf target */target").passed();
                fullIsRed = project.mvn("verify", "-Dscope.skip").exitCode() != 0;
            }
            red.merge(fault.kind(), fullIsRed ? 1 : 0, Integer::sum);
            if (prunedIsRed != fullIsRed) {
                wrong.add(fault.description() + (fullIsRed ? " was missed" : " failed only the pruned build"));
            }
        }
        project.git("reset", "-q", "--hard", "base");
        project.git("clean", "-qfd");
    }
}
