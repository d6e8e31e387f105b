package dev.scope.it;

import static dev.scope.it.harness.Pom.configuration;
import static dev.scope.it.harness.Pom.coordinates;
import static dev.scope.it.harness.Pom.dependency;
import static dev.scope.it.harness.Pom.execution;
import static dev.scope.it.harness.Pom.executions;
import static dev.scope.it.harness.Pom.top;

import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Code that javac does not compile, or not alone. */
class LanguageIT extends Scenario {
    @Test
    void lombokAndMapStructDoNotStopSelection() {
        String processors = "<annotationProcessorPaths><path>" + coordinates("org.projectlombok", "lombok", "1.18.42")
                + "</path><path>" + coordinates("org.mapstruct", "mapstruct-processor", "1.6.3")
                + "</path></annotationProcessorPaths>";
        project(top().library(dependency("org.projectlombok", "lombok", "1.18.42", "<scope>provided</scope>"))
                        .library(dependency("org.mapstruct", "mapstruct", "1.6.3", ""))
                        .mavenPlugin("compiler", configuration(processors)))
                .mainSource("Cart", "@lombok.Data public class %s { private int total; }")
                .mainSource("Copier", "@org.mapstruct.Mapper public interface %s { Cart copy(Cart cart); }")
                .test("CartTest", "assert new CopierImpl().copy(new Cart()).getTotal() == 0;")
                .tests("PriceTest")
                .base()
                .editTest("CartTest")
                .verifyChanges()
                .passed()
                .ranExactly("CartTest");
    }

    @Tag("matrix")
    @Test
    void groovyTestsAreSelected() {
        Project project =
                project(top().library(dependency("org.apache.groovy", "groovy", "4.0.28", "<scope>test</scope>"))
                        .plugin(
                                coordinates("org.codehaus.gmavenplus", "gmavenplus-plugin", "4.2.1"),
                                executions(execution("tests", "addTestSources compileTests", ""))));
        String test = "package shop\nclass NAME {\n@org.junit.Test void 'it runs'() { ['NAME'].each {"
                + " new File(System.getenv('RAN')) << it + '\\n' } }\n}\n";
        project.file("src/test/groovy/shop/CartTest.groovy", test.replace("NAME", "CartTest"))
                .file("src/test/groovy/shop/PriceTest.groovy", test.replace("NAME", "PriceTest"))
                .base()
                .edit("src/test/groovy/shop/CartTest.groovy", "// edited\n")
                .verifyChanges()
                .passed()
                .ranExactly("CartTest");
    }

    /** This test runs only with -Pmatrix, because the Kotlin compiler is a large download. */
    @Tag("matrix")
    @Test
    void kotlinTestsAreSelectedAndATopLevelFunctionWidensTheRun() {
        String sources = configuration("<sourceDirs><sourceDir>src/test/kotlin</sourceDir></sourceDirs>");
        Project project = project(top().property("kotlin.compiler.daemon", "false")
                .library(dependency("org.jetbrains.kotlin", "kotlin-stdlib", "2.2.21", ""))
                .plugin(
                        coordinates("org.jetbrains.kotlin", "kotlin-maven-plugin", "2.2.21"),
                        executions(execution("tests", "test-compile", sources))));
        String test = "package shop\nclass NAME {\n@org.junit.Test fun `it's run`() {"
                + " java.io.File(System.getenv(\"RAN\")).appendText(\"NAME\\n\") }\n}\n";
        project.file("src/test/kotlin/CartTest.kt", test.replace("NAME", "CartTest"))
                .file("src/test/kotlin/PriceTest.kt", test.replace("NAME", "PriceTest"))
                .base();

        project.edit("src/test/kotlin/CartTest.kt", "// edited\n")
                .verifyChanges()
                .passed()
                .ranExactly("CartTest");
        project.edit("src/test/kotlin/CartTest.kt", "fun sample() = 1\n")
                .verifyChanges()
                .passed()
                .ranExactly("CartTest", "PriceTest");
    }
}
