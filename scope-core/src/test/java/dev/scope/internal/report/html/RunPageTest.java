package dev.scope.internal.report.html;

import static dev.scope.internal.report.model.Reports.ran;
import static dev.scope.internal.report.model.Reports.skipped;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.execution.Outcome;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.NoteTopic;
import dev.scope.internal.report.model.ReportedClass;
import dev.scope.internal.report.model.Reports;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunPageTest {
    private static final ReportedClass PASSED = ran("PriceTest", Outcome.PASSED, 1, 1);
    private static final ReportedClass FAILED = ran("CartTest", Outcome.FAILED, 1, 1);

    @Test
    void aRedRunLeadsWithItsFailure() {
        Page page = RunPage.of(Reports.of(false, List.of(), PASSED, FAILED, skipped("TaxTest", 5_000)));

        assertThat(page.title()).isEqualTo("FAILED: Scope report of shop, commit 3f9c2ab, 2026-01-31 09:30 UTC");
        assertThat(page.summary().console())
                .startsWith("CartTest failed. Scope ran 2 of 3 test classes", "  Failed    shop.CartTest (expected 2)")
                .contains("  Ran for   Cart.total (2 classes)");
        assertThat(Html.of(page)).contains("<header class=\"failure\">", "expected 2. Why it ran: it runs Cart.total");
    }

    @Test
    void aFailureThatMavenIgnoresIsStillRed() {
        assertThat(RunPage.of(Reports.of(true, List.of(), FAILED)).summary().console())
                .startsWith("CartTest failed. Scope ran 1 of 1 test class")
                .contains("  Build     passed, as Maven was told to ignore failures (testFailureIgnore)");
        assertThat(RunPage.of(Reports.of(true, List.of(), PASSED)).title()).startsWith("Scope report of shop");
    }

    @Test
    void aBuildThatStoppedSaysWhereAndWhyAndNeverClaimsAllClasses() {
        BuildReport stopped = Reports.of(false, List.of(), PASSED)
                .asAudit()
                .with(NoteTopic.FAILED_GOALS, List.of("compiler:compile failed in web: Compilation failure"))
                .with(NoteTopic.NOT_BUILT, List.of("app"));

        assertThat(RunPage.of(stopped).summary().console())
                .startsWith(
                        "The build failed. Scope ran 1 of 1 test class before the build stopped, in a full run: this is an"
                                + " audit of changes since main",
                        "  Stopped   compiler:compile failed in web: Compilation failure",
                        "  Not built app. Any tests there did not run, and are not counted here.");
    }

    @Test
    void aFileLeadsToItsChangeAndThatToItsClassesAndBack() {
        String html = Html.of(RunPage.of(Reports.of(
                true,
                List.of("src/main/java/shop/Cart.java", "src/main/java/shop/Art.java"),
                PASSED,
                skipped("TaxTest", 1))));

        assertThat(html)
                .contains(
                        "Cart.java</td><td>main code</td><td><a href=\"#change-0\">1 class by Cart.total</a>",
                        "Art.java</td><td>main code</td><td>module shop</td>",
                        "<td id=\"change-0\">Cart.total</td>",
                        "<a href=\"#class-0\">PriceTest</a>",
                        "<td id=\"class-0\">shop.PriceTest</td>",
                        "<a href=\"#change-0\">Cart.total</a>",
                        "It uses nothing that has changed since it passed.");
    }
}
