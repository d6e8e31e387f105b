package dev.scope.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class JUnitPlatformHooksTest extends ForkTestBase {
    private static final String LISTENER = "org.apache.maven.surefire.junitplatform.RunListenerAdapter";
    private static final Node ENGINE = new Node("engine", null, null, false);
    private static final Node CART = new Node("cart", "engine", new ClassSource("CartTest"), false);
    private static final Node ADDS = new Node("adds", "cart", "a method", true);
    private static final Result PASSED = new Result("SUCCESSFUL", null);

    private record ClassSource(String getClassName) {}

    private record Result(String getStatus, Throwable getThrowable) {}

    private record Node(String getUniqueId, String getParentId, Object getSource, boolean isTest) {
        public String getDisplayName() {
            return getUniqueId + "-shown";
        }

        public String getLegacyReportingName() {
            return getUniqueId + "()";
        }
    }

    private record Plan(List<Node> getRoots, List<Node> nodes) {
        public List<Node> getChildren(Node parent) {
            return nodes.stream()
                    .filter(node -> parent.getUniqueId().equals(node.getParentId()))
                    .toList();
        }
    }

    @BeforeEach
    void register() {
        new JUnitPlatformHooks(fork.ledger, fork.results).register(fork.hooks);
    }

    private void start(Node... nodes) throws ReflectiveOperationException {
        for (Node node : nodes) {
            fork.call(LISTENER, "executionStarted", node);
        }
    }

    private void finish(Result result, Node... nodes) throws ReflectiveOperationException {
        for (Node node : nodes) {
            fork.call(LISTENER, "executionFinished", node, result);
        }
    }

    private List<String> withoutAliases() throws IOException {
        return fork.entries().stream().filter(line -> !line.startsWith("ALIAS")).toList();
    }

    @Test
    void aPassingClassIsAnnouncedBegunAndEnded() throws Exception {
        fork.call(LISTENER, "testPlanExecutionStarted", new Plan(List.of(ENGINE), List.of(CART, ADDS)));
        start(ENGINE, CART, ADDS);
        finish(PASSED, ADDS, CART, ENGINE);
        fork.call(LISTENER, "testPlanExecutionFinished", "plan");

        assertThat(fork.entries())
                .containsExactly(
                        "EXPECT CartTest",
                        "BEGIN CartTest",
                        "ALIAS CartTest CartTest",
                        "ALIAS CartTest cart-shown",
                        "TEST CartTest adds adds() PASSED",
                        "END CartTest",
                        "END_ALL");
    }

    @Test
    void theTestsOfANestedClassCountForTheOutermost() throws Exception {
        Node nested = new Node("nested", "cart", new ClassSource("CartTest$Empty"), false);
        Node test = new Node("sums", "nested", null, true);
        start(CART, nested, test);
        finish(new Result("FAILED", new AssertionError()), test);
        finish(PASSED, nested, CART);

        assertThat(withoutAliases())
                .containsExactly("BEGIN CartTest", "TEST CartTest sums sums() ASSERTION", "END CartTest");
        assertThat(fork.entries()).contains("ALIAS CartTest CartTest$Empty");
    }

    @Test
    void aFailedSetUpIsAResultThatARerunCanClear() throws Exception {
        start(CART);
        finish(new Result("FAILED", new IllegalStateException()), CART);
        start(CART);
        finish(PASSED, CART);

        assertThat(fork.entries())
                .filteredOn(line -> line.startsWith("TEST"))
                .containsExactly("TEST CartTest cart cart() ERROR", "TEST CartTest cart cart() PASSED");
    }

    @Test
    void anAbortedTestIsSkipped() throws Exception {
        start(CART, ADDS);
        finish(new Result("ABORTED", new IllegalStateException()), ADDS);

        assertThat(withoutAliases()).containsExactly("BEGIN CartTest", "TEST CartTest adds adds() SKIPPED");
    }

    @Test
    void aDisabledClassIsSkippedAndACancelledOneIsAlsoMarked() throws Exception {
        fork.call(LISTENER, "executionSkipped", CART, "@Disabled");
        fork.call(LISTENER, "executionSkipped", CART, "Execution cancelled");

        assertThat(withoutAliases())
                .containsExactly(
                        "BEGIN CartTest",
                        "TEST CartTest cart cart() SKIPPED",
                        "END CartTest",
                        "BEGIN CartTest",
                        "CANCEL CartTest",
                        "TEST CartTest cart cart() SKIPPED",
                        "END CartTest");
    }
}
