package dev.scope.it;

import static dev.scope.it.harness.TestStatements.ALPHABETICAL;
import static dev.scope.it.harness.TestStatements.once;
import static dev.scope.it.harness.TestStatements.waitFor;

import dev.scope.it.harness.Command;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import dev.scope.it.harness.TestStatements;
import org.junit.jupiter.api.Test;

/** What is stored when a second build or Ctrl-C disturbs a build. */
class InterruptedRecordingIT extends Scenario {
    private Project shop(String disturbance) {
        return cart(project(Pom.top().surefire(ALPHABETICAL)), 1)
                .test("ATest", disturbance)
                .test("CartTest", "if (Cart.size() != 1) throw new Error();")
                .policy("<scope infer='modules footprints'/>")
                .base();
    }

    private static Project cart(Project project, int size) {
        return project.mainSource("Cart", "class %s { static int size() { return " + size + "; } }");
    }

    private static Command startUntilWaiting(Project project, String... arguments) throws InterruptedException {
        Command build = project.start(arguments);
        TestStatements.await(build, () -> project.path("../once-ATest").toFile().exists());
        return build;
    }

    @Test
    void aSecondBuildInTheCheckoutLeavesTheRecordingAlone() throws InterruptedException {
        Project project = shop(once(waitFor("../go")));
        Command first = startUntilWaiting(project, "test", RECORD);

        project.mvn("surefire:test@default-test", "-Dtest=ATest").passed().ranExactly("ATest");

        project.file("../go", "")
                .finish(first)
                .passed()
                .outcomes("ATest passed", "CartTest passed")
                .said("Recorded  2 footprints");
        cart(project, 2).verifyChanges().failed().outcomes("ATest passed", "CartTest failed");
    }

    @Test
    void nothingIsStoredOnceALedgerOrItsFolderIsGone() {
        String delete = "java.nio.file.Files.walk(java.nio.file.Paths.get(\"target/scope\"))"
                + ".map(java.nio.file.Path::toString).filter(path -> path.matches(System.getProperty(\"gone\")))"
                + ".sorted(java.util.Comparator.reverseOrder()).forEach(path -> new java.io.File(path).delete());";
        Project project = shop(delete);

        project.mvn("test", RECORD, "-Dgone=.*", "-DdisableXmlReport")
                .passed()
                .said("were deleted while the tests ran")
                .didNotSay("Recorded ", "without tests");
        project.mvn("test", RECORD, "-Dgone=.*ledger", "-DdisableXmlReport")
                .passed()
                .said("no test JVM reported")
                .didNotSay("Recorded ", "without tests");
        project.mvn("test", RECORD, "-Dgone=.*ledger", "-DdisableXmlReport", "-DreuseForks=false")
                .passed()
                .said("a file that one of its test JVMs wrote is missing")
                .didNotSay("Recorded ");
        cart(project, 2).verifyChanges("-Dgone=").failed().ranExactly("ATest", "CartTest");
    }

    @Test
    void classesThatCtrlCKeptFromStartingKeepTheirFootprints() throws InterruptedException {
        Project project = shop(once(waitFor("../go")));
        project.file("../go", "").mvn("test", RECORD).passed();
        Command build = startUntilWaiting(project.delete("../go").delete("../once-ATest"), "test");

        build.process().destroy();

        project.finish(build).failed().ranExactly("ATest");
        project.mainSource("Unused", "class %s {}")
                .verifyChanges(RECORD)
                .passed()
                .ranExactly("ATest");
    }
}
