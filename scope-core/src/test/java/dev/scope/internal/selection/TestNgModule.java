package dev.scope.internal.selection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.Repo;
import dev.scope.internal.change.FileVersions;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.selection.dependency.CompiledTests;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.spi.ToolProvider;

/** The {@link Shop}'s module d with compiled TestNG classes, in which every footprint holds unless a test says not. */
public final class TestNgModule {
    static final String RUNS = " @Test public void runs() {} ";
    static final String SUITE_BASE = "public abstract %s { @BeforeSuite public void start() {} }";

    private static final String ANNOTATIONS =
            "Test BeforeSuite AfterSuite BeforeTest AfterTest BeforeGroups AfterGroups BeforeClass Factory";

    private final Path root;
    private final Shop shop;
    private final List<String> files = new ArrayList<>();
    private final List<String> scanned = new ArrayList<>();
    private final List<String> changed = new ArrayList<>(List.of("a/pom.xml"));
    private boolean filtersGroups;

    public TestNgModule(Path root) {
        this.root = root;
        this.shop = new Shop(root);
        for (String name : ANNOTATIONS.split(" ")) {
            annotation(
                    name,
                    "String[] value() default {}; String[] groups() default {}; boolean enabled() default true;"
                            + " String[] dependsOnGroups() default {}; String[] dependsOnMethods() default {};"
                            + " boolean alwaysRun() default false;");
        }
        annotation("Listeners", "Class<?>[] value();");
    }

    private void annotation(String name, String attributes) {
        String path = "testng/" + name + ".java";
        new Repo(root)
                .write(path, "package org.testng.annotations; public @interface " + name + " {" + attributes + "}");
        files.add(root.resolve(path).toString());
    }

    /** Adds a class, with %s for "class" and its name. Surefire finds it if the name ends in "Test". */
    public TestNgModule add(String name, String source) {
        shop.source(path(name), text(name, source));
        files.add(root.resolve(path(name)).toString());
        if (name.endsWith("Test")) {
            scanned.add("shop." + name);
        }
        return this;
    }

    /** Adds a class with one test, and these attributes in its annotation. */
    public TestNgModule test(String name, String attributes) {
        return add(name, "public %s { @Test(" + attributes + ") public void runs() {} }");
    }

    /** Makes the change one that deleted a class with this source. */
    TestNgModule deleted(String name, String source) {
        shop.versions(path(name), new FileVersions(Optional.of(text(name, source)), Optional.empty()));
        changed.add(path(name));
        return this;
    }

    TestNgModule filteringGroups() {
        filtersGroups = true;
        return this;
    }

    private static String path(String name) {
        return "d/src/test/java/shop/" + name + ".java";
    }

    private static String text(String name, String source) {
        return "package shop; import org.testng.annotations.*; " + source.replace("%s", "class " + name);
    }

    Path output() {
        return root.resolve("d/target/test-classes");
    }

    public CompiledTests compile() {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", output().toString()));
        arguments.addAll(files);
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, arguments.toArray(String[]::new)))
                .isZero();
        return read();
    }

    CompiledTests read() {
        return CompiledTests.read(scanned, List.of(output()), true, filtersGroups);
    }

    /** Decides the classes, of which the named ones have a changed footprint. */
    ExecutionDecision decide(CompiledTests tests, String... outdated) {
        TestExecution execution = new TestExecution(
                new ExecutionId("d", "test"), tests.classes(), List.of(), Optional.empty(), tests.dependencies());
        return shop.selector(changed.toArray(String[]::new))
                .decide(
                        execution,
                        name -> Optional.of(
                                List.of(outdated).contains(name.replace("shop.", ""))
                                        ? FootprintStatus.changed("Cart", "")
                                        : FootprintStatus.unchanged("", "")));
    }
}
