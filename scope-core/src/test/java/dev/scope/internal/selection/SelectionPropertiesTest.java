package dev.scope.internal.selection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.project.reactor.Coverage;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.project.reactor.Input.Role;
import dev.scope.internal.project.reactor.Link.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.codehaus.plexus.util.FileUtils;

/** Checks what must be true of a selection for random policies, module graphs, references between tests and changes. */
class SelectionPropertiesTest {
    private static final List<String> MODULES = List.of("a", "b", "c", "d", "e");
    private static final List<String> CLASSES =
            List.of("ATest", "BTest", "CTest", "DTest", "ETest", "BaseTest", "DbTest", "SubTest", "Fixtures");
    private static final List<String> PATTERNS =
            List.of("a/**", "docs/", "**/*.sql", "**/*.md", "b/src/main/", "**/pom.xml", "**/*Test.java", "vendor/x/");
    private static final List<String> PATHS = Stream.concat(
                    Stream.of(
                            "pom.xml",
                            "README.md",
                            "docs/api.yaml",
                            "Makefile",
                            "vendor",
                            "../other/x",
                            Shop.BASE_TEST),
                    MODULES.stream()
                            .flatMap(module -> Stream.of(
                                            "pom.xml",
                                            "README.md",
                                            "sql/V1.sql",
                                            "src/main/java/Main.java",
                                            "src/test/resources/data.csv",
                                            "src/test/java/Fixtures.java",
                                            "src/test/java/" + module.toUpperCase() + "Test.java")
                                    .map(path -> module + "/" + path)))
            .toList();

    private Path root;

    @BeforeProperty
    void createFolder() throws IOException {
        root = Files.createTempDirectory("scope");
    }

    @AfterProperty
    void deleteFolder() throws IOException {
        FileUtils.deleteDirectory(root.toFile());
    }

    @Property(tries = 400, seed = "20261225")
    void addingAChangedPathNeverShrinksTheSelection(@ForAll Random random) {
        Shop shop = randomShop(random);
        List<String> changed = some(PATHS, 1 + random.nextInt(3), random);
        List<String> before = shop.running(changed.toArray(String[]::new));

        changed.add(any(PATHS, random));

        assertThat(shop.running(changed.toArray(String[]::new))).containsAll(before);
    }

    @Property(tries = 400, seed = "20261225")
    void everyCandidateGetsExactlyOneVerdictAndEverySkipAReason(@ForAll Random random) {
        List<String> candidates = some(CLASSES, random.nextInt(8), random);
        candidates.add("generated.UnknownTest$Inner");
        Optional<String> indivisible = Optional.of("it is a suite").filter(why -> random.nextInt(4) == 0);
        TestExecution execution =
                new TestExecution(new ExecutionId(any(MODULES, random), "test"), candidates, List.of(), indivisible);

        ExecutionDecision decision = randomShop(random)
                .selector(some(PATHS, 2, random).toArray(String[]::new))
                .decide(execution, FootprintLookup.NONE);

        assertThat(decision.verdicts())
                .extracting(Verdict::testClass)
                .doesNotHaveDuplicates()
                .hasSameElementsAs(candidates);
        assertThat(decision.verdicts())
                .filteredOn(verdict -> !verdict.runs())
                .allSatisfy(verdict -> assertThat(verdict.reason().rule()).isIn(Rule.GROUP_UNCHANGED, Rule.UNREACHED));
        if (indivisible.isPresent()) {
            assertThat(decision.selected().size()).isIn(0, decision.verdicts().size());
        }
    }

    private Shop randomShop(Random random) {
        StringBuilder policy = new StringBuilder("<baseline><input>" + any(PATTERNS, random) + "</input></baseline>");
        for (int group = random.nextInt(3); group > 0; group--) {
            policy.append("<group name='g%d'><test>**/%s.java</test><input>%s</input></group>"
                    .formatted(group, any(CLASSES, random), any(PATTERNS, random)));
        }
        Shop shop = new Shop(root).policy(random.nextInt(4) == 0 ? "" : "modules", policy.toString());
        for (String module : MODULES) {
            shop.test(module, module.toUpperCase() + "Test", "extends " + any(CLASSES, random));
            shop.source(module + "/src/test/java/Fixtures.java", "class Fixtures { " + any(CLASSES, random) + " x; }");
        }
        return shop.folder("vendor")
                .link(any(MODULES, random), any(MODULES, random), any(List.of(Kind.values()), random))
                .input(any(MODULES, random), "docs/**", any(List.of(Role.values()), random))
                .coverage(any(MODULES, random), any(List.of(Coverage.values()), random));
    }

    private static <T> T any(List<T> values, Random random) {
        return values.get(random.nextInt(values.size()));
    }

    private static <T> List<T> some(List<T> values, int count, Random random) {
        return new ArrayList<>(
                Stream.generate(() -> any(values, random)).limit(count).toList());
    }
}
