package dev.scope.it;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scope beside the Maven build cache extension. */
@Tag("matrix")
class BuildCacheIT extends Scenario {
    private static final String HIT = "Found cached build";
    private static final String RECONCILE_SKIP_TESTS = """
            <cache xmlns="http://maven.apache.org/BUILD-CACHE-CONFIG/1.0.0"><executionControl><reconcile><plugins>
            <plugin artifactId="maven-surefire-plugin" goal="test">
            <reconciles><reconcile propertyName="skipTests" skipValue="true"/></reconciles>
            </plugin></plugins></reconcile></executionControl></cache>""";

    private static String extensions(String cacheVersion) {
        return Project.extensions("<extension>"
                + Pom.coordinates("org.apache.maven.extensions", "maven-build-cache-extension", cacheVersion)
                + "</extension>");
    }

    private Project editedCart(String cacheVersion) {
        return project(Pom.top())
                .on(Maven.release("3.9.16"))
                .file(".mvn/extensions.xml", extensions(cacheVersion))
                .file(".mvn/maven-build-cache-config.xml", RECONCILE_SKIP_TESTS)
                .tests("CartTest", "PriceTest")
                .base()
                .editTest("CartTest");
    }

    private String location() {
        return "-Dmaven.build.cache.location=" + scratch.resolve("cache");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.1.0", "1.2.0"})
    void aNarrowedRunIsNotStoredAndAFullOneIs(String version) {
        Project project = editedCart(version);

        Build narrowed = project.verifyChanges(location()).passed().ranExactly("CartTest");
        project.mvn("verify", location()).passed().ranExactly("CartTest", "PriceTest");
        project.mvn("verify", location()).passed().ranExactly().said(HIT);

        if (version.equals("1.1.0")) {
            narrowed.said("turns the build cache off");
        } else {
            narrowed.didNotSay("turns the build cache off");
        }
    }

    @Test
    void anAuditIsStored() {
        Project project = editedCart("1.2.0");

        project.verifyChanges(location(), "-Dscope.audit").passed().ranExactly("CartTest", "PriceTest");
        project.mvn("verify", location()).passed().ranExactly().said(HIT);
    }

    @Test
    void aPrunedBuildRestoresWhatMainSavedAndSavesNothing() {
        Project project = project(
                        Pom.top("a", "b", "c"), Pom.module("a"), Pom.module("b").dependsOn("a"), Pom.module("c"))
                .on(Maven.release("3.9.16"))
                .file(".mvn/extensions.xml", extensions("1.2.0"))
                .mainSource("a/Cart", "public class %s {}")
                .test("b/BTest", "new Cart();")
                .tests("b/OtherTest", "c/CTest")
                .base();
        project.mvn("verify", location()).passed();

        project.editTest("b/BTest")
                .commit()
                .mvn("clean", "verify", Project.SINCE_BASE, "-Dscope.prune", location())
                .passed()
                .ranExactly("BTest")
                .compiled("b")
                .said(HIT);
        project.mvn("verify", location()).passed().ranExactly("BTest", "OtherTest");
    }

    @Test
    void aRestoredModuleGetsNoRecord() {
        Project project = editedCart("1.2.0").commit();
        project.mvn("verify", RECORD, location()).passed();
        project.mvn("verify", RECORD, location()).passed().said(HIT).project().git("tag", "-f", "base");

        project.file("README.md", "")
                .verifyChanges("-Dscope.prune", location())
                .passed()
                .said("top has no record");
    }
}
