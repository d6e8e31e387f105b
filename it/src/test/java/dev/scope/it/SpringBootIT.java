package dev.scope.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Build;
import dev.scope.it.harness.Framework;
import dev.scope.it.harness.Pom;
import dev.scope.it.harness.Project;
import dev.scope.it.harness.Scenario;
import dev.scope.it.harness.TestStatements;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real builds of a Spring Boot application, on Spring 5.3, 6 and 7. */
@Tag("matrix")
class SpringBootIT extends Scenario {
    private static final String WEB = "@org.springframework.web.bind.annotation.";
    private static final String AUTOWIRED = "@org.springframework.beans.factory.annotation.Autowired ";
    private static final String CONTROLLER = WEB + "RestController public class %s { " + AUTOWIRED + "Prices prices; "
            + WEB + "GetMapping(\"/price\") public String price() { return \"\" + prices.price(); } "
            + WEB + "GetMapping(\"/name\") public String name() { return \"shop\"; } }";
    private static final String PRICES = "@org.springframework.stereotype.Service public class %s { int tax = 0;"
            + " @org.springframework.cache.annotation.Cacheable(\"prices\") public int price() { return net() + tax; } int net() { return 1; } }";

    @ParameterizedTest
    @CsvSource({
        "2.7.18, test,        boot.test.autoconfigure.web.servlet, boot.test.mock.mockito.MockBean",
        "3.4.1,  test,        boot.test.autoconfigure.web.servlet, test.context.bean.override.mockito.MockitoBean",
        "4.0.0,  webmvc-test, boot.webmvc.test.autoconfigure,      test.context.bean.override.mockito.MockitoBean"
    })
    void eachEverydayChangeRunsTheClassesThatItCanAffect(String boot, String starter, String slices, String mock) {
        Project project = project(Pom.top()
                .framework(Framework.JUNIT5)
                .property("maven.compiler.release", "17")
                .surefire(TestStatements.ALPHABETICAL)
                .imports("org.springframework.boot", "spring-boot-dependencies", boot)
                .library(Pom.dependency("org.springframework.boot", "spring-boot-starter-web", "", ""))
                .library(Pom.dependency("org.aspectj", "aspectjweaver", "", ""))
                .library(Pom.dependency(
                        "org.springframework.boot", "spring-boot-starter-" + starter, "", "<scope>test</scope>")));
        application(project, "org.springframework." + slices, "org.springframework." + mock);
        project.base().mvn("test", RECORD).passed().said("5 footprints").didNotSay("  Open  ");

        project.file("README.md", "").verifyKeepingFootprints().passed().ranExactly();
        project.mainSource(
                        "Shop",
                        CONTROLLER.replace(
                                "return \"shop\";", "return other(); } private String other() { return \"other\";"))
                .verifyKeepingFootprints()
                .failed()
                .ranExactly("NameTest");
        Build cached = project.mainSource("Shop", CONTROLLER)
                .mainSource("Prices", PRICES.replace("return 1", "return 2"))
                .verifyKeepingFootprints()
                .failed()
                .ranExactly("PriceTest", "RepeatedPriceTest");
        assertThat(cached.decided("RepeatedPriceTest", "reason"))
                .isEqualTo("shares a Spring cache with PriceTest, which ran Prices.net, and that changed");
        project.mainSource("Prices", PRICES.replace("tax = 0", "tax = 1"))
                .verifyKeepingFootprints()
                .failed()
                .ranExactly("NameTest", "PriceTest", "RepeatedPriceTest");
        project.mainSource("Prices", PRICES)
                .testSource(
                        "PlainTest",
                        "public class %s { " + project.testMethod("runs", "") + project.testMethod("more", "") + " }")
                .verifyKeepingFootprints()
                .passed()
                .ranExactly("PlainTest", "PlainTest");
        project.tests("PlainTest")
                .file("src/main/resources/application.properties", "server.servlet.context-path=/moved")
                .verifyKeepingFootprints()
                .failed()
                .ranExactly("NameTest", "PriceTest", "RepeatedPriceTest", "SliceTest");
    }

    /** Three classes call a server on a real port, one tests a slice with a mocked service, and one needs no Spring. */
    private static void application(Project project, String slices, String mock) {
        String server = "@org.springframework.boot.test.context.SpringBootTest(webEnvironment ="
                + " org.springframework.boot.test.context.SpringBootTest.WebEnvironment.RANDOM_PORT) public class %s {"
                + " @org.springframework.beans.factory.annotation.Value(\"${local.server.port}\") int port; String get(String path) throws Exception {"
                + " return new String(new java.net.URL(\"http://localhost:\" + port + path).openStream().readAllBytes()); } ";
        String price = server + project.testMethod("runs", "assert get(\"/price\").equals(\"1\");") + " }";
        project.mainSource("App", "@org.springframework.boot.autoconfigure.SpringBootApplication public class %s {}")
                .mainSource(
                        "Caches",
                        "@org.springframework.context.annotation.Configuration @org.springframework.cache.annotation.EnableCaching public class %s {"
                                + " @org.springframework.context.annotation.Bean org.springframework.cache.CacheManager manager() {"
                                + " return new org.springframework.cache.concurrent.ConcurrentMapCacheManager(); } }")
                .mainSource(
                        "Audit",
                        "@org.aspectj.lang.annotation.Aspect @org.springframework.stereotype.Component public class %s {"
                                + " @org.aspectj.lang.annotation.Before(\"@annotation(shop.Audited)\") public void note() {} }")
                .mainSource(
                        "Audited",
                        "@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) public @interface %s {}")
                .mainSource("Shop", CONTROLLER)
                .mainSource("Prices", PRICES)
                .testSource(
                        "NameTest",
                        server + project.testMethod("runs", "assert get(\"/name\").equals(\"shop\");") + " }")
                .testSource("PriceTest", price)
                .testSource("RepeatedPriceTest", price)
                .testSource(
                        "SliceTest",
                        "@" + slices + ".WebMvcTest public class %s { @" + mock + " Prices prices; " + AUTOWIRED
                                + "org.springframework.test.web.servlet.MockMvc mvc; "
                                + project.testMethod(
                                        "runs",
                                        "assert mvc.perform(org.springframework.test.web.servlet.request.MockMvcRequestBuilders.get(\"/price\"))"
                                                + ".andReturn().getResponse().getContentAsString().equals(\"0\");")
                                + " }")
                .tests("PlainTest");
    }
}
