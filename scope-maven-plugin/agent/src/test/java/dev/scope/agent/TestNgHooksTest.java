package dev.scope.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestNgHooksTest extends ForkTestBase {
    private static final String LISTENER = "org.apache.maven.surefire.testng.TestNGReporter";
    private static final String WORKER = "org.testng.internal.invokers.TestMethodWorker";
    private static final TestClass CART = new TestClass(new RealClass("CartTest"));
    private static final TestClass ZONE = new TestClass(new RealClass("ZoneTest"));

    private record RealClass(String getName) {}

    private record TestClass(RealClass getRealClass) {}

    private record TestMethod(TestClass getTestClass) {}

    private record MethodInstance(TestMethod getMethod) {}

    private record TestRunner(List<TestMethod> getAllTestMethods) {}

    private record Result(TestClass getTestClass, String getName, Throwable getThrowable) {}

    @BeforeEach
    void register() {
        new TestNgHooks(fork.ledger, fork.results).register(fork.hooks);
    }

    @Test
    void interleavedClassesEachEndAfterTheirLastMethod() throws Exception {
        List<TestMethod> methods = List.of(new TestMethod(CART), new TestMethod(ZONE), new TestMethod(CART));
        fork.call(LISTENER, "onStart", new TestRunner(methods));
        for (TestMethod method : methods) {
            fork.call(WORKER, "invokeBeforeClassMethods", method.getTestClass(), new MethodInstance(method));
            fork.call(WORKER, "invokeAfterClassMethods", method.getTestClass(), new MethodInstance(method));
        }

        assertThat(fork.entries()).containsExactly("BEGIN CartTest", "BEGIN ZoneTest", "END ZoneTest", "END CartTest");
    }

    @Test
    void allClassesEndOnlyWithTheLastOpenRun() throws Exception {
        TestRunner run = new TestRunner(List.of());
        fork.call(LISTENER, "onStart", run);
        fork.call(LISTENER, "onStart", run);
        fork.call(LISTENER, "onFinish", "a suite");
        fork.call(LISTENER, "onFinish", run);
        assertThat(fork.entries()).isEmpty();

        fork.call(LISTENER, "onFinish", run);
        assertThat(fork.entries()).containsExactly("END_ALL");
    }

    @ParameterizedTest
    @CsvSource({
        "onTestSuccess, PASSED",
        "onTestFailedButWithinSuccessPercentage, PASSED",
        "onTestSkipped, SKIPPED",
        "onTestFailure, ASSERTION"
    })
    void eachInvocationOfAMethodHasAnIdOfItsOwn(String event, String outcome) throws Exception {
        for (int i = 0; i < 2; i++) {
            Result result = new Result(CART, "adds", new AssertionError());
            fork.call(LISTENER, "onTestStart", result);
            fork.call(LISTENER, event, result);
        }

        assertThat(fork.entries())
                .containsExactly(
                        "BEGIN CartTest", "TEST CartTest 0 adds " + outcome, "TEST CartTest 1 adds " + outcome);
    }

    @Test
    void aSkipAfterTooManyFailuresCancelsTheClass() throws Exception {
        fork.call(
                LISTENER,
                "onTestSkipped",
                new Result(CART, "adds", new RuntimeException("Skipped after failure. See parameter")));

        assertThat(fork.entries()).containsExactly("CANCEL CartTest", "TEST CartTest 0 adds SKIPPED");
    }
}
