package dev.scope.it;

import static dev.scope.it.harness.Pom.module;
import static dev.scope.it.harness.Pom.top;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SiteIT extends Scenario {
    @Test
    void theSiteShowsTheReactorAndEachModuleOrElseHowToMakeARun() {
        Project project = project(top("a", "b").site("3.21.0"), module("a"), module("b"))
                .tests("a/ATest", "b/BTest")
                .base()
                .file("a/<i>.txt", "");
        project.mvn("site", "-N").passed();
        assertThat(project.read("target/site/scope.html")).contains("no run to show", "Run mvn verify");

        project.verifyChanges().passed();
        project.mvn("site").passed().ranExactly();
        assertThat(project.read("target/site/scope.html"))
                .contains("Scope ran 1 of 2", "shop.ATest", "shop.BTest", "a/&lt;i&gt;.txt", "fluido");
        assertThat(project.read("b/target/site/scope.html"))
                .contains("shop.BTest")
                .doesNotContain("shop.ATest");
    }

    @Test
    @Tag("matrix")
    void anOlderSitePluginShowsTheTestsOfItsOwnBuild() {
        Project project = project(top().site("3.12.1")).tests("CartTest").base();
        project.mvn("verify", "site").passed();
        assertThat(project.read("target/site/scope.html")).contains("shop.CartTest", "1 passed");
    }
}
