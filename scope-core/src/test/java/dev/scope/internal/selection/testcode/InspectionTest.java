package dev.scope.internal.selection.testcode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.Repo;
import dev.scope.internal.project.reactor.ReactorModule;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which tests count as inspecting CartTest, although they do not name it. */
class InspectionTest {
    @TempDir
    Path root;

    private void source(String tree, String name, String statements) {
        new Repo(root)
                .write(
                        "src/" + tree + "/java/shop/" + name + ".java",
                        "package shop; class " + name + " { void run() { " + statements + " } }");
    }

    private Set<String> affected() {
        source("test", "CartTest", "");
        List<ReactorModule> modules = List.of(ReactorModule.standard("top", "", List.of()));
        return new DiskTestCode(root, modules, false)
                .affectedBy(Set.of("shop.CartTest"), modules)
                .origins()
                .keySet();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Files.list(Path.of(\"src/test/java/shop\"));",
                "Files.walk(Paths.get(\"src\", \"test\", \"java\"));",
                "Files.walk(Path.of(\"src\").resolve(\"test\"));",
                "Files.walk(Path.of(\"src\"));",
                "Files.walk(Path.of(\"\"));",
                "new File(\"src\\\\test\\\\java\").listFiles();",
                "new File(\"target/test-classes\").list();",
                "Files.walk(root).filter(file -> file.toString().endsWith(\".java\"));",
                "Files.walk(Path.of(getClass().getProtectionDomain().getCodeSource().getLocation().toURI()));",
                "Files.walk(Path.of(getClass().getResource(\"/\").toURI()));",
                "new PathMatchingResourcePatternResolver().getResources(\"classpath*:shop/**/*.class\");",
                "ClassPath.from(loader).getAllClasses();",
                "new ClassFileImporter().importPackages(\"shop\");",
                "new ClassGraph().scan();",
                "ReflectionSupport.findAllClassesInPackage(\"shop\", type -> true, name -> true);"
            })
    void aTestThatListsOrScansTestCodeInspectsIt(String statements) {
        source("test", "RuleTest", statements);

        assertThat(affected()).contains("shop.RuleTest");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Files.list(Path.of(\"src/test/resources/orders\"));",
                "Files.walk(temporaryFolder);",
                "Files.readString(Path.of(\"src/test/java/shop/order.json\"));",
                "orders.list(\"java\");",
                "/* Files.walk(Path.of(\"src/test/java\")); */"
            })
    void aTestThatListsOtherFoldersOrReadsOneFileInspectsNoTestCode(String statements) {
        source("test", "OrderTest", statements);

        assertThat(affected()).containsExactly("shop.CartTest");
    }

    @Test
    void oneHelperMayListTheFolderThatAnotherChooses() {
        source("test", "Folders", "Files.walk(folder);");
        source("test", "Places", "Path.of(\"target/test-classes\");");
        source("test", "RuleTest", "Folders.run(Places.run());");
        source("test", "OrderTest", "Folders.run(orders);");

        assertThat(affected()).containsExactlyInAnyOrder("shop.CartTest", "shop.RuleTest");
    }

    @Test
    void aTestMayInspectThroughAHelperInMainCode() {
        source("main", "Scanner", "new ClassGraph().scan();");
        source("main", "Rules", "Scanner.run();");
        source("main", "Order", "");
        source("test", "RuleTest", "Rules.run();");
        source("test", "OrderTest", "Order.run();");

        assertThat(affected()).containsExactlyInAnyOrder("shop.CartTest", "shop.RuleTest");
    }
}
