package dev.scope.it;

import dev.scope.it.harness.JdkTool;
import dev.scope.it.harness.Library;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Edits that break the loading or linking of a class, though no method that ran has changed. */
class LinkingIT extends Scenario {
    @Test
    void aClassRunsIfAMethodThatItNeverCallsNowNeedsAMissingLibrary() {
        String text = "public class %s { static void used() {} static void unused() { BODY } }";
        Project project = project(Pom.top()
                        .library(Pom.dependency("org.aspectj", "aspectjweaver", "1.9.25.1", ""))
                        .surefire("<classpathDependencyExcludes><exclude>org.aspectj:*</exclude>"
                                + "</classpathDependencyExcludes>"))
                .mainSource("Text", text.replace("BODY", ""))
                .test("TextTest", "Text.used();");
        project.base().mvn("test", RECORD).passed();
        project.mainSource("Text", text.replace("BODY", "try { used(); } catch (IllegalStateException e) {}"))
                .verifyChanges()
                .passed()
                .ranExactly();

        project.mainSource("Text", text.replace("BODY", "try { used(); } catch (org.aspectj.lang.SoftException e) {}"))
                .verifyChanges()
                .failed()
                .ranExactly("TextTest");
    }

    @Test
    void theUserOfAPrecompiledClassRunsIfAMethodThatItOverridesBecomesFinal() {
        String base = "public class %s { public void name() {} }";
        Project project = project(Pom.top()
                        .library(Pom.dependency(
                                "vendor",
                                "plugin",
                                "1",
                                "<scope>system</scope><systemPath>${project.basedir}/plugin.jar</systemPath>")))
                .mainSource("Base", base)
                .test("PluginTest", "new vendor.Plugin().name();")
                .tests("OtherTest")
                .file(
                        "../Plugin.java",
                        "package vendor; public class Plugin extends shop.Base { public void name() {} }");
        String out = scratch.resolve("compiled").toString();
        JdkTool.run(
                "javac",
                "--release=8",
                "-d",
                out,
                project.path("src/main/java/shop/Base.java").toString(),
                project.path("../Plugin.java").toString());
        JdkTool.run("jar", "-cf", project.path("plugin.jar").toString(), "-C", out, "vendor");
        project.base().mvn("test", RECORD).passed();

        project.mainSource("Base", base.replace("public void", "public final void"))
                .verifyChanges()
                .failed()
                .ranExactly("PluginTest");
    }

    @Test
    void aRetransformedClassCountsWholeUnlessMockitoAsked() {
        String cart = "public class %s { public void used() {} void unused() { BODY } }";
        Project project = project(Pom.top()
                        .library(Pom.dependency("org.mockito", "mockito-core", "5.20.0", ""))
                        .surefire("<reuseForks>false</reuseForks>")
                        .property("maven.compiler.release", "17"))
                .mainSource("Cart", cart.replace("BODY", ""))
                .test("MockTest", "org.mockito.Mockito.mock(Cart.class).used();")
                .test(
                        "RuleTest",
                        "net.bytebuddy.agent.ByteBuddyAgent.install(); assert !new String(net.bytebuddy.dynamic.ClassFileLocator"
                                + ".ForInstrumentation.fromInstalledAgent(Cart.class.getClassLoader()).locate(\"shop.Cart\").resolve())"
                                + ".contains(\"nanoTime\");");
        project.base().mvn("test", RECORD).passed();

        project.mainSource("Cart", cart.replace("BODY", "System.nanoTime();"))
                .verifyChanges()
                .failed()
                .ranExactly("RuleTest");
    }

    @Test
    void theReaderOfAVersionedResourceRunsIfItsJarIsNoLongerMultiRelease() {
        String flag = "<Multi-Release>true</Multi-Release>";
        Project project = project(
                        Pom.top("a", "b"), packaged(flag), Pom.module("b").dependsOn("a"))
                .file("a/src/main/resources/mode.txt", "1")
                .file("a/src/main/resources/META-INF/versions/9/mode.txt", "2")
                .test("b/ModeTest", "assert getClass().getResourceAsStream(\"/mode.txt\").read() == '2';");
        project.base().mvn("verify", RECORD).passed();
        project.file("a/pom.xml", packaged(flag + "<Team>shop</Team>").toString())
                .verifyChanges()
                .passed()
                .ranExactly();

        project.file("a/pom.xml", packaged("").toString())
                .verifyChanges()
                .failed()
                .ranExactly("ModeTest");
    }

    @Test
    void theModuleOfALibraryCountsOnlyForTestsOnTheModulePath() throws IOException {
        Library library = new Library(scratch).release("Driver", "1", "").release("Driver", "2", "");
        Files.writeString(Files.createDirectory(scratch.resolve("added")).resolve("Empty.class"), "");
        JdkTool.run("jar", "uf", library.file("driver", "2", "jar").toString(), "-C", scratch.toString(), "added");
        Function<String, Pom> top = version -> Pom.top("a", "b")
                .property("maven.compiler.release", "17")
                .with(library.repository())
                .library(library.dependency("driver", version));
        String check =
                "assert ModuleLayer.boot().findModule(\"driver\").stream().allMatch(one -> one.getPackages().size() == 1);";
        Project project = project(
                        top.apply("1"),
                        Pom.module("a"),
                        Pom.module("b").surefire("<useModulePath>false</useModulePath>"))
                .file("a/src/main/java/module-info.java", "module a { requires driver; }")
                .file("b/src/main/java/module-info.java", "module b { requires driver; }")
                .test("a/ModulePathTest", check)
                .test("b/ClassPathTest", check);
        project.base().mvn("test", RECORD).passed();

        project.pom(top.apply("2")).verifyChanges("--fail-at-end").failed().ranExactly("ModulePathTest");
    }

    private static Pom packaged(String manifestEntries) {
        return Pom.module("a")
                .mavenPlugin(
                        "jar",
                        Pom.configuration("<forceCreation>true</forceCreation><detectMultiReleaseJar>false"
                                + "</detectMultiReleaseJar><archive><manifestEntries>" + manifestEntries
                                + "</manifestEntries></archive>"));
    }
}
