package dev.scope.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Browser;
import dev.scope.it.harness.Maven;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The pages in headless Chromium. Screenshots are left in target/screenshots. */
@EnabledIfSystemProperty(named = "it.chromedriver", matches = ".+")
class BrowserIT extends Scenario {
    private static final String ROWS =
            "return [...[...document.querySelectorAll('section')].find(s => s.textContent.startsWith('Test classes'))"
                    + ".querySelectorAll('tbody tr')].map(row => row.cells[0].textContent).join(' ')";

    @Test
    void theReportTheSiteAndTheReplayReadInAnyLightAndWidth() throws Exception {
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
                assertThat(browser.open(project.path("target/" + page)).run("return document.body.innerText"))
                        .contains(
                                page.contains("replay")
                                        ? List.of("What commits need")
                                        : List.of(
                                                "Scope ran 4 of 6",
                                                "example.shop.orders.CartTest",
                                                "Time by module",
                                                money));
                assertThat(browser.problems()).isEmpty();
                String name = page.replaceAll("\\W", "-");
                browser.screenshot(name + "-light", 1200, "light");
                browser.screenshot(name + "-dark", 1200, "dark");
                browser.screenshot(name + "-narrow", 390, "light");
            }
            assertThat(browser.run("return document.documentElement.scrollWidth <= innerWidth"))
                    .isEqualTo("true");
            assertThat(browser.run(ROWS)).startsWith("example.shop.orders.CartTest");
            browser.run(
                    "const filter = document.querySelector('input'); filter.value = 'SKIPPED zone'; filter.dispatchEvent(new Event('input'))");
            assertThat(browser.run(ROWS)).isEqualTo("example.shop.shipping.ZoneTest");
        }
    }

    @Test
    void tenThousandClassesArePagedSortedAndAllThereWithoutJavaScript() throws Exception {
        String tests = IntStream.range(0, 10_000)
                .mapToObj(i -> "{'class':'<i>T" + i
                        + "','module':'m','execution':'e','rule':'changed','reason':'changed','outcome':'passed','attempts':1,'millis':"
                        + i + "}")
                .collect(Collectors.joining(","));
        String decision =
                "{'formatVersion':1,'mode':'selected','reason':'','passed':true,'changes':[],'jobs':[],'tests':["
                        + tests + "]}";
        Project project = project(Pom.top()).file("target/scope/decision.json", decision.replace('\'', '"'));
        project.mvn("scope:report").passed();

        try (Browser browser = new Browser(scratch)) {
            Path report = project.path("target/scope/report.html");
            assertThat(browser.open(report).run(ROWS).split(" ")).hasSize(200);
            System.out.println("10,000 classes load in "
                    + browser.run("return Math.round(performance.getEntriesByType('navigation')[0].duration)") + " ms");
            browser.run(
                    "const time = [...document.querySelectorAll('th button')].find(b => b.textContent === 'Time'); time.click(); time.click()");
            assertThat(browser.run(ROWS)).startsWith("<i>T9999 <i>T9998 ");
            assertThat(browser.problems()).isEmpty();
            assertThat(browser.withoutScripts().open(report).run(ROWS).split(" "))
                    .hasSize(10_000);
        }
    }
}
