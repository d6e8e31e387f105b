package dev.scope.it.prune;

import static dev.scope.it.harness.Project.SINCE_BASE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Library;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BinaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pruning by the module graph alone. */
class PruningIT extends PrunedScenario {
    private static final String SUPPLIED = "resources compile jar";

    /** Makes a local repository that no other test sees, and returns the argument that chooses it. */
    private String ownRepository(Project project) {
        project.shell("mkdir ../local && cp -a '" + Maven.REPOSITORY + "'/. ../local && rm -f ../local/shop")
                .passed();
        return "-Dmaven.repo.local=" + scratch.resolve("local");
    }

    @Test
    void upstreamModulesAreSuppliedFromSourceThoughTheLocalRepositoryHasOldOnes() {
        Project project = chain(top()).mainSource("a/Cart", CART.replace("return 1", "return 0"));
        String repository = ownRepository(project);
        project.ownJvm()
                .mvn("install", "-DskipTests", "-pl", "a", "-am", repository)
                .passed();
        project.mainSource("a/Cart", CART).base().editTest("c/CTest");

        prune(project, repository, "-T2")
                .passed()
                .ranExactly("CTest")
                .ranGoals("a", SUPPLIED)
                .ranGoals("b", SUPPLIED)
                .ranGoals("d", "")
                .said("1 built, 3 supplied, 1 omitted", "b is needed by c");
    }

    @Test
    void aRemovedMethodFailsTheModuleThatCallsItThoughNoTestDoes() {
        Project project = chain(top()).tests("c/CTest").base().mainSource("a/Cart", "public class %s {}");

        prune(project, "--fail-at-end").failed().said("COMPILATION ERROR").compiled("a", "b");
    }

    @Test
    void whenNothingIsReachedTheBuildPassesAndSaysSo() {
        Project project = chain(top()).base().edit("README.md", " More.");

        prune(project).passed().compiled().said("No module needs to be built");
        project.mvn("verify", SINCE_BASE).passed().compiled("a", "b", "c", "d").didNotSay("Modules");
        project.mvn("test", SINCE_BASE, PRUNE, "jar:jar")
                .passed()
                .compiled("a", "b", "c", "d")
                .said("jar:jar may need every module");
        project.mvn("compile", PRUNE).passed().compiled("a", "b", "c", "d").said("All are built: no base was given");
    }

    @Test
    void aDeploymentAtTheEndHasEveryModule() {
        Project project = chain(top().mavenPlugin("deploy", "<version>3.1.4</version>"))
                .base()
                .mainSource("d/Door", "class %s {}")
                .commit()
                .ownJvm();
        Path deployed = scratch.resolve("deployed");

        project.mvn(
                        "deploy",
                        SINCE_BASE,
                        PRUNE,
                        "-DdeployAtEnd",
                        ownRepository(project),
                        "-DaltDeploymentRepository=files::" + deployed.toUri())
                .passed()
                .ranExactly("DTest")
                .said("deploy needs every module");

        assertThat(List.of("a", "b", "c", "d"))
                .allSatisfy(module -> assertThat(deployed.resolve("shop/%s/1/%1$s-1.jar".formatted(module)))
                        .exists());
    }

    @Test
    void aTestJarAShadedJarAndAnUnpackedJarAreBuilt() {
        String shade = "<version>3.6.1</version>"
                + Pom.executions(Pom.execution(
                        "all", "shade", Pom.configuration("<shadedArtifactAttached>true</shadedArtifactAttached>")));
        String sources = Pom.coordinates("shop", "d", "1") + "<classifier>sources</classifier>";
        String unpack = "<version>3.8.1</version>"
                + Pom.executions(Pom.execution(
                        "get",
                        "unpack",
                        "<phase>package</phase>"
                                + Pom.configuration("<artifactItems><item>" + sources + "</item></artifactItems>")));
        Project project = project(
                        Pom.top("a", "b", "d", "c"),
                        Pom.module("a").makesTestJar(),
                        Pom.module("b").mavenPlugin("shade", shade),
                        Pom.module("d")
                                .mavenPlugin(
                                        "source",
                                        "<version>3.3.1</version>"
                                                + Pom.executions(Pom.execution("src", "jar-no-fork", ""))),
                        Pom.module("c")
                                .usesTestJarOf("a")
                                .library(Pom.dependency("shop", "b", "1", "<classifier>shaded</classifier>"))
                                .mavenPlugin("dependency", unpack))
                .testSource("a/Fixture", "public class %s {}")
                .mainSource("b/Till", "public class %s {}")
                .mainSource("d/Door", "public class %s {}")
                .test("c/CTest", "new Fixture(); new Till();")
                .tests("a/ATest")
                .base();

        prune(project.editTest("c/CTest")).passed().ranExactly("CTest");

        assertThat(project.path("c/target/dependency/shop/Door.java")).exists();
    }

    @Test
    void checksRunWhereTheirFilesOrTheirRulesChanged() {
        Project project = chain(top())
                .pom(Pom.module("b").dependsOn("a").checkstyle("${project.basedir}/../d/src/main/resources/rules.xml"))
                .file("d/src/main/resources/rules.xml", Pom.forbidding("TODO"))
                .base();

        assertThat(prune(project.mainSource("a/Cart", CART + " ")).passed().goalsIn("b"))
                .contains("compile")
                .doesNotContain("check");
        prune(undone(project).edit("b/src/main/java/shop/Till.java", "// TODO"))
                .failed()
                .said("Checkstyle violation");
        prune(undone(project).file("d/src/main/resources/rules.xml", Pom.forbidding("sum")), "-fae")
                .failed()
                .ranGoals("b", "check")
                .compiled("d");
    }

    @Test
    void goalsThatLookAtTheWholeReactorPassAsTheyDoUnpruned() {
        String converge = Pom.configuration("<rules><reactorModuleConvergence/></rules>");
        Pom top = Pom.top("a", "b", "c", "d", "report")
                .jacoco()
                .mavenPlugin(
                        "enforcer",
                        "<version>3.6.2</version>" + Pom.executions(Pom.execution("rules", "enforce", converge)));
        Pom report = Pom.module("report")
                .with("<packaging>pom</packaging>")
                .dependsOn("a")
                .dependsOn("d")
                .plugin(
                        Pom.coordinates("org.jacoco", "jacoco-maven-plugin", Pom.JACOCO),
                        Pom.executions(Pom.execution("all", "report-aggregate", "<phase>verify</phase>")));
        Project project = chain(top)
                .pom(report)
                .mainSource("d/Door", "class %s {}")
                .base()
                .mainSource("d/Door", "class %s { }");

        prune(project).passed().compiled("a", "d").ranExactly("DTest");
        assertThat(project.read("report/target/site/jacoco-aggregate/jacoco.csv"))
                .contains("Cart", "Door");
    }

    @Test
    void aLinkThroughAThirdPartysLibraryIsSupplied() {
        Library libraries = new Library(scratch).release("Bridge", "1", "", Pom.dependency("shop", "a", "1", ""));
        Project project = chain(top().with(libraries.repository()))
                .pom(Pom.module("d").library(libraries.dependency("bridge", "1")))
                .test("d/DTest", "org.junit.Assert.assertEquals(1, Cart.total());")
                .base();

        prune(project.editTest("d/DTest")).passed().compiled("a", "d");
        Build broken = prune(undone(project).mainSource("a/Cart", CART.replace("return 1", "return 2")), "-fae");
        assertThat(broken.failed().ran()).contains("DTest");
    }

    @Test
    void anUnknownGoalStaysUnlessThePolicyCallsItPrunable() {
        Pom a = Pom.module("a")
                .mavenPlugin(
                        "dependency",
                        "<version>3.8.1</version>"
                                + Pom.executions(Pom.execution("list", "list", "<phase>verify</phase>")));
        Project project = chain(top()).pom(a).base();
        prune(project.editTest("b/BTest")).passed().ranGoals("a", SUPPLIED + " list");

        project.policy("<scope infer='modules'><prunable goal='dependency:list'/></scope>")
                .base();
        prune(project.editTest("b/BTest")).passed().ranGoals("a", SUPPLIED);
    }

    @Test
    void aModuleWhoseBuiltFilesAPomCopiesIsSuppliedAndReachesTheCopier() {
        BinaryOperator<String> copy = (from, to) -> Pom.executions(Pom.execution(
                "copy",
                "copy-resources",
                "<phase>generate-resources</phase>"
                        + Pom.configuration(
                                "<outputDirectory>" + to + "</outputDirectory><resources><resource><directory>" + from
                                        + "</directory></resource></resources>")));
        Project project = project(
                        Pom.top("web", "app"),
                        Pom.module("web").mavenPlugin("resources", copy.apply("src/pages", "dist")),
                        Pom.module("app")
                                .mavenPlugin(
                                        "resources",
                                        copy.apply("${project.parent.basedir}/web/dist", "target/classes")))
                .edit(".gitignore", "dist/\n")
                .file("web/src/pages/index.html", "a")
                .test(
                        "app/PageTest",
                        "org.junit.Assert.assertEquals('a', getClass().getResourceAsStream(\"/index.html\").read());")
                .base();

        prune(project.editTest("app/PageTest")).passed().ranExactly("PageTest");
        prune(undone(project).file("web/src/pages/index.html", "b")).failed().ranExactly("PageTest");
    }

    @Test
    void aPluginOfTheReactorIsBuiltForMavenToLoad() {
        Pom plugin = Pom.module("tool")
                .with("<packaging>maven-plugin</packaging>")
                .library(Pom.dependency("org.apache.maven", "maven-plugin-api", "3.8.7", "<scope>provided</scope>"))
                .library(Pom.dependency(
                        "org.apache.maven.plugin-tools",
                        "maven-plugin-annotations",
                        "3.15.1",
                        "<scope>provided</scope>"))
                .mavenPlugin(
                        "plugin", "<version>3.15.1</version>" + Pom.configuration("<goalPrefix>tool</goalPrefix>"));
        Project project = project(
                        Pom.top("tool", "c", "d"),
                        plugin,
                        Pom.module("c")
                                .plugin(
                                        Pom.coordinates("shop", "tool", "1"),
                                        Pom.executions(Pom.execution("run", "run", "<phase>compile</phase>"))),
                        Pom.module("d"))
                .mainSource(
                        "tool/Run",
                        "@org.apache.maven.plugins.annotations.Mojo(name = \"run\") public class %s"
                                + " extends org.apache.maven.plugin.AbstractMojo { public void execute() {} }")
                .tests("d/DTest")
                .base();

        prune(project.ownJvm().editTest("d/DTest")).passed().compiled("tool", "d");
    }

    @Test
    void aCheckRunsWhenTheRulesThatAPropertyNamesChange() {
        Pom b = Pom.module("b")
                .dependsOn("a")
                .property("checkstyle.config.location", ".github/rules.xml")
                .mavenPlugin(
                        "checkstyle", "<version>3.6.0</version>" + Pom.executions(Pom.execution("style", "check", "")));
        Project project = chain(top())
                .pom(b)
                .file(".github/rules.xml", Pom.forbidding("TODO"))
                .base();

        prune(project.ownJvm().file(".github/rules.xml", Pom.forbidding("sum")))
                .failed()
                .said("Checkstyle violation");
    }

    @Test
    void aPomCanLoadScopeToPrune() {
        Project project =
                chain(top().loadsScope()).delete(".mvn/extensions.xml").base().editTest("b/BTest");

        prune(project).passed().ranExactly("BTest").compiled("a", "b");
    }

    @Tag("matrix")
    @ParameterizedTest
    @ValueSource(strings = {"3.8.7", "3.9.16", "3.10.3", "4.0.0-rc-4"})
    void eachMavenRecordsAndPrunesInParallel(String version) {
        Project project = recorded(chain(top()).on(Maven.release(version)).ownJvm());

        prune(project.editTest("c/CTest").file(".github/ci.yml", ""), "-T2")
                .passed()
                .ranExactly("CTest")
                .compiled("a", "b", "c");
        prune(undone(project).mainSource("a/Cart", "\n" + CART), "-T2").passed().compiled("a");
        prune(undone(project).mainSource("a/Cart", CART.replace("return 1", "return 2")), "-T2")
                .failed()
                .ranExactly("CTest");
    }

    @Tag("matrix")
    @Test
    void withMavensConcurrentBuilderEverythingIsBuilt() {
        Project project = chain(top()).on(Maven.release("4.0.0-rc-4")).base().editTest("d/DTest");

        prune(project, "-b", "concurrent").passed().compiled("a", "b", "c", "d").said("All are built", "-b concurrent");
    }
}
