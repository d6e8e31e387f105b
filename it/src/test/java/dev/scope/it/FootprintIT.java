package dev.scope.it;

import static dev.scope.it.harness.Project.SINCE_BASE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Framework;
import dev.scope.it.harness.Library;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import dev.scope.it.harness.TestStatements;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FootprintIT extends Scenario {
    private static final String CART =
            "public class %s { public static int total() { return 1; } public static int size() { return 2; } }";

    private static final String LIST_VARIABLES = "new java.util.HashMap<>(System.getenv());";

    static Project shop(Project empty) {
        return empty.mainSource("Cart", CART).test("TotalTest", "Cart.total();").test("SizeTest", "Cart.size();");
    }

    static Project changeTotal(Project project) {
        return project.mainSource("Cart", CART.replace("return 1", "return 3"));
    }

    /** Returns the POM for each version of the library "driver", with this configuration of Surefire. */
    private static Function<String, Pom> withDriver(Library library, String surefire) {
        return version ->
                Pom.top().surefire(surefire).with(library.repository()).library(library.dependency("driver", version));
    }

    private Project recorded(Project project) {
        project.base().mvn("verify", RECORD).passed();
        return project;
    }

    @ParameterizedTest
    @EnumSource(Framework.class)
    void eachFrameworkIsRecordedBesideJaCoCoAndShowsNoAddedMember(Framework framework) {
        Project project = shop(project(Pom.top().framework(framework).jacoco()))
                .test(
                        "MirrorTest",
                        "if (Cart.class.getDeclaredMethods().length + Cart.class.getDeclaredFields().length != 2 + /* JaCoCo */ 2) throw new Error();");

        changeTotal(recorded(project))
                .verifyChanges()
                .passed()
                .ranExactly("TotalTest")
                .said("2 using nothing that changed", "Cart.total (1 class)");
    }

    @Test
    void aPomOrAnUnknownPathCountsByItsEffectAndAChangedPolicyRunsEverything() {
        Pom user = Pom.module("a").library(Pom.dependency("org.opentest4j", "opentest4j", "${library}", ""));
        Project project = recorded(project(Pom.top("a", "b").property("library", "1.2.0"), user, Pom.module("b"))
                .test("a/ATest", "new org.opentest4j.AssertionFailedError();")
                .tests("b/BTest"));

        project.pom(Pom.top("a", "b").property("library", "1.3.0")).file(".github/workflows/ci.yml", "");
        project.verifyChanges().passed().ranExactly("ATest").said("the library org.opentest4j:opentest4j");

        project.policy("<scope infer='modules footprints'/>")
                .verifyChanges()
                .passed()
                .ranExactly("ATest", "BTest");
    }

    @Test
    void anUpgradeRunsTheClassesWhoseJvmHadLoadedAChangedPartOfTheLibrary() {
        Library library = new Library(scratch).release("Driver", "1", "").release("Driver", "2", "");
        Function<String, Pom> pom = withDriver(library, TestStatements.ALPHABETICAL);
        Project project = recorded(project(pom.apply("1"))
                .tests("EarlyTest", "NextTest")
                .test("LoadTest", "assert acme.Driver.version().equals(\"1\");"));

        Build upgraded = project.pom(pom.apply("2")).verifyChanges().failed().ranExactly("LoadTest", "NextTest");
        assertThat(upgraded.decided("NextTest", "reason"))
                .isEqualTo(
                        "runs in a JVM that loaded acme.Driver, and " + library.group() + ":driver went from 1 to 2");
    }

    @Test
    void aLibraryCountsWholeIfTheOrderOfTheClassesDecidesWhatItsInitialiserLoads() {
        String members = "public static final int SPEED = Boolean.getBoolean(\"acme.fast\") ? Fast.speed() : 1;"
                + " static class Fast { static int speed() { return %d; } } static void version() {}";
        Library library = new Library(scratch)
                .release("Driver", "1", members.formatted(2))
                .release("Driver", "2", members.formatted(0));
        Function<String, Pom> pom = withDriver(library, TestStatements.ALPHABETICAL);
        Project project = recorded(project(pom.apply("1"))
                .test("EarlyTest", "assert acme.Driver.SPEED > 0;")
                .test("FastTest", "System.setProperty(\"acme.fast\", \"true\"); assert acme.Driver.SPEED > 0;"));

        project.pom(pom.apply("2")).verifyChanges().failed().ranExactly("FastTest");
    }

    @Test
    void aLibraryIsKnownBehindALinkInTheLocalRepository() throws IOException {
        Library library = new Library(scratch)
                .release("Driver", "1", "")
                .release("Driver", "2", "String more = \"" + "x".repeat(1000) + "\";");
        Files.createSymbolicLink(
                Maven.REPOSITORY.resolve(library.group()), Files.createDirectory(scratch.resolve("other disk")));
        // The JVM resolves the links in a class path that is given as an option.
        Function<String, Pom> pom = withDriver(library, "<useManifestOnlyJar>false</useManifestOnlyJar>");
        Project project = recorded(
                project(pom.apply("1"))
                        .test(
                                "ScanTest",
                                "java.net.URLConnection folder = getClass().getResource(\"/acme/\").openConnection();"
                                        + " assert ((java.net.JarURLConnection) folder).getJarFile().getEntry(\"acme/Driver.class\").getSize() < 1000;"));

        project.file("README.md", "").verifyChanges().passed().ranExactly();
        project.pom(pom.apply("2")).verifyChanges().failed().ranExactly("ScanTest");
    }

    @Test
    void footprintsMoveToAnotherFolderButNotToAnotherEnvironment() {
        Project project = recorded(shop(project(Pom.top()))
                .test("SecretTest", "System.getenv(\"TOKEN\");")
                .test("FirstListTest", LIST_VARIABLES)
                .test("SecondListTest", LIST_VARIABLES)
                .environment("TOKEN", "hunter2"));
        project.shell(
                        "zcat .scope/footprints/* >../text && grep -q TOKEN ../text && ! grep -e hunter2 -e \"$PWD\" ../text")
                .passed();
        project.file("README.md", "").commit();

        project.shell("git clone -q . ../moved && cp -r .scope ../moved").passed();
        project.environment("TOKEN", "other")
                .mvnIn("../moved", "test", SINCE_BASE)
                .passed()
                .ranExactly("SecretTest", "FirstListTest", "SecondListTest");
        project.environment("TZ", "Asia/Tokyo")
                .mvn("test", SINCE_BASE)
                .ranExactly("SecretTest", "FirstListTest", "SecondListTest", "SizeTest", "TotalTest");
    }

    @Test
    void siblingsCountByJarByFolderAndByPath() {
        Project project = project(
                        Pom.top("a", "b"), Pom.module("a"), Pom.module("b").dependsOn("a"))
                .mainSource("a/Cart", CART)
                .file("a/src/main/resources/rates.csv", "1")
                .file("a/notes.txt", "1")
                .test("b/TotalTest", "Cart.total();")
                .test("b/SizeTest", "Cart.size();")
                .test("b/RateTest", "Cart.class.getResourceAsStream(\"/rates.csv\").close();")
                .test("b/PathTest", "new java.io.FileReader(\"../a/notes.txt\").close();");
        recorded(project)
                .mainSource("a/Cart", CART.replace("return 1", "return 3"))
                .file("a/src/main/resources/rates.csv", "2")
                .file("a/notes.txt", "2");

        project.commit().mvn("test", SINCE_BASE).passed().ranExactly("TotalTest", "RateTest", "PathTest");
    }

    @Test
    void onlyACleanPassEarnsAFootprint() {
        String unlucky = "if (new java.io.File(\"../unlucky\").exists()) { %s }";
        Project project = recorded(shop(project(
                        Pom.top().surefire("<rerunFailingTestsCount>1</rerunFailingTestsCount>")))
                .test("FlakyTest", TestStatements.once(TestStatements.FAIL))
                .test("FailingTest", unlucky.formatted(TestStatements.FAIL))
                .testSource(
                        "DisabledTest", "public class %s { @org.junit.Ignore @org.junit.Test public void runs() {} }"));
        project.file("../unlucky", "").mvn("test").failed();

        Build build = project.delete("../unlucky")
                .file("README.md", "")
                .verifyChanges()
                .passed();

        build.outcomes("FlakyTest passed", "FailingTest passed", "DisabledTest disabled");
    }

    @Test
    void aClassWithAnOpenFootprintIsSkippedOnlyIfItIsHermetic() {
        String process = "new ProcessBuilder(\"git\", \"--version\").start().waitFor();";
        String socket = "try { new java.net.Socket(\"127.0.0.1\", %s).close(); } catch (java.io.IOException e) { }";
        Project project = recorded(
                project(Pom.top())
                        .test("GitTest", process)
                        .test("SealedTest", process)
                        .test(
                                "OwnServerTest",
                                "java.net.ServerSocket server = new java.net.ServerSocket(0); "
                                        + socket.formatted("server.getLocalPort()"))
                        .test(
                                "ServerTest",
                                "java.net.Socket unused = new java.net.Socket(); unused.bind(null); "
                                        + socket.formatted("unused.getLocalPort()"))
                        .test("StampTest", "new java.io.FileReader(\"stamp.txt\").close();")
                        .file("stamp.txt", "1")
                        .file(".gitignore", "target/\nstamp.txt\n")
                        .pom(Pom.top().surefire(TestStatements.ALPHABETICAL))
                        .policy(
                                "<scope infer='footprints'><hermetic><test>**/SealedTest.java</test></hermetic><volatile><input>stamp.txt</input></volatile></scope>"));

        project.file("stamp.txt", "22")
                .file("README.md", "")
                .verifyChanges()
                .passed()
                .ranExactly("GitTest", "ServerTest")
                .said("shop.GitTest started a process");
        assertThat(project.read("target/scope/report.html")).contains("shop.ServerTest connected to a server");
    }

    @Test
    void aSelectedRunRecordsWhatItRunsAndAFullOneOnlyWhatNoLongerHolds() {
        Project project = changeTotal(recorded(shop(project(Pom.top()))));
        project.verifyChanges(RECORD, "-Dscope.isolate")
                .passed()
                .ranExactly("TotalTest")
                .said("Recorded  1 footprint");

        project.mvn("test", SINCE_BASE).passed().ranExactly();
        project.tests("NewTest").mvn("test", RECORD).passed().said("1 footprint; 2 needed no update");
    }

    @Test
    void theMergeJoinsTheShardsFootprintsWhichExplainAndReplayThenUse() {
        Project project = project(Pom.top())
                .mainSource("Cart", CART)
                .test("TotalTest", "Cart.total();")
                .tests("PriceTest")
                .base();
        project.mvn("test", RECORD, "-Dscope.shard=1/2").passed();
        project.mvn("test", RECORD, "-Dscope.shard=2/2").passed();
        project.mvn("scope:merge").passed();

        changeTotal(project)
                .commit()
                .mvn("scope:explain", "scope:replay", SINCE_BASE)
                .passed()
                .said("would run 1 of 2", "Cart.java, which changed", "an estimated 50%");
    }

    @Test
    void footprintsThatAreCutShortOrTrackedByGitSkipNothing() {
        Project project = recorded(shop(project(Pom.top())));
        project.shell("git add -f .scope/footprints").passed();
        project.base()
                .file("README.md", "")
                .verifyChanges()
                .passed()
                .ranExactly("SizeTest", "TotalTest")
                .said("not trusted");

        project.shell("git rm -rq --cached .scope && truncate -s -4 .scope/footprints/*")
                .passed();
        project.verifyChanges().passed().ranExactly("SizeTest", "TotalTest").said("is damaged");
    }

    @Test
    void mocksAndGeneratedCodeAreRecorded() {
        Pom pom = Pom.top()
                .library(Pom.dependency("org.mockito", "mockito-core", "5.20.0", "<scope>test</scope>"))
                .plugin(
                        Pom.coordinates("org.codehaus.mojo", "templating-maven-plugin", "3.0.0"),
                        Pom.executions(Pom.execution("generate", "filter-sources", "")));
        Project project = recorded(shop(project(pom.property("colour", "red")))
                .file(
                        "src/main/java-templates/shop/Theme.java",
                        "package shop; class Theme { String colour() { return \"${colour}\"; } }")
                .test("ThemeTest", "org.mockito.Mockito.spy(new Theme()).colour();")
                .test("MockTest", "org.mockito.Mockito.mock(java.util.List.class).size();"));

        project.file("pom.xml", project.read("pom.xml").replace(">red<", ">blue<"))
                .verifyChanges()
                .passed()
                .ranExactly("ThemeTest");
    }

    @Test
    void onlyTheReaderOfAFileTooLargeToDigestGetsNoFootprint() throws IOException {
        Project project = project(Pom.top())
                .tests("OtherTest")
                .test("DumpTest", "new java.io.FileInputStream(\"../dump.bin\").close();")
                .base();
        try (RandomAccessFile sparse =
                new RandomAccessFile(project.path("../dump.bin").toFile(), "rw")) {
            sparse.setLength((1L << 30) + 1);
        }

        project.mvn("test", RECORD).passed().said("1 footprint", "No footprint for shop.DumpTest", "at most 1 GB");
    }
}
