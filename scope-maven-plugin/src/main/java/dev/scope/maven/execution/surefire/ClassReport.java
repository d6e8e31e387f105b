package dev.scope.maven.execution.surefire;

import dev.scope.internal.execution.ClassResult;
import dev.scope.internal.execution.Outcome;
import dev.scope.internal.execution.TestResult;
import dev.scope.internal.support.protocol.TestOutcome;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** A class's XML report, made from the ledger where Surefire left none with the final result. */
public final class ClassReport {
    private final String name;
    private final long millis;
    private final List<TestResult> tests;

    public ClassReport(ClassResult result) {
        name = result.name();
        millis = result.millis();
        tests = new ArrayList<>(result.tests());
        if (!result.finished()) {
            String what = result.outcome() == Outcome.NOT_RUN ? "did not run" : "did not finish";
            tests.add(new TestResult(what, TestOutcome.ERROR, 0, "The class " + what + ": " + result.detail()));
        }
    }

    /** Creates a report for failures that belong to no class. */
    public ClassReport(String name, List<TestResult> tests) {
        this.name = name;
        this.millis = 0;
        this.tests = tests;
    }

    public String name() {
        return name;
    }

    public FailsafeSummary counts() {
        return new FailsafeSummary(
                tests.size(),
                count(TestOutcome.ERROR) + count(TestOutcome.TIMEOUT),
                count(TestOutcome.ASSERTION),
                count(TestOutcome.SKIPPED),
                count(TestOutcome.FLAKY),
                "",
                false);
    }

    private long count(TestOutcome kind) {
        return tests.stream().filter(test -> test.kind() == kind).count();
    }

    public void write(Path file) throws IOException {
        FailsafeSummary counts = counts();
        Xpp3Dom suite = new Xpp3Dom("testsuite");
        suite.setAttribute("name", name);
        suite.setAttribute("time", seconds(millis));
        suite.setAttribute("tests", String.valueOf(counts.completed()));
        suite.setAttribute("errors", String.valueOf(counts.errors()));
        suite.setAttribute("skipped", String.valueOf(counts.skipped()));
        suite.setAttribute("failures", String.valueOf(counts.failures()));
        for (TestResult test : tests) {
            Xpp3Dom testCase = Xml.child(suite, "testcase", "");
            testCase.setAttribute("name", Xml.legal(test.name()));
            testCase.setAttribute("classname", name);
            testCase.setAttribute("time", seconds(test.millis()));
            switch (test.kind()) {
                case PASSED -> {}
                case SKIPPED -> Xml.child(testCase, "skipped", "");
                case FLAKY -> Xml.child(problem(testCase, "flakyFailure", test, ""), "stackTrace", test.trace());
                case ASSERTION -> problem(testCase, "failure", test, test.trace());
                case ERROR, TIMEOUT -> problem(testCase, "error", test, test.trace());
            }
        }
        Xml.write(suite, file);
    }

    private static Xpp3Dom problem(Xpp3Dom testCase, String element, TestResult test, String text) {
        Xpp3Dom problem = Xml.child(testCase, element, text);
        problem.setAttribute("message", Xml.legal(test.message()));
        problem.setAttribute("type", Xml.legal(test.message().replaceFirst(":.*", "")));
        return problem;
    }

    private static String seconds(long millis) {
        return BigDecimal.valueOf(millis, 3).toPlainString();
    }
}
