package dev.scope.it;

import dev.scope.it.harness.Framework;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The table of versions in the manual. Each cell records, and then selects by module and by footprint. */
@Tag("matrix")
class MatrixIT extends Scenario {
    private static String jdk(int release) {
        String home = release == Runtime.version().feature()
                ? System.getProperty("java.home")
                : System.getProperty("it.java" + release, "");
        Assumptions.assumeFalse(home.isEmpty(), "Name a JDK with -Dit.java" + release);
        return home;
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            3.8.7,      17, 17, 2.12.4, JUNIT4, -T1
            3.8.7,      17,  8, 2.22.2, JUNIT5, -T2
            3.8.7,      17, 17, 2.22.2, TESTNG, -T1
            3.8.7,      25, 25, 3.2.5,  JUNIT4, -T1
            3.9.16,     17,  8, 3.5.6,  JUNIT4, -T1
            3.9.16,     17, 25, 3.5.6,  TESTNG, -T2
            3.9.16,     25, 25, 3.5.6,  JUNIT6, -T1
            3.10.3,     17, 17, 3.7.0,  JUNIT4, -T2
            3.10.3,     25, 25, 3.7.0,  TESTNG, -T1
            4.0.0-rc-4, 17, 17, 3.7.0,  JUNIT5, -T1
            4.0.0-rc-4, 25, 25, 3.7.0,  JUNIT6, -T2
            """)
    void eachCombinationOfVersionsRecordsAndSelects(
            String maven, int mavenJdk, int testJdk, String surefire, Framework framework, String threads) {
        Pom top = Pom.top("a", "b")
                .framework(framework)
                .surefireVersion(surefire)
                .surefire("<jvm>" + jdk(testJdk) + "/bin/java</jvm>");
        if (framework == Framework.JUNIT5) {
            // With its own, older launcher, Surefire 2 finds no test.
            top.library(
                    Pom.dependency("org.junit.platform", "junit-platform-launcher", "1.14.4", "<scope>test</scope>"));
        }
        String cart = "public class %s { static int total() { return 1; } static byte[] rates() throws Exception {"
                + " return java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(\"rates.csv\")); } }";
        Project project = project(top, Pom.module("a"), Pom.module("b"))
                .on(Maven.release(maven))
                .environment("JAVA_HOME", jdk(mavenJdk))
                .mainSource("a/Cart", cart)
                .file("a/rates.csv", "1")
                .test("a/TotalTest", "Cart.total();")
                .test("a/RateTest", "Cart.rates();")
                .tests("a/OtherTest", "b/BTest")
                .base();
        project.mainSource("a/Cart", cart.replace("return 1", "return 2"));

        project.verifyChanges(RECORD, threads)
                .passed()
                .ranExactly("TotalTest", "RateTest", "OtherTest")
                .said("3 footprints");
        project.git("tag", "-f", "base");
        project.mainSource("a/Cart", cart).file("a/rates.csv", "2");
        project.verifyChanges(threads).passed().ranExactly("TotalTest", "RateTest");
    }

    @Test
    void theModulePathIsRecorded() {
        Project project = FootprintIT.shop(
                        project(Pom.top().framework(Framework.JUNIT5).property("maven.compiler.release", "17")))
                .file("src/main/java/module-info.java", "module shop {}");
        project.base().mvn("verify", RECORD).passed();

        FootprintIT.changeTotal(project).verifyChanges().passed().ranExactly("TotalTest");
    }

    /** As under mvnd, Scope's classes stay loaded from one build to the next. */
    @Test
    void twoBuildsInOneJvmShareNothing() {
        Project project = editedCart(Pom.top()).delete(".mvn/extensions.xml").commit();
        project.git("tag", "second");
        project.editTest("PriceTest").commit().file("../Twice.java", """
                class Twice {
                    public static void main(String[] bases) {
                        for (String base : bases) {
                            String[] arguments = {"-B", "test", "-Dscope.changedSince=" + base};
                            new org.apache.maven.cli.MavenCli().doMain(arguments, ".", System.out, System.out);
                        }
                    }
                }""");
        Path maven = Maven.release("3.9.16").home();

        project.shell("java $MAVEN_OPTS -Dmaven.multiModuleProjectDirectory=\"$PWD\" -Dmaven.home=" + maven + " -cp '"
                        + maven + "/boot/*:" + maven + "/lib/*:" + Maven.JAR + "' ../Twice.java base second")
                .ranExactly("CartTest", "PriceTest", "PriceTest")
                .said("Scope ran all 2", "Scope ran 1 of 2");
    }
}
