package dev.scope.it;

import static dev.scope.it.harness.Pom.dependency;
import static dev.scope.it.harness.Pom.module;
import static dev.scope.it.harness.Pom.top;

import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;

/** Without footprints, a change selects the tests that use it through neither a module nor a reference. */
class IndirectInputIT extends Scenario {
    private static void writeJar(Path file, int content) throws IOException {
        Files.createDirectories(file.getParent());
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file))) {
            jar.putNextEntry(new JarEntry("vendor.txt"));
            jar.write(content);
        }
    }

    @Test
    void aSystemPathIntoAnotherModuleReachesItsUserAndThatOnesDependents() throws IOException {
        String sdk = dependency(
                "vendor",
                "sdk",
                "1",
                "<scope>system</scope><systemPath>${project.basedir}/../a/lib/sdk.jar</systemPath>");
        Project project = project(
                        top("a", "b", "c", "d"),
                        module("a"),
                        module("b").library(sdk),
                        module("c").dependsOn("b"),
                        module("d"))
                .test("b/SdkTest", "assert getClass().getResourceAsStream(\"/vendor.txt\").read() == 1;")
                .tests("c/UserTest", "d/OtherTest");
        writeJar(project.path("a/lib/sdk.jar"), 1);
        project.base();
        writeJar(project.path("a/lib/sdk.jar"), 2);

        project.verifyChanges("-Dmaven.test.failure.ignore").outcomes("SdkTest failed", "UserTest passed");
    }

    @Test
    void testsOfConventionsRunWhenATestClassBreaksThem() {
        Project project = project(top().library(dependency("com.google.guava", "guava", "33.4.0-jre", "")))
                .tests("CartTest", "OtherTest")
                .test("SourceRuleTest", """
                        for (java.io.File file : new java.io.File("src/test/java/shop").listFiles()) {
                            assert !new String(java.nio.file.Files.readAllBytes(file.toPath())).contains("@" + "Deprecated");
                        }""")
                .test("ClassRuleTest", """
                        com.google.common.reflect.ClassPath.from(getClass().getClassLoader()).getTopLevelClasses("shop")
                                .forEach(found -> { assert !found.load().isAnnotationPresent(Deprecated.class); });""")
                .base();
        project.testSource("CartTest", "@Deprecated public class %s {" + project.testMethod("runs", "") + "}");

        project.verifyChanges().failed().outcomes("CartTest passed", "SourceRuleTest failed", "ClassRuleTest failed");
    }
}
