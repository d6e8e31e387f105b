package dev.scope.it.lab;

import dev.scope.it.lab.Experiment.Expected;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Checks for which classes the work of a Spring context counts. Each experiment's classes share one JVM. */
class SpringContextIT {
    private static final String APP = "@Configuration @ComponentScan class App {}";
    private static final String BEAN = "@org.springframework.stereotype.Component ";
    private static final String TILL = BEAN + "class Till { int open() { return 1; } int close() { return 1; } }";

    private static final String CACHES = BEAN
            + "@org.springframework.cache.annotation.EnableCaching class Caches extends org.springframework.cache.concurrent.ConcurrentMapCacheManager {}";

    private static String user(String name, String annotations, String statements) {
        return annotations + " public class " + name
                + " { @Autowired org.springframework.context.ApplicationContext context;"
                + " Till till() { return context.getBean(Till.class); } @Test void runs() throws Exception { "
                + statements + " } }";
    }

    /** Adds a class that uses the context of App. */
    private static Experiment using(Experiment experiment, Expected expected, String statements) {
        String name = "User" + (experiment.tests.size() + 1) + "Test";
        return experiment.testClass(name, expected, user(name, "@SpringJUnitConfig(App.class)", statements));
    }

    private static Experiment app(String name, String till, Map<String, Expected> users) {
        Experiment experiment = new Experiment(name).code("App", APP).code("Till", till);
        new TreeMap<>(users).forEach((statements, expected) -> using(experiment, expected, statements));
        return experiment;
    }

    @TestFactory
    Stream<DynamicTest> aCallBelongsToTheClassThatMadeIt(@TempDir Path scratch) throws IOException {
        Map<String, Expected> onlyTheCaller =
                Map.of("assert till().close() == 1;", Expected.FAILS, "till().open();", Expected.SKIPPED);
        Map<String, Expected> nobody = Map.of("till().close();", Expected.SKIPPED, "till().open();", Expected.SKIPPED);
        return Laboratory.check(
                scratch,
                app("the body of a method", TILL.replace("close() { return 1", "close() { return «1¦2»"), onlyTheCaller)
                        .because("runs Till.close"),
                app(
                                "a private helper and a lambda",
                                TILL.replace(
                                        "close() { return 1; }",
                                        "close() { «return 1;¦IntSupplier two = () -> two(); return two.getAsInt(); } private int two() { return 2;» }"),
                                onlyTheCaller)
                        .because("runs Till.close"),
                app("a method of a class that the scan rejects", TILL, nobody)
                        .code("Plain", "class Plain { «¦public void added() {}» }"),
                app("a new test method", TILL, nobody)
                        .testCode("Other", "class Other { @Test void one() {} «¦@Test void two() {}» }"),
                using(
                                app(
                                        "a mocked bean",
                                        TILL.replace("close() { return 1", "close() { return «1¦2»"),
                                        Map.of()),
                                Expected.FAILS,
                                "assert till().close() == 1;")
                        .testClass(
                                "StubTest",
                                Expected.SKIPPED,
                                "@SpringJUnitConfig(App.class) public class StubTest { @org.springframework.test.context.bean.override.convention.TestBean Till till;"
                                        + " static Till till() { return new Till() { int close() { return 0; } }; } @Test void runs() { assert till.close() == 0; } }"));
    }

    @TestFactory
    Stream<DynamicTest> theStartBelongsToEveryUserOfTheContext(@TempDir Path scratch) throws IOException {
        Map<String, Expected> both =
                Map.of("assert till().port == 1;", Expected.FAILS, "assert till().port < 2;", Expected.FAILS);
        String sourced = BEAN + "@PropertySource(\"shop.properties\") class Till { @Value(\"${port}\") int port; }";
        return Laboratory.check(
                scratch,
                app("a constructor", BEAN + "class Till { int port = «1¦2»; }", both)
                        .skips("")
                        .because("a constructor of Till"),
                app("a lazy bean", BEAN + "@Lazy class Till { int port = «1¦2»; }", both)
                        .because("a constructor of Till"),
                app(
                                "a new annotated private method",
                                BEAN
                                        + "class Till { int port = 1; «¦@Autowired private void set(App app) { port = 2; }» }",
                                both)
                        .because("gained the method set"),
                app(
                                "a new bean",
                                BEAN
                                        + "class Till { int port = 1; @Autowired(required = false) void set(Runnable task) { port = 2; } }",
                                both)
                        .code("Task", "«¦" + BEAN + "class Task implements Runnable { public void run() {} }»")
                        .because("where a class was added or removed"),
                app(
                                "a class that becomes a bean",
                                BEAN
                                        + "class Till { int port = 1; @Autowired(required = false) void set(Runnable task) { port = 2; } }",
                                both)
                        .code("Task", "«¦" + BEAN + "» class Task implements Runnable { public void run() {} }")
                        .because("Task"),
                app("a file that only one context reads", sourced, both)
                        .resource("shop.properties", "port=«1¦2»")
                        .testClass(
                                "OtherTest",
                                Expected.SKIPPED,
                                "@SpringJUnitConfig(Object.class) public class OtherTest { @Test void runs() {} }")
                        .because(".properties"),
                new Experiment("a context that is started again")
                        .code("App", APP)
                        .code("Till", BEAN + "class Till { int port = «1¦2»; }")
                        .testClass(
                                "DirtyTest",
                                Expected.FAILS,
                                user(
                                        "DirtyTest",
                                        "@SpringJUnitConfig(App.class) @org.springframework.test.annotation.DirtiesContext",
                                        "assert till().port == 1;"))
                        .testClass(
                                "NextTest",
                                Expected.FAILS,
                                user("NextTest", "@SpringJUnitConfig(App.class)", "assert till().port == 1;"))
                        .testClass(
                                "LastTest",
                                Expected.FAILS,
                                user("LastTest", "@SpringJUnitConfig(App.class)", "assert till().port == 1;")));
    }

    @TestFactory
    Stream<DynamicTest> aCachedCallBelongsToEveryCaller(@TempDir Path scratch) throws IOException {
        Map<String, Expected> callers = Map.of(
                "assert till().close() == 1;",
                Expected.FAILS,
                "assert till().close() < 2;",
                Expected.FAILS,
                "till().open();",
                Expected.SKIPPED);
        return Laboratory.check(
                scratch,
                app(
                                "a caching proxy",
                                BEAN
                                        + "public class Till { public void open() {} @org.springframework.cache.annotation.Cacheable(\"sums\") public int close() { return Sums.add(); } }",
                                callers)
                        .code("Sums", "class Sums { static int add() { return «1¦2»; } }")
                        .code("Caches", CACHES)
                        .because("Sums.add"),
                app(
                                "a cache that another method filled",
                                BEAN
                                        + "public class Till { @org.springframework.cache.annotation.CachePut(\"sums\") public int close() { return «1¦2»; }"
                                        + " @org.springframework.cache.annotation.Cacheable(\"sums\") public int open() { return 0; } }",
                                Map.of(
                                        "assert till().close() == 1;",
                                        Expected.FAILS,
                                        "assert till().open() == 1;",
                                        Expected.FAILS))
                        .code("Caches", CACHES)
                        .because("Till.close"));
    }

    @TestFactory
    Stream<DynamicTest> whatTheFirstUserLeftInTheContextCountsForTheNext(@TempDir Path scratch) throws IOException {
        Map<String, Expected> both =
                Map.of("assert till().get() == 1;", Expected.FAILS, "assert till().get() < 2;", Expected.FAILS);
        String context = "@Autowired org.springframework.context.support.GenericApplicationContext context; ";
        return Laboratory.check(
                scratch,
                app(
                                "a field that an event filled",
                                BEAN + "class Till { " + context
                                        + "int[] box; int get() { if (box == null) context.publishEvent(box = new int[1]); return box[0]; } }",
                                both)
                        .code(
                                "Filler",
                                BEAN
                                        + "class Filler { @org.springframework.context.event.EventListener void fill(int[] box) { box[0] = «1¦2»; } }")
                        .because("Filler.fill"),
                app(
                                "seeding behind a query",
                                BEAN + "class Till { " + context
                                        + "int get() { if (!context.containsBean(\"rate\")) context.getBeanFactory().registerSingleton(\"rate\", Seed.rate()); return (int) context.getBean(\"rate\"); } }",
                                both)
                        .code("Seed", "class Seed { static int rate() { return «1¦2»; } }")
                        .because("Seed.rate"),
                app(
                                "a scheduled job",
                                BEAN
                                        + "@org.springframework.scheduling.annotation.EnableScheduling class Till { final CompletableFuture<Integer> rate = new CompletableFuture<>();"
                                        + " @org.springframework.scheduling.annotation.Scheduled(initialDelay = 300) void load() { rate.complete(Seed.rate()); } int get() { return rate.join(); } }",
                                both)
                        .code("Seed", "class Seed { static int rate() { return «1¦2»; } }")
                        .because("Seed.rate"),
                app(
                                "a listener on another thread",
                                BEAN
                                        + "class Till { final CompletableFuture<Integer> rate = new CompletableFuture<>(); int get() { return rate.join(); } }",
                                both)
                        .code(
                                "Loader",
                                BEAN
                                        + "@org.springframework.scheduling.annotation.EnableAsync public class Loader { @Autowired Till till;"
                                        + " @org.springframework.scheduling.annotation.Async @org.springframework.context.event.EventListener"
                                        + " public void load(org.springframework.context.event.ContextRefreshedEvent event) throws Exception { Thread.sleep(300); till.rate.complete(Seed.rate()); } }")
                        .code("Seed", "class Seed { static int rate() { return «1¦2»; } }")
                        .because("Seed.rate"));
    }

    @TestFactory
    Stream<DynamicTest> whatTheContextHoldsCountsForWhoeverReachesIt(@TempDir Path scratch) throws IOException {
        return Laboratory.check(
                scratch,
                using(new Experiment("a static holder of the context"), Expected.PASSES, "")
                        .code(
                                "App",
                                "@Configuration @ComponentScan class App { @Bean Integer rate() { return «1¦2»; } }")
                        .code(
                                "Till",
                                BEAN
                                        + "class Till { static org.springframework.context.ApplicationContext all; Till(org.springframework.context.ApplicationContext given) { all = given; } }")
                        .testClass(
                                "WithoutSpringTest",
                                Expected.FAILS,
                                "class WithoutSpringTest { @Test void runs() { assert Till.all.getBean(Integer.class) == 1; } }")
                        .because("App.rate"),
                app(
                                "a private method that the configuration names",
                                "class Till extends Base { «¦private void start() {}» } class Base { int rate; private void start() { rate = 1; } int get() { return rate; } }",
                                Map.of("assert till().get() == 1;", Expected.FAILS))
                        .code(
                                "Tills",
                                "@Configuration class Tills { @Bean(initMethod = \"start\") Till till() { return new Till(); } }")
                        .because("the method start"));
    }
}
