package dev.scope.it.team;

import static dev.scope.it.harness.Pom.top;
import static dev.scope.it.harness.Project.SINCE_BASE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** The team's store, in a folder and on a server with a login. */
class StoreIT extends Scenario {
    private static final String CART = "public class %s { static void total() {} static void tax() {} }";
    private static final String WITHOUT = "Scope goes on without the store";

    private Project shop() {
        return project(top())
                .mainSource("Cart", CART)
                .test("TaxTest", "Cart.tax();")
                .test("TotalTest", "Cart.total();")
                .base();
    }

    private static Project pullRequest(Project main) {
        return main.cloneTo("pull request")
                .mainSource("Cart", CART.replace("total() {}", "total() { Math.abs(1); }"))
                .commit();
    }

    @Test
    void twoPublishersAddUpInAFolder() {
        String store = "-Dscope.store=" + scratch.resolve("the store").toUri();
        Project one = shop();
        Project other = one.cloneTo("other");
        one.mvn("scope:publish", store).failed().said("nothing to publish");
        one.mvn("test", RECORD, "-Dtest=TaxTest").passed();
        other.mvn("test", RECORD, "-Dtest=TotalTest").passed();
        one.file("notes.txt", "").mvn("scope:publish", store).failed().said("clean git checkout", "notes.txt");
        assertThat(scratch.resolve("the store")).doesNotExist();

        one.delete("notes.txt").mvn("scope:publish", store).passed().said("Scope published");
        other.mvn("scope:publish", store).passed().said("Scope published");

        Build selected =
                pullRequest(one).mvn("test", SINCE_BASE, store).passed().ranExactly("TotalTest");
        assertThat(selected.decided("TotalTest", "rule")).isEqualTo("footprint-changed");
    }

    @Test
    void aServerIsReadOnceWithItsLoginAndEachFaultCostsAWarning() throws IOException {
        try (RepositoryServer server = new RepositoryServer()) {
            String store = "-Dscope.store=team::" + server.url();
            Project main = shop().file("../right.xml", RepositoryServer.settings(RepositoryServer.PASSWORD))
                    .file("../wrong.xml", RepositoryServer.settings("a-wrong-guess"));
            String right = "-s" + scratch.resolve("right.xml");
            String wrong = "-s" + scratch.resolve("wrong.xml");
            Project request = pullRequest(main);
            Function<String, Build> explain = option ->
                    request.mvn("scope:explain", SINCE_BASE, store, option).passed();

            explain.apply(right).said(WITHOUT, "has nothing of this project");
            main.mvn("test", "scope:publish", RECORD, "-Dscope.updateTimings", store, right)
                    .passed()
                    .said("Scope published 3 files")
                    .didNotSay(RepositoryServer.PASSWORD);
            main.mvn("scope:publish", store, wrong).passed().said("could not publish", "401");
            explain.apply(wrong).said(WITHOUT, "401").didNotSay("a-wrong-guess");

            request.mvn("test", SINCE_BASE, store, right).passed().ranExactly("TotalTest");
            request.shell("grep -r " + RepositoryServer.PASSWORD + " .scope target/scope; test $? = 1")
                    .passed();
            server.requests.clear();
            explain.apply("-o").didNotSay(WITHOUT);
            assertThat(server.requests).isEmpty();
            explain.apply(right).didNotSay(WITHOUT, "Scope took");
            assertThat(server.requests).isNotEmpty().allMatch(one -> one.matches("GET .*/maven-metadata.xml"));

            request.shell("rm -r .scope").passed();
            server.files.replaceAll(
                    (path, bytes) -> path.endsWith(".zip") ? Arrays.copyOf(bytes, bytes.length / 2) : bytes);
            request.mvn("test", SINCE_BASE, store, right)
                    .passed()
                    .ranExactly("TaxTest", "TotalTest")
                    .said(WITHOUT, "is damaged");
            server.hangs = true;
            explain.apply("-Dscope.storeTimeout=1").said(WITHOUT, "within 1 s");
        }
    }

    @Test
    void aLoginInTheUrlIsRefusedAndNotRepeated() {
        shop().mvn("test", SINCE_BASE, "-Dscope.store=http://scope:open-sesame@127.0.0.1:1/snapshots")
                .failed()
                .ranExactly()
                .said("holds a login")
                .didNotSay("open-sesame");
    }
}
