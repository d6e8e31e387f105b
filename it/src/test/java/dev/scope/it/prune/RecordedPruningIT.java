package dev.scope.it.prune;

import dev.scope.it.harness.Library;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Pruning by what the main branch recorded of each module. */
class RecordedPruningIT extends PrunedScenario {
    private static final String WORKFLOW = ".github/workflows/ci.yml";

    @Test
    void aParentsPropertyBuildsTheModulesThatItAffects() {
        Library libraries = new Library(scratch).release("Tax", "1", "").release("Tax", "2", "");
        Project project = chain(top().with(libraries.repository()).property("tax.version", "1"))
                .pom(Pom.module("b").dependsOn("a").library(libraries.dependency("tax", "${tax.version}")))
                .test("b/BTest", "org.junit.Assert.assertEquals(\"1\", acme.Tax.version());");
        recorded(project).pom(top().with(libraries.repository()).property("tax.version", "2"));

        prune(project, "-Dscope.order=false", "-Dmaven.test.failure.ignore")
                .passed()
                .outcomes("BTest failed")
                .compiled("a", "b", "c")
                .ranGoals("a", "resources compile jar")
                .said("b differs from its record in its dependencies");
    }

    @Test
    void aManagedVersionAndAFilteredPropertyCountWhereTheyHaveAnEffect() {
        Library libraries = new Library(scratch).release("Tax", "1", "").release("Tax", "2", "");
        libraries.release("Pay", "1", "", libraries.dependency("tax", "1"));
        UnaryOperator<String> top = version -> top().with(libraries.repository())
                .with("<dependencyManagement><dependencies>" + libraries.dependency("tax", "${tax.version}")
                        + "</dependencies></dependencyManagement>")
                .property("tax.version", version)
                .toString();
        Project project = chain(top())
                .file("pom.xml", top.apply("1"))
                .pom(Pom.module("d").library(libraries.dependency("pay", "1")))
                .file("c/src/main/resources/about.txt", "${tax.version}");

        prune(recorded(project).file("pom.xml", top.apply("2")))
                .passed()
                .said(
                        "d differs from its record in its libraries",
                        "c differs from its record in the property tax.version")
                .ranGoals("b", "resources compile jar");
    }

    @Test
    void theOrderOfAParentsPluginsCounts() {
        String helper = Pom.coordinates("org.jacoco", "jacoco-maven-plugin", Pom.JACOCO);
        String other = Pom.coordinates("org.apache.maven.plugins", "maven-dependency-plugin", "3.8.1");
        Project project = recorded(chain(top().plugin(helper, "").plugin(other, "")));

        prune(project.pom(top().plugin(other, "").plugin(helper, ""))).passed().compiled("a", "b", "c", "d");
    }

    @Test
    void aBomOfTheReactorBuildsItsImporters() {
        UnaryOperator<String> bom = version -> Pom.module("bom")
                .with("<packaging>pom</packaging><dependencyManagement><dependencies>"
                        + Pom.dependency("acme", "tax", version, "") + "</dependencies></dependencyManagement>")
                .toString();
        Project project = chain(Pom.top("bom", "a", "b", "c", "d"))
                .file("bom/pom.xml", bom.apply("1"))
                .pom(Pom.module("d").imports("shop", "bom", "1"));

        prune(recorded(project).file("bom/pom.xml", bom.apply("2"))).passed().compiled("d");
    }

    @Test
    void aWorkflowEditBuildsNothingUnlessTheBuildDiffers() {
        Pom top = top().with("<profiles><profile><id>strict</id></profile></profiles>")
                .property("stamp", "${maven.build.timestamp}");
        Project project = chain(top)
                .file("d/Jenkinsfile", "${env.BUILD_NUMBER}")
                .test("d/DTest", "new java.io.File(\".\").list();");
        recorded(project.environment("BUILD_NUMBER", "1"))
                .environment("BUILD_NUMBER", "2")
                .file(WORKFLOW, "jobs:");

        prune(project).passed().compiled().said("Scope ran 0 of 4 test classes", "4 using nothing that changed");
        prune(project.edit(WORKFLOW, " "), "-Pstrict")
                .passed()
                .compiled("a", "b", "c", "d")
                .said("in the profiles");
    }

    @Test
    void aFileOrAVariableThatATestReadsKeepsItsModule() {
        Project project = chain(top())
                .test(
                        "d/DTest",
                        "org.junit.Assert.assertEquals(7, java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(\"../README.md\")).length);")
                .test("a/ATest", "org.junit.Assert.assertNull(System.getenv(\"SHOP_MODE\"));");

        prune(recorded(project).edit("README.md", " More."))
                .failed()
                .ranExactly("DTest")
                .compiled("d");
        undone(project).environment("SHOP_MODE", "live").file(WORKFLOW, "jobs:");
        prune(project).failed().ranExactly("ATest").said("a has a test that used the variable SHOP_MODE");
    }

    @Test
    void dependentsNeedNothingOnceAModuleCompilesToWhatWasRecorded() {
        Project project = recorded(chain(top()));

        prune(project.mainSource("a/Cart", "// Two more\n// lines.\n" + CART), RECORD)
                .passed()
                .compiled("a")
                .said("as a compiled to what was recorded", "Scope ran 0 of 4");
        project.git("tag", "-f", "base");
        prune(project.edit("README.md", " More.")).passed().compiled();
        prune(project.mainSource("a/Cart", CART.replace("A cart.", "@deprecated")))
                .passed()
                .compiled("a", "b", "c");
        prune(project.mainSource("a/Cart", CART.replace("return 1", "return 2")))
                .failed()
                .ranExactly("CTest");
    }

    @Test
    void aRecordFromAnEarlierCommitServesOnlyTheModulesThatAreAsTheyWere() {
        Project project = recorded(chain(top()))
                .test("d/DTest", "org.junit.Assert.assertFalse(new java.io.File(\"../NEWS.md\").exists());")
                .base();

        prune(project.file("NEWS.md", ""))
                .failed()
                .ranExactly("DTest")
                .compiled("d")
                .said("d was recorded before");
    }

    @Test
    void aDamagedRecordBuildsEveryModuleWithFootprints() {
        Project project = recorded(chain(top())).file(".scope/modules.json.gz", "no archive");

        prune(project.edit("README.md", " More."))
                .passed()
                .compiled("a", "b", "c", "d")
                .said("modules.json.gz is damaged");
    }
}
