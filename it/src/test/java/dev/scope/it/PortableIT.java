package dev.scope.it;

import static dev.scope.it.harness.Pom.module;
import static dev.scope.it.harness.Pom.top;
import static dev.scope.it.harness.Project.SINCE_BASE;
import static dev.scope.it.harness.TestStatements.ALPHABETICAL;
import static dev.scope.it.harness.TestStatements.HALT;
import static dev.scope.it.harness.TestStatements.SLEEP;
import static dev.scope.it.harness.TestStatements.once;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What depends most on the operating system, in builds that need no shell. Each project's path has a space. */
@Tag("portable")
class PortableIT extends Scenario {
    private static final String CART =
            "public class %s { public static int total() { return 1; } public static int tax() { return 2; } }";

    /**
     * Holds a lock for as long as its JVM lives. Unlike a process id, a lock means the same inside and outside Wine.
     */
    private static final String HOLDER = """
            public class %s {
                public static void main(String... file) throws Exception {
                    java.io.RandomAccessFile held = new java.io.RandomAccessFile(file[0], "rw");
                    held.getChannel().lock();
                    SLEEP
                    held.close();
                }
            }""".replace("SLEEP", SLEEP);

    private Project shop() {
        return project(top("core", "web"), module("core"), module("web").dependsOn("core"))
                .mainSource("core/Cart", CART)
                .file("web/test data/rate.txt", "2")
                .test("core/TaxTest", "assert Cart.tax() == 2;")
                .test("web/TotalTest", "assert Cart.total() == 1;")
                .test("web/RateTest", "assert new java.io.File(\"test data\", \"rate.txt\").length() == 1;")
                .base();
    }

    @Test
    void scopeSelectsByModuleAndPrunes() {
        shop().editTest("core/TaxTest")
                .verifyChanges("-Dscope.prune")
                .passed()
                .ranExactly("TaxTest")
                .compiled("core");
    }

    @Test
    void footprintsTravelThroughTheStoreAndCatchAFault() {
        String store = "-Dscope.store=" + scratch.resolve("the store").toUri();
        Project main = shop();
        main.mvn("test", "scope:publish", RECORD, store).passed().said("3 footprints", "Scope published");

        main.cloneTo("pull request")
                .mainSource("core/Cart", CART.replace("return 1", "return 7"))
                .commit()
                .mvn("test", SINCE_BASE, store)
                .failed()
                .ranExactly("TotalTest");
        main.cloneTo("another request")
                .file("web/test data/rate.txt", "21")
                .commit()
                .mvn("test", SINCE_BASE, store)
                .failed()
                .ranExactly("RateTest")
                .didNotSay("without the store");
    }

    @Test
    void theBundledJarLoadsFromAModulesFolderAndRunsLocally() {
        Project project = shop().delete(".mvn/extensions.xml").delete(".mvn").base();
        project.mvnIn("core", "dev.scope:scope-maven-plugin:" + Maven.VERSION + ":init")
                .passed();

        project.base().withoutScopeInTheLocalRepository();
        project.mvnIn("core", "test", "-Dscope.local").passed().ranExactly("TaxTest");
        project.mvnIn("core", "test", "-Dscope.local").passed().ranExactly();
    }

    @Test
    void aLostForkIsRecovered() {
        project(top().surefire(ALPHABETICAL))
                .tests("ATest", "CTest")
                .test("BTest", once(HALT))
                .mvn("test")
                .passed()
                .ranExactly("ATest", "BTest", "CTest", "BTest")
                .reported("ATest passed", "BTest passed", "CTest passed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-Dscope.classTimeout=10", "-Dsurefire.timeout=20"})
    void aHungForkIsEndedWithItsChild(String limit) throws IOException {
        String child = "new ProcessBuilder(System.getProperty(\"java.home\") + \"/bin/java\", \"-cp\","
                + " \"target/test-classes\", \"shop.Holder\", \"../child.lock\").inheritIO().start();";
        project(top().surefire(ALPHABETICAL))
                .testSource("Holder", HOLDER)
                .test("ATest", once(child + "Holder.main(\"../fork.lock\");"))
                .tests("BTest")
                .mvn("test", limit)
                .passed()
                .ranExactly("ATest", "BTest", "ATest")
                .outcomes("ATest recovered", "BTest passed")
                .said("the hung fork's threads are in");

        for (String lock : List.of("fork.lock", "child.lock")) {
            try (FileChannel file = FileChannel.open(scratch.resolve(lock), WRITE)) {
                assertThat(file.tryLock()).as("%s is free", lock).isNotNull();
            }
        }
    }
}
