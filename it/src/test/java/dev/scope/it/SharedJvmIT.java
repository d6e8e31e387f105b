package dev.scope.it;

import dev.scope.it.harness.Framework;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import dev.scope.it.harness.TestStatements;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.junit.jupiter.api.Test;

/** What frameworks keep from one class to the next, and classes that run side by side. */
class SharedJvmIT extends Scenario {
    private static final String SPRING_TEST =
            "@org.junit.runner.RunWith(org.springframework.test.context.junit4.SpringRunner.class)"
                    + " @org.springframework.test.context.ContextConfiguration(classes = App.class) public class %s {"
                    + " @org.springframework.beans.factory.annotation.Autowired Till till; ";
    private static final String APP =
            "@org.springframework.context.annotation.Configuration @org.springframework.context.annotation.ComponentScan"
                    + " public class %s { }";
    private static final String TILL = "@org.springframework.stereotype.Component public class %s { int port = 1;"
            + " int open() { return 2; } int close() { return 3; } }";

    @Test
    void springsScanCountsAsShapeAndItsCachedContextCountsForEveryUser() {
        Project project = project(Pom.top()
                .surefire(TestStatements.ALPHABETICAL)
                .property("maven.compiler.release", "17")
                .library(Pom.dependency("org.springframework", "spring-context", "6.2.12", ""))
                .library(Pom.dependency("org.springframework", "spring-test", "6.2.12", "")));
        project.mainSource("App", APP)
                .mainSource("Till", TILL)
                .testSource("CloseTest", SPRING_TEST + project.testMethod("runs", "till.close();") + " }")
                .testSource("OpenTest", SPRING_TEST + project.testMethod("runs", "till.open();") + " }")
                .tests("PlainTest")
                .base()
                .mvn("test", RECORD)
                .passed();

        project.mainSource("Till", TILL.replace("return 3", "return 4"))
                .verifyChanges()
                .passed()
                .ranExactly("CloseTest");
        project.mainSource("Till", TILL.replace("port = 1", "port = 4"))
                .verifyChanges()
                .passed()
                .ranExactly("CloseTest", "OpenTest");
        project.mainSource("Till", TILL)
                .mainSource(
                        "App",
                        APP.replace(
                                "{ }",
                                "{ @org.springframework.context.annotation.Bean String name() { return \"\"; } }"));
        project.verifyChanges().passed().ranExactly("CloseTest", "OpenTest");
        project.mainSource("App", APP).mainSource("Scale", "@org.springframework.stereotype.Component class %s {}");
        project.verifyChanges().passed().ranExactly("CloseTest", "OpenTest");
    }

    @Test
    void aScannedSiblingIsTheSameAsAJarAndAsAFolder() {
        Project project = project(
                Pom.top("lib", "app")
                        .property("maven.compiler.release", "17")
                        .library(Pom.dependency("org.springframework", "spring-context", "6.2.12", ""))
                        .library(Pom.dependency("org.springframework", "spring-test", "6.2.12", "")),
                Pom.module("lib"),
                Pom.module("app").dependsOn("lib"));
        project.mainSource("app/App", APP)
                .mainSource("lib/Till", TILL)
                .testSource("app/OpenTest", SPRING_TEST + project.testMethod("runs", "till.open();") + " }");
        project.base().mvn("verify", RECORD).passed();

        project.mainSource("lib/Till", TILL.replace("return 3", "return 4"))
                .commit()
                .mvn("test", Project.SINCE_BASE)
                .passed()
                .ranExactly();
        project.mainSource(
                "lib/Spare", "@org.springframework.stereotype.Component class %s { Spare() { throw new Error(); } }");
        project.commit().mvn("test", Project.SINCE_BASE).failed().said("OpenTest failed");
    }

    @Test
    void swappingTwoBeanMethodsRunsTheTestThatInjectsThemInOrder() {
        String bean = " @org.springframework.context.annotation.Bean ";
        String auth = bean + "String auth() { return \"auth\"; }";
        String log = bean + "String log() { return \"log\"; }";
        String app = "@org.springframework.context.annotation.Configuration class %s {" + bean
                + "StringBuilder chain(java.util.List<String> filters) { return new StringBuilder(filters.toString()); }";
        Project project = project(Pom.top()
                        .property("maven.compiler.release", "17")
                        .library(Pom.dependency("org.springframework", "spring-context", "6.2.12", "")))
                .mainSource("App", app + auth + log + " }")
                .test(
                        "ChainTest",
                        "assert new org.springframework.context.annotation.AnnotationConfigApplicationContext(App.class)"
                                + ".getBean(\"chain\").toString().equals(\"[auth, log]\");");
        project.base().mvn("test", RECORD).passed();
        project.file("Makefile", "").verifyChanges().passed().ranExactly();

        project.mainSource("App", app + log + auth + " }")
                .verifyChanges()
                .failed()
                .ranExactly("ChainTest");
    }

    @Test
    void springCloudsSearchOfTheEnvironmentCountsOnlyEncryptedValues() {
        Project project = project(Pom.top()
                        .property("maven.compiler.release", "17")
                        .library(Pom.dependency("org.springframework", "spring-core", "6.2.12", ""))
                        .library(Pom.dependency("org.springframework.cloud", "spring-cloud-context", "5.0.0", "")))
                .test(
                        "CloudTest",
                        "new org.springframework.cloud.bootstrap.encrypt.AbstractEnvironmentDecrypt() {{"
                                + " merge(new org.springframework.core.env.StandardEnvironment().getPropertySources()); }};")
                .environment("RUN_ID", "1")
                .environment("PASSWORD", "{cipher}a");
        project.base().mvn("test", RECORD).passed();
        project.file("Makefile", "").environment("RUN_ID", "2");

        project.verifyChanges().passed().ranExactly();
        project.environment("PASSWORD", "{cipher}b")
                .mvn("test", Project.SINCE_BASE)
                .passed()
                .ranExactly("CloudTest");
    }

    @Test
    void aFeatureFileOrAStepRunsOnlyCucumbersSuite() {
        String feature = "src/test/resources/features/cart.feature";
        String steps =
                "public class %s { @io.cucumber.java.en.Then(\"it works\") public void works() throws Exception { "
                        + Project.note("\"Steps\"") + " assert Cart.total() == 1; } }";
        Project project = FootprintIT.shop(project(Pom.top()
                        .framework(Framework.JUNIT5)
                        .surefire(TestStatements.ALPHABETICAL)
                        .library(Pom.dependency("io.cucumber", "cucumber-java", "7.20.1", ""))
                        .library(Pom.dependency("io.cucumber", "cucumber-junit-platform-engine", "7.20.1", ""))
                        .library(Pom.dependency("org.junit.platform", "junit-platform-suite", "1.14.4", ""))
                        .library(Pom.dependency("org.junit.platform", "junit-platform-engine", "1.14.4", ""))))
                .file(feature, "Feature: cart\n Scenario: one\n  Then it works\n")
                .testSource("Steps", steps)
                .testSource(
                        "FeatureTest",
                        "import org.junit.platform.suite.api.*; @Suite @IncludeEngines(\"cucumber\") @SelectClasspathResource(\"features\")"
                                + " @ConfigurationParameter(key = \"cucumber.glue\", value = \"shop\") public class %s {}");
        project.base().mvn("test", RECORD).passed();
        project.file("README.md", "").verifyChanges().passed().ranExactly();

        project.edit(feature, "  Then it works\n").verifyChanges().passed().ranExactly("Steps", "Steps");
        project.file(feature, "Feature: cart\n Scenario: one\n  Then it works\n");
        FootprintIT.changeTotal(project).verifyChanges().failed().ranExactly("Steps", "TotalTest");
    }

    /** A server in this JVM stands in for a container, which a base class starts once for all its subclasses. */
    @Test
    void aSingletonContainerCountsForEachOfItsUsersAndForNoOtherClass() throws IOException {
        try (ServerSocket container = new ServerSocket(0, 9, InetAddress.getLoopbackAddress())) {
            Project project = project(Pom.top().surefire(TestStatements.ALPHABETICAL))
                    .policy(
                            "<scope infer='modules footprints'><hermetic><test>**/*DatabaseTest.java</test></hermetic></scope>")
                    .file("schema.sql", "1")
                    .testSource(
                            "WithDatabase",
                            "abstract class %s { static byte[] schema; static { try (java.net.Socket socket = new java.net.Socket((String) null, "
                                    + container.getLocalPort()
                                    + ")) { schema = java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(\"schema.sql\")); }"
                                    + " catch (Exception e) { throw new Error(e); } } }")
                    .tests("PlainTest");
            String user = "public class %s extends WithDatabase { "
                    + project.testMethod("runs", "assert schema.length == 1;") + " }";
            project.testSource("ADatabaseTest", user)
                    .testSource("BDatabaseTest", user)
                    .testSource("OpenTest", user);
            project.base()
                    .mvn("test", RECORD)
                    .passed()
                    .said("OpenTest shares a static initialiser with ADatabaseTest, which connected to a server");

            project.file("Makefile", "").verifyChanges().passed().ranExactly("OpenTest");
            project.file("schema.sql", "22")
                    .verifyChanges()
                    .failed()
                    .ranExactly("ADatabaseTest", "BDatabaseTest", "OpenTest");
        }
    }

    @Test
    void classesThatRanSideBySideShareWhatTheyTouched() {
        String meet = "Meeting.BOTH.await();";
        Project project = project(Pom.top().surefire("<parallel>classes</parallel><threadCount>2</threadCount>"))
                .testSource(
                        "Meeting",
                        "class %s { static final java.util.concurrent.CyclicBarrier BOTH = new java.util.concurrent.CyclicBarrier(2); }");
        FootprintIT.shop(project)
                .test("TotalTest", meet + "Cart.total();" + meet)
                .test("SizeTest", meet + meet);
        project.base().mvn("test", RECORD).passed();

        FootprintIT.changeTotal(project)
                .verifyChanges("-Dscope.classTimeout=30")
                .passed()
                .ranExactly("TotalTest", "SizeTest");
    }

    @Test
    void whatTestNgRunsBeforeAnyClassCountsForTheClassThatAskedForIt() {
        Project project = project(Pom.top().framework(Framework.TESTNG));
        String owner = "public class %s { static int sample() { return 1; } " + project.testMethod("runs", "") + " }";
        project.testSource("OwnerTest", owner)
                .testSource(
                        "UserTest",
                        "public class %s { int sample = OwnerTest.sample(); " + project.testMethod("runs", "") + " }")
                .tests("OtherTest");
        project.base().mvn("test", RECORD).passed();

        project.testSource("OwnerTest", owner.replace("return 1", "return 2"))
                .verifyChanges()
                .passed()
                .ranExactly("OwnerTest", "UserTest");
    }

    @Test
    void aLostForkLeavesNoFootprintForTheClassesThatItRan() {
        Project project = project(Pom.top().surefire(TestStatements.ALPHABETICAL))
                .tests("ATest", "CTest")
                .test("BTest", TestStatements.once(TestStatements.HALT));
        project.base().mvn("test", RECORD).passed().said("No footprint for shop.ATest");

        project.file("README.md", "").verifyChanges().passed().ranExactly("ATest", "BTest");
    }
}
