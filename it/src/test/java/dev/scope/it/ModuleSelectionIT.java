package dev.scope.it;

import static dev.scope.it.harness.Pom.configuration;
import static dev.scope.it.harness.Pom.execution;
import static dev.scope.it.harness.Pom.executions;
import static dev.scope.it.harness.Pom.module;
import static dev.scope.it.harness.Pom.top;
import static dev.scope.it.harness.Project.SINCE_BASE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import org.junit.jupiter.api.Test;

class ModuleSelectionIT extends Scenario {
    @Test
    void aModuleOfAnInactiveProfileAndASubmoduleReachOnlyWhatUsesThem() {
        Pom top = Pom.top("a", "b")
                .with("<profiles><profile><id>x</id><modules><module>x</module></modules></profile></profiles>");
        Project project =
                project(top, Pom.module("a"), Pom.module("b"), Pom.module("x")).tests("a/ATest", "b/BTest");
        String commit = "git -C a -c user.name=Scope -c user.email=scope@example.invalid commit -qam Change";
        project.file("a/.gitignore", "target/")
                .shell("git -C a init -q && git -C a add -A && " + commit)
                .passed();
        project.base()
                .mainSource("x/Extra", "class %s {}")
                .editTest("a/ATest")
                .shell(commit)
                .passed();

        project.verifyChanges().passed().ranExactly("ATest");
    }

    private static final String RATE = "public class %s { public static int percent() { return 20; } }";

    @Test
    void aFaultUpstreamFailsTheDependentsTestsInAParallelBuildWithRevisionVersions() {
        String version = "${revision}";
        Project project = project(
                        top("a", "b", "c").version(version).property("revision", "1"),
                        module("a").version(version),
                        module("b").version(version).dependsOn("a"),
                        module("c").version(version))
                .mainSource("a/Rate", RATE)
                .tests("a/ATest", "c/CTest")
                .test("b/BTest", "assert Rate.percent() == 20;")
                .base()
                .mainSource("a/Rate", RATE.replace("20", "21"))
                .environment("GITHUB_STEP_SUMMARY", scratch.resolve("step.md").toString())
                .file("../step.md", "An earlier step\n");

        Build build = project.verifyChanges("-T2", "-fae", "-Drevision=2")
                .failed()
                .ranExactly("ATest", "BTest")
                .said("Scope ran 2 of 3 test classes", "1 reached by no change")
                .didNotSay("Tests are skipped");

        assertThat(build.decision().get("mode").getAsString()).isEqualTo("selected");
        assertThat(build.decided("CTest", "run")).isEqualTo("false");
        assertThat(build.decided("BTest", "module")).isEqualTo("b");
        assertThat(build.decided("BTest", "reason")).contains("a/src/main/java/shop/Rate.java");
        assertThat(project.read("b/target/scope/surefire-default-test.txt")).isEqualTo("shop.BTest\n");
        assertThat(project.read("c/target/scope/surefire-default-test.txt")).isEmpty();
        assertThat(project.read("../step.md"))
                .startsWith("An earlier step")
                .endsWith(project.read("target/scope/summary.md"));
        assertThat(project.git("status", "--porcelain")).isEmpty();
    }

    @Test
    void aResourceThatMovesToAnUnrelatedModuleRunsTheTestsOfBoth() {
        project(top("a", "b", "c"), module("a"), module("b"), module("c"))
                .file("a/src/test/resources/rates.csv", "20\n")
                .test("a/ATest", "assert getClass().getResource(\"/rates.csv\") != null;")
                .tests("b/BTest", "c/CTest")
                .base()
                .delete("a/src/test/resources/rates.csv")
                .file("b/src/test/resources/rates.csv", "20\n")
                .verifyChanges("-fae")
                .failed()
                .ranExactly("ATest", "BTest");
    }

    @Test
    void aChangedTestClassRunsItsSubclassThroughTheTestJarAndNothingElse() {
        project(
                        top("a", "b", "c"),
                        module("a").makesTestJar(),
                        module("b").dependsOn("a"),
                        module("c").usesTestJarOf("a"))
                .tests("a/BaseTest", "a/ATest", "b/BTest", "c/CTest")
                .testSource("c/SubTest", "public class %s extends BaseTest {}")
                .base()
                .editTest("a/BaseTest")
                .verifyChanges()
                .passed()
                .ranExactly("BaseTest", "SubTest");
    }

    @Test
    void theTestJarOfAnUnchangedModuleIsStillCompiledAndPackaged() {
        Project project = project(
                        top("a", "b"), module("a").makesTestJar(), module("b").usesTestJarOf("a"))
                .tests("a/ATest")
                .testSource("a/Fixtures", RATE)
                .test("b/BTest", "assert Fixtures.percent() == 20;")
                .base()
                .mainSource("b/Rate", RATE);

        project.verifyChanges().passed().ranExactly("BTest");

        assertThat(project.path("a/target/a-1-tests.jar")).isNotEmptyFile();
    }

    @Test
    void modulesThatNameAChangedModuleOnlyInAPluginRun() {
        String pluginDependency = "<dependencies>" + Pom.dependency("shop", "a", "1", "") + "</dependencies>";
        String artifactItem =
                "<artifactItems><artifactItem>" + Pom.coordinates("shop", "a", "1") + "</artifactItem></artifactItems>";
        project(
                        top("a", "b", "c", "d"),
                        module("a"),
                        module("b").mavenPlugin("jar", pluginDependency),
                        module("c")
                                .mavenPlugin(
                                        "dependency",
                                        "<version>3.8.1</version>"
                                                + executions(execution(
                                                        "copy",
                                                        "copy",
                                                        "<phase>deploy</phase>" + configuration(artifactItem)))),
                        module("d"))
                .tests("b/BTest", "c/CTest", "d/DTest")
                .base()
                .mainSource("a/Rate", RATE)
                .verifyChanges()
                .passed()
                .ranExactly("BTest", "CTest");
    }

    @Test
    void aFileOutsideTheModuleThatItsPluginReadsReachesTheModuleAndItsDependents() {
        String copy = "<phase>generate-sources</phase>"
                + configuration("<outputDirectory>${project.build.outputDirectory}</outputDirectory><resources>"
                        + "<resource><directory>../docs</directory></resource></resources>");
        project(
                        top("a", "b", "c"),
                        module("a").mavenPlugin("resources", executions(execution("api", "copy-resources", copy))),
                        module("b").dependsOn("a"),
                        module("c"))
                .policy("<scope infer='modules'><baseline><input>docs/**</input></baseline></scope>")
                .file("docs/openapi.yaml", "openapi: 3.0.0\n")
                .tests("a/ATest", "b/BTest", "c/CTest")
                .base()
                .edit("docs/openapi.yaml", "paths: {}\n")
                .verifyChanges()
                .passed()
                .ranExactly("ATest", "BTest");
    }

    @Test
    void aChangedBomReachesItsImportersAndAllOfABuildThatLacksIt() {
        String imports = "<dependencyManagement><dependencies>"
                + Pom.dependency("${project.groupId}", "bom", "1", "<type>pom</type><scope>import</scope>")
                + "</dependencies></dependencyManagement>";
        Project project = project(
                        top("bom", "a", "its"),
                        module("bom").with("<packaging>pom</packaging>"),
                        module("a").with(imports),
                        module("its"))
                .tests("a/ATest", "its/FirstTest", "its/SecondTest")
                .base()
                .edit("bom/pom.xml", "<!-- edited -->\n");

        project.verifyChanges().passed().ranExactly("ATest");
        Build alone = project.mvn("-f", "its", "verify", SINCE_BASE)
                .passed()
                .ranExactly("FirstTest", "SecondTest")
                .said("This run is partial: started in the sub-module its");

        assertThat(alone.json("its/target/scope/decision.json").get("partial").getAsBoolean())
                .isTrue();
    }

    @Test
    void aProjectBelowTheTopOfItsRepositoryIsAnOrdinaryCompleteRun() {
        Project project = project(top()).delete("pom.xml").delete(".mvn/extensions.xml");
        Build build = project.file("backend/pom.xml", top().toString())
                .file("backend/.mvn/extensions.xml", Project.extensions())
                .tests("backend/CartTest", "backend/PriceTest")
                .base()
                .editTest("backend/CartTest")
                .verifyChanges("-f", "backend/pom.xml")
                .passed()
                .ranExactly("CartTest");

        assertThat(build.json("backend/target/scope/decision.json")
                        .get("partial")
                        .getAsBoolean())
                .isFalse();
    }

    @Test
    void aGroupRunsOnlyForItsInputsAndANewUngroupedTestRunsToo() {
        project(top())
                .policy("""
                        <scope>
                          <group name="database"><test>**/Db*Test.java</test><input>migrations/</input></group>
                          <group name="browser"><test>**/BrowserTest.java</test><input>web/</input></group>
                        </scope>
                        """)
                .tests("DbOrderTest", "DbUserTest", "BrowserTest")
                .base()
                .file("migrations/V2.sql", "select 1;\n")
                .tests("NewTest")
                .verifyChanges()
                .passed()
                .ranExactly("DbOrderTest", "DbUserTest", "NewTest")
                .said("2 in group database", "1 in group browser");
    }
}
