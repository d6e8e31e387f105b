package dev.scope.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Browser;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import dev.scope.it.harness.TestStatements;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The pages in headless Chromium. Screenshots are left in target/screenshots. */
@EnabledIfSystemProperty(named = "it.chromedriver", matches = ".+")
class BrowserIT extends Scenario {
    private static final String CLASSES = "document.getElementById('scope-test-classes')";
    private static final String ROWS =
            "return [..." + CLASSES + ".querySelectorAll('tbody tr')].map(row => row.cells[0].textContent).join(' ')";
    private static final String TEXT = "return document.body.innerText";
    private static final String FOUND = "return document.querySelector('tr.found').cells[0].textContent";
    private static final String NO_SIDEWAYS_SCROLLING =
            "return String(document.documentElement.scrollWidth <= innerWidth)";
    private static final String FITS = "return document.documentElement.scrollWidth <= innerWidth";
    private static final String BROKEN_LINKS =
            "return [...document.querySelectorAll('td a[href]')].map(a => a.hash.slice(1))"
                    + ".filter(id => !document.getElementById(id) && !document.getElementsByName(id).length).join()";

    private static void choose(Browser browser, String column, String value) throws Exception {
        browser.run("const menu = " + CLASSES + ".querySelector('select[aria-label=\"" + column
                + "\"]'); menu.value = '" + value + "'; menu.dispatchEvent(new Event('change'))");
    }

    private static void click(Browser browser, String selector, String text) throws Exception {
        browser.run("[...document.querySelectorAll('" + selector + "')].find(one => one.textContent === '" + text
                + "').click()");
    }

    @Test
    void theReportSiteAndReplayOfAFailedRunAreReadableInLightDarkAndNarrowWindows() throws Exception {
        Project project = project(Pom.top()).copy(Maven.TOP.resolve("it/example"));
        project.file("pom.xml", project.read("pom.xml").replace("</project>", Pom.REPORTING + "</project>"))
                .base();
        project.mvn("verify", "-Dscope.updateTimings").passed();
        String money = "money/src/main/java/example/shop/money/Money.java";
        project.file(money, project.read(money).replace("HALF_UP", "DOWN"))
                .verifyChanges("-Dmaven.test.failure.ignore")
                .passed();
        project.mvn("org.apache.maven.plugins:maven-site-plugin:3.21.0:site", "-N")
                .passed();
        project.mvn("scope:replay").passed();

        try (Browser browser = new Browser(scratch)) {
            for (String page : List.of("scope/replay.html", "site/scope.html", "scope/report.html")) {
                assertThat(browser.open(project.path("target/" + page)).run(TEXT))
                        .contains(project.git("rev-parse", "--short=7", "HEAD"), " UTC")
                        .contains(
                                page.contains("replay")
                                        ? List.of("Saving over the commits", "-Dscope.record")
                                        : List.of(" failed. Scope ran 4 of 6", "Saved, by estimate", money));
                assertThat(browser.run(BROKEN_LINKS)).isEmpty();
                assertThat(browser.problems()).isEmpty();
                String name = page.replaceAll("\\W", "-");
                browser.screenshot(name + "-light", 1200, "light");
                assertThat(browser.run(NO_SIDEWAYS_SCROLLING)).as(page).isEqualTo("true");
                browser.screenshot(name + "-dark", 1200, "dark");
                browser.screenshot(name + "-narrow", 390, "light");
            }
            assertThat(browser.run("return document.title")).startsWith("FAILED: ");
            assertThat(browser.run(FITS)).isEqualTo("true");

            click(browser, "a", "CartTest");
            assertThat(browser.run(FOUND)).isEqualTo("example.shop.orders.CartTest");
            choose(browser, "Outcome", "skipped");
            choose(browser, "Module", "shipping");
            String chosen = browser.run(ROWS);
            assertThat(chosen.split(" ")).allMatch(name -> name.startsWith("example.shop.shipping."));
            assertThat(browser.open(project.path("target/scope/replay.html"))
                            .back()
                            .run(ROWS))
                    .isEqualTo(chosen);
        }
    }

    @Test
    void mergedShardsShowARecoveredClassAndAnOmittedModule() throws Exception {
        Project project = project(Pom.top("a", "b"), Pom.module("a"), Pom.module("b"))
                .test("a/ATest", TestStatements.once(TestStatements.HALT))
                .tests("a/BTest", "b/CTest")
                .file(".gitignore", "target/\nonce-*\n")
                .base()
                .mainSource("a/Cart", "class %s {}");
        project.verifyChanges("-Dscope.prune", "-Dscope.shard=1/2").passed();
        project.mvn("verify", Project.SINCE_BASE, "-Dscope.prune", "-Dscope.shard=2/2")
                .passed();
        project.mvn("scope:merge").passed();

        try (Browser browser = new Browser(scratch)) {
            assertThat(browser.open(project.path("target/scope/report.html")).run(TEXT))
                    .contains(
                            "Scope ran 2 of 2",
                            "passed in a new JVM",
                            "It took 2 attempts",
                            "Not built, as no change has");
            browser.screenshot("shards", 1200, "light");
            assertThat(browser.problems()).isEmpty();
        }
    }

    @Test
    void tenThousandClassesArePagedSortedAndAllThereWithoutJavaScript() throws Exception {
        String tests = IntStream.range(0, 10_000)
                .mapToObj(i -> "{'class':'<i>T" + i + "','module':'" + (i == 7 ? "T" : "T-extras")
                        + "','execution':'e','rule':'reached','subject':'" + (i % 2 == 0 ? "even" : "odd")
                        + "','reason':'changed','outcome':'passed','attempts':1,'millis':" + i + "}")
                .collect(Collectors.joining(","));
        String decision =
                "{'formatVersion':1,'mode':'selected','reason':'','passed':true,'changes':[],'jobs':[],'tests':["
                        + tests + "]}";
        Project project = project(Pom.top()).file("target/scope/decision.json", decision.replace('\'', '"'));
        project.mvn("scope:report").passed();

        try (Browser browser = new Browser(scratch)) {
            Path report = project.path("target/scope/report.html");
            assertThat(browser.open(report).run(ROWS).split(" ")).hasSize(200);
            click(browser, "#scope-test-classes th button", "Time");
            assertThat(browser.run(ROWS)).startsWith("<i>T9999 <i>T9998 ");
            click(browser, "a", "4992 more");
            assertThat(browser.run(ROWS)).startsWith("<i>T9998 <i>T9996 ");
            assertThat(browser.back().run(ROWS)).startsWith("<i>T9999 <i>T9998 ");
            choose(browser, "Module", "T");
            assertThat(browser.run(ROWS)).isEqualTo("<i>T7");
            click(browser, "a", "<i>T0");
            assertThat(browser.run(FOUND)).isEqualTo("<i>T0");
            assertThat(browser.problems()).isEmpty();
            assertThat(browser.withoutScripts().open(report).run(ROWS).split(" "))
                    .hasSize(10_000);
        }
    }
}
