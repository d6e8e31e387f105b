package dev.scope.it;

import static dev.scope.it.harness.Pom.configuration;
import static dev.scope.it.harness.Pom.execution;
import static dev.scope.it.harness.Pom.module;
import static dev.scope.it.harness.Pom.top;
import static dev.scope.it.harness.Project.SINCE_BASE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.JacocoReport;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** JaCoCo's own goals, in builds that carry over the coverage of skipped classes. */
class CarriedThresholdIT extends Scenario {
    private static final String MET = "All coverage checks have been met";
    private static final String VIOLATED = "Rule violated";
    private static final String XML = "target/site/jacoco/jacoco.xml";
    private static final String REPORT = execution("report", "report", "");
    private static final String CART = """
            public class %s {
                public static int total() { return 1; }
                public static int sign(int x) {
                    return x < 0 ? -1 : 1;
                }
            }""";

    private static String check(String more) {
        return execution(
                "check",
                "check",
                configuration(more + "<rules><rule><limits><limit><counter>INSTRUCTION</counter><minimum>1</minimum>"
                        + "</limit></limits></rule></rules>"));
    }

    private static Project shop(Project project, String module) {
        return project.mainSource(module + "Cart", CART)
                .test(module + "TotalTest", "new Cart(); Cart.total();")
                .test(module + "MinusTest", "Cart.sign(-1);");
    }

    private static Project recorded(Project project) {
        project.base().mvn("verify", RECORD).passed().didNotSay("not recorded");
        return project;
    }

    private static Project cleaned(Project project) {
        project.shell("rm -rf target */target").passed();
        return project;
    }

    private static Project withOtherTotal(Project project, String module) {
        return project.mainSource(module + "Cart", CART.replace("return 1;", "\nreturn Math.abs(2);"));
    }

    @Test
    void aThresholdIsMetOrMissedAsInAFullRun() {
        Project project = recorded(shop(project(top().failsafe("").jacoco(REPORT, check(""))), "")
                .test("PlusIT", "Cart.sign(1);"));
        Map<String, JacocoReport.Covered> full = JacocoReport.linesIn(project.read(XML));

        cleaned(project)
                .file("README.md", "")
                .verifyChanges()
                .passed()
                .ranExactly()
                .said(MET);
        assertThat(JacocoReport.linesIn(project.read(XML))).isEqualTo(full);

        Build edited = withOtherTotal(cleaned(project), "")
                .verifyChanges()
                .passed()
                .ranExactly("TotalTest")
                .said(MET, "Measured for 1 test class, and carried over for 2 that were skipped")
                .didNotSay("partial");
        assertThat(edited.decided("PlusIT", "coverageCarried")).isEqualTo("true");
        assertThat(project.read("target/scope/report.html")).contains("Its coverage was carried over");

        cleaned(project)
                .delete("src/test/java/shop/MinusTest.java")
                .verifyChanges()
                .failed()
                .ranExactly("TotalTest")
                .said(VIOLATED);
        project.git("reset", "-q", "--hard", "base");
        cleaned(project)
                .test("MinusTest", "Cart.sign(1);")
                .verifyChanges()
                .failed()
                .ranExactly("MinusTest")
                .said(VIOLATED);
        project.git("reset", "-q", "--hard", "base");
        cleaned(project)
                .mainSource("Untested", "class %s {}")
                .verifyChanges()
                .failed()
                .ranExactly()
                .said(VIOLATED);
    }

    @Test
    void underAThresholdAClassWhoseCoverageCannotBeCarriedRuns() {
        Project project = withOtherTotal(
                recorded(shop(project(top().jacoco(check(""))), "").test("PlusTest", "Cart.sign(1);")), "");

        cleaned(project)
                .verifyChanges("-Dscope.carryCoverage=false")
                .passed()
                .ranExactly("TotalTest", "MinusTest", "PlusTest");

        project.file(".scope/coverage/top.surefire-default-test.json.gz", "damaged");
        cleaned(project)
                .mvn("verify", SINCE_BASE, RECORD)
                .passed()
                .ranExactly("TotalTest", "MinusTest", "PlusTest")
                .said(MET, "is damaged", "2 for a coverage threshold", "3 footprints");
        cleaned(project).mvn("verify", SINCE_BASE).passed().ranExactly().said(MET);
    }

    @Test
    void aPrunedBuildCarriesTheModulesThatAnAggregateAndAMergedThresholdNeed() {
        String merge = execution(
                "merge",
                "merge",
                configuration(
                        "<destFile>target/all.data</destFile><fileSets><fileSet><directory>${project.basedir}/..</directory>"
                                + "<includes><include>*/target/jacoco.exec</include></includes></fileSet></fileSets>"));
        Pom all = module("all")
                .dependsOn("a")
                .dependsOn("b")
                .jacoco(
                        merge,
                        execution("sum", "report-aggregate", "<phase>verify</phase>"),
                        check("<dataFile>target/all.data</dataFile>"));
        Project project = shop(project(top("a", "b", "all").jacoco(), module("a"), module("b"), all), "a/")
                .mainSource("b/Till", "public class %s {}")
                .test("b/TillTest", "new Till();")
                .tests("b/IdleTest")
                .mainSource("all/Shop", "interface %s {}");
        String xml = "all/target/site/jacoco-aggregate/jacoco.xml";
        Map<String, JacocoReport.Covered> full =
                JacocoReport.linesIn(recorded(project).read(xml));

        cleaned(project)
                .editTest("b/IdleTest")
                .verifyChanges("-Dscope.prune")
                .passed()
                .ranExactly("IdleTest")
                .said("all has a goal that reads the coverage of b", "a is needed by all", "carried over for 3", MET);
        assertThat(JacocoReport.linesIn(project.read(xml))).isEqualTo(full);

        project.delete(".scope/coverage/a.surefire-default-test.json.gz");
        cleaned(project)
                .mvn("verify", SINCE_BASE, "-Dscope.prune")
                .passed()
                .ranExactly("IdleTest", "TotalTest", "MinusTest");
    }

    @Test
    void theMergeJoinsTheCoverageThatShardsRecordedAndMeasured() {
        Project project = shop(project(top().jacoco()), "")
                .test("PlusTest", "Cart.sign(1);")
                .base();
        inShards(project, RECORD);

        withOtherTotal(project, "").editTest("PlusTest").commit();
        inShards(project, SINCE_BASE)
                .said("Measured for 2 test classes, and carried over for 1")
                .didNotSay("coverage is partial");

        project.mvn("compile", "org.jacoco:jacoco-maven-plugin:report").passed();
        assertThat(JacocoReport.linesIn(project.read(XML)))
                .allSatisfy((line, covered) ->
                        assertThat(covered.instructions()).as(line).isPositive())
                .containsEntry("shop/Cart.java:6", new JacocoReport.Covered(6, 2));
    }

    /** Each shard, and then the merge, starts without the output of the others. */
    private static Build inShards(Project project, String argument) {
        project.shell("rm -rf ../results; mkdir ../results").passed();
        for (String shard : List.of("1/2", "2/2")) {
            cleaned(project).mvn("test", argument, "-Dscope.shard=" + shard).passed();
            project.shell("cp -r target/scope/shard-* ../results").passed();
        }
        return cleaned(project).mvn("scope:merge", "-Dscope.results=../results").passed();
    }
}
