package dev.scope.it;

import static dev.scope.it.harness.Pom.top;
import static dev.scope.it.harness.Project.SINCE_BASE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which Maven can load Scope: extensions.xml, the POM and the extension class path. */
class LoadingIT extends Scenario {
    private static final String ON_CLASS_PATH = "-Dmaven.ext.class.path=" + Maven.JAR;

    private Project withoutExtensionsFile(Pom pom) {
        return project(pom)
                .delete(".mvn/extensions.xml")
                .tests("CartTest", "PriceTest")
                .base()
                .editTest("CartTest");
    }

    /** This Maven silently ignores annotated components that are compiled for Java 17. */
    @Test
    void theOldestSupportedMavenLoadsTheExtension() {
        editedCart(top())
                .on(Maven.release("3.8.7"))
                .ownJvm()
                .verifyChanges()
                .passed()
                .ranExactly("CartTest");
    }

    @Test
    void aPomEntryLoadsScope() {
        withoutExtensionsFile(top().loadsScope()).verifyChanges().passed().ranExactly("CartTest");
    }

    @Test
    void thePluginsConfigurationAlsoSteersTheBuild() {
        Pom configured = top().plugin(
                        Pom.coordinates("dev.scope", "scope-maven-plugin", Maven.VERSION),
                        Pom.configuration("<policy>${session.executionRootDirectory}/../strict.xml</policy>"
                                + "<uncommitted>${unset}</uncommitted>"));

        editedCart(configured)
                .file("../strict.xml", "<scope/>")
                .verifyChanges()
                .passed()
                .ranExactly("CartTest", "PriceTest")
                .said("Nothing could be skipped");
    }

    @Test
    void aConfiguredPolicyWithAnUnknownPropertyInItsPathIsNotTheDefault() {
        Pom configured = top().plugin(
                        Pom.coordinates("dev.scope", "scope-maven-plugin", Maven.VERSION),
                        Pom.configuration("<policy>${unset}/strict.xml</policy>"));

        editedCart(configured).verifyChanges().failed().ranExactly().said("${unset}/strict.xml");
    }

    @Test
    void theExtensionClassPathLoadsScopeOnAnUntouchedCheckout() {
        withoutExtensionsFile(top()).verifyChanges(ON_CLASS_PATH).passed().ranExactly("CartTest");
    }

    @Test
    void onTheExtensionClassPathScopeDoesNotBreakTheReportsOfOtherPlugins() throws IOException {
        withoutExtensionsFile(top().jacoco(Pom.execution("report", "report", "")))
                .mainSource("Cart", "class %s {}")
                .verifyChanges(ON_CLASS_PATH)
                .passed()
                .said("Analyzed bundle");
        try (ZipFile jar = new ZipFile(Maven.JAR.toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
                    .isNotEmpty()
                    .allMatch(name -> name.startsWith("dev/scope/"));
        }
    }

    @Test
    void scopeActsOnceEvenIfItIsLoadedThreeTimes() {
        Build build = editedCart(top().loadsScope())
                .verifyChanges(ON_CLASS_PATH)
                .passed()
                .ranExactly("CartTest");

        assertThat(build.output()).containsOnlyOnce("Scope ran 1 of 2");
    }

    @Tag("matrix")
    @ParameterizedTest
    @ValueSource(strings = {"3.9.16", "3.10.3", "4.0.0-rc-4"})
    void newerMavensLoadScopeInAllThreeWays(String version) {
        Project project = editedCart(top().surefireVersion("3.7.0")).on(Maven.release(version));
        project.verifyChanges().passed().ranExactly("CartTest").didNotSay("Tests are skipped");
        project.mvn("scope:explain", SINCE_BASE).passed().said("Scope would run 1 of 2");

        project.delete(".mvn/extensions.xml").base().editTest("PriceTest");
        project.verifyChanges(ON_CLASS_PATH).passed().ranExactly("PriceTest");

        project.pom(top().loadsScope()).base().editTest("CartTest");
        project.verifyChanges().passed().ranExactly("CartTest");
    }
}
