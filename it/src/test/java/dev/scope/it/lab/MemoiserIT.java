package dev.scope.it.lab;

import dev.scope.it.lab.Experiment.Expected;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Ways in which the first class fills a cache, so that the second never runs Calc.rate, whose edit fails both. */
class MemoiserIT {
    private static final String CACHE = "class Cache { static final Map<String, Integer> ALL = new HashMap<>();"
            + " static int get(Supplier<Integer> loader) { return ALL.computeIfAbsent(\"rate\", key -> loader.get()); } }";

    private static Experiment sharing(String name, String site) {
        return new Experiment(name)
                .code("Calc", "class Calc { static int rate() { return «1¦2»; } }")
                .code("Site", site)
                .because("Calc.rate");
    }

    /** Both classes call Site.get, and a third does nothing. */
    private static Experiment through(String name, String members) {
        return sharing(name, "class Site { " + members + " }")
                .failsTwice("assert Site.get() == 1;")
                .skips("");
    }

    @TestFactory
    Stream<DynamicTest> aCacheCanBeFilledIndirectly(@TempDir Path scratch) throws IOException {
        return Laboratory.check(
                scratch,
                through(
                        "a bound method reference",
                        "static final List<Integer> ALL = new ArrayList<>(); static int get() { if (ALL.isEmpty()) List.of(Calc.rate()).forEach(ALL::add); return ALL.get(0); }"),
                through(
                        "a collector",
                        "static final List<Integer> ALL = new ArrayList<>(); static int get() { if (ALL.isEmpty()) List.of(Calc.rate()).stream().collect(java.util.stream.Collectors.toCollection(() -> ALL)); return ALL.get(0); }"),
                through(
                        "a view",
                        "final List<Integer> all = new ArrayList<>(), view = Collections.unmodifiableList(all); static final Site ONE = new Site(); void load() { all.add(Calc.rate()); }"
                                + " static int get() { if (ONE.view.isEmpty()) ONE.load(); return ONE.view.get(0); }"),
                through(
                        "a writer that is given the cache",
                        "static final List<Integer> ALL = new ArrayList<>(); record Writer(List<Integer> to) { void load() { to.add(Calc.rate()); } }"
                                + " static int get() { if (ALL.isEmpty()) new Writer(ALL).load(); return ALL.get(0); }"),
                through(
                        "reflection",
                        "static Integer rate; static int get() throws Exception { if (rate == null) Site.class.getDeclaredField(\"rate\").set(null, Calc.rate()); return rate; }"),
                through(
                        "a memoising proxy",
                        "public interface Rates { int rate(); } static class Real implements Rates { public int rate() { return Calc.rate(); } }"
                                + " static class Handler implements java.lang.reflect.InvocationHandler { final Object real = new Real(); Object kept;"
                                + " public Object invoke(Object p, java.lang.reflect.Method m, Object[] a) throws Exception { return kept == null ? kept = m.invoke(real) : kept; } }"
                                + " static final Rates ONE = (Rates) java.lang.reflect.Proxy.newProxyInstance(Site.class.getClassLoader(), new Class<?>[] {Rates.class}, new Handler());"
                                + " static int get() { return ONE.rate(); }"),
                through(
                        "a request to a server in the JVM",
                        "static final com.sun.net.httpserver.HttpServer SERVER; static Integer rate; static { try {"
                                + " SERVER = com.sun.net.httpserver.HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0); SERVER.start(); } catch (IOException e) { throw new Error(e); } }"
                                + " static int get() throws Exception { if (rate == null) { SERVER.createContext(\"/\", (com.sun.net.httpserver.HttpHandler) Class.forName(Site.class.getName() + \"$Api\").newInstance());"
                                + " rate = ((HttpURLConnection) new URL(\"http://localhost:\" + SERVER.getAddress().getPort()).openConnection()).getResponseCode() - 200; } return rate; }"
                                + " static class Api implements com.sun.net.httpserver.HttpHandler { public void handle(com.sun.net.httpserver.HttpExchange call) throws IOException { call.sendResponseHeaders(200 + Calc.rate(), -1); call.close(); } }"),
                sharing(
                                "a new object for a cache of the JDK",
                                "class Site extends ResourceBundle.Control { public ResourceBundle newBundle(String name, Locale locale, String format, ClassLoader loader, boolean again) throws IOException {"
                                        + " return new PropertyResourceBundle(new StringReader(\"rate=\" + Calc.rate())); } }")
                        .failsTwice(
                                "assert ResourceBundle.getBundle(\"shop.rates\", new Site()).getString(\"rate\").equals(\"1\");")
                        .skips(""),
                new Experiment("a class that is named as an array's element")
                        .code("Calc", "public class Calc { public int rate = «1¦2»; }")
                        .code(
                                "Site",
                                "class Site { static Object rate; static Object get() throws Exception { if (rate == null) {"
                                        + " Class<?> type = Class.forName(\"[L\" + Site.class.getPackageName() + \".Calc;\").getComponentType(); rate = type.getField(\"rate\").get(type.newInstance()); } return rate; } }")
                        .failsTwice("assert Site.get().equals(1);"),
                new Experiment("a kept service loader")
                        .code("Plugin", "public interface Plugin {}")
                        .code("First", "public class First implements Plugin {}")
                        .code(
                                "Site",
                                "class Site { static final ServiceLoader<Plugin> ALL = ServiceLoader.load(Plugin.class); static boolean any() { return ALL.iterator().hasNext(); } }")
                        .resource("META-INF/services/shop.Plugin", "«shop.First¦# none»")
                        .failsTwice("assert Site.any();"));
    }

    @TestFactory
    Stream<DynamicTest> aGuardCanHideItsData(@TempDir Path scratch) throws IOException {
        String map =
                "static final Map<Integer, Integer> ALL = new HashMap<>(); static void save(int rate) { ALL.put(1, rate); } ";
        return Laboratory.check(
                scratch,
                through(
                        "a chain of optionals",
                        map
                                + "static int get() { return Optional.of(1).map(ALL::get).orElseGet(() -> { save(Calc.rate()); return ALL.get(1); }); }"),
                through(
                        "a defensive copy",
                        map
                                + "static List<Integer> all() { return new ArrayList<>(ALL.values()); } static int get() { if (all().isEmpty()) save(Calc.rate()); return all().get(0); }"),
                through(
                        "a result object",
                        map
                                + "record Hit(Integer rate) {} static Hit look() { return new Hit(ALL.get(1)); } static int get() { if (look().rate() == null) save(Calc.rate()); return look().rate(); }"),
                through(
                        "a property behind helpers",
                        map
                                + "static boolean ready() { return Boolean.getBoolean(\"shop\"); } static void mark() { System.setProperty(\"shop\", \"true\"); }"
                                + " static int get() { if (!ready()) { ALL.put(1, Calc.rate()); mark(); } return ALL.get(1); }"),
                through(
                        "an object that no constructor built",
                        "Site(int unused) {} Integer rate; int rate() { return rate == null ? rate = Calc.rate() : rate; }"
                                + " static final Site ONE = new com.google.gson.Gson().fromJson(\"{}\", Site.class); static int get() { return ONE.rate(); }"),
                sharing(
                                "a loader in a field",
                                "record Site(UnaryOperator<Integer> loader) { static final Map<Integer, Integer> ALL = new HashMap<>(); int get() { return ALL.computeIfAbsent(1, loader); } }")
                        .failsTwice("assert new Site(key -> Calc.rate()).get() == 1;"));
    }

    @TestFactory
    Stream<DynamicTest> aValueCanComeFromCodeThatTheClassNeverCalls(@TempDir Path scratch) throws IOException {
        return Laboratory.check(
                scratch,
                sharing(
                                "another caller's loader",
                                "class Site { static int cart() { return Cache.get(() -> Calc.rate()); } static int bill() { return Cache.get(() -> 1); } }")
                        .code("Cache", CACHE)
                        .fails("assert Site.cart() == 1;")
                        .fails("assert Site.bill() == 1;"),
                sharing(
                                "another subclass's override",
                                "abstract class Site { static Integer rate; abstract int make(); int get() { return rate == null ? rate = make() : rate; } }")
                        .fails("assert new Site() { int make() { return Calc.rate(); } }.get() == 1;")
                        .fails("assert new Site() { int make() { return 1; } }.get() == 1;"),
                sharing(
                                "the first caller's argument",
                                "class Site { static Integer rate; static void start(int given) { if (rate == null) rate = given; } }")
                        .fails("Site.start(Calc.rate()); assert Site.rate == 1;")
                        .fails("Site.start(1); assert Site.rate == 1;"),
                sharing(
                                "a value that was left in a field",
                                "class Site { static int rate; static void set(int given) { rate = given; } }")
                        .test(Expected.PASSES, "Site.set(Calc.rate());")
                        .fails("assert Site.rate == 1;")
                        .skips("Site.set(1); assert Site.rate == 1;"),
                sharing(
                                "an object that is used through its fields",
                                "class Site { static final List<Site> ALL = new ArrayList<>(); final int rate = Calc.rate(); }")
                        .test(Expected.PASSES, "Site.ALL.add(new Site());")
                        .fails("assert Site.ALL.get(0).rate == 1;"),
                sharing("the set-up of a group", "")
                        .in(TestFramework.TESTNG)
                        .testCode(
                                "Base",
                                "public class Base { @BeforeGroups(\"db\") public void start() { System.setProperty(\"shop\", \"\" + Calc.rate()); } }")
                        .testClass(
                                "ATest",
                                Expected.PASSES,
                                "public class ATest extends Base { @Test(groups = \"db\") public void runs() {} }")
                        .testClass(
                                "BTest",
                                Expected.FAILS,
                                "public class BTest { @Test(groups = \"db\") public void runs() { assert Integer.getInteger(\"shop\") == 1; } }"),
                sharing(
                                "an extension's guard",
                                "class Site { static int rate; static void start() { if (rate == 0) rate = Calc.rate(); } }")
                        .testCode(
                                "Starter",
                                "class Starter implements org.junit.jupiter.api.extension.BeforeAllCallback { public void beforeAll(org.junit.jupiter.api.extension.ExtensionContext context) { Site.start(); } }")
                        .testClass(
                                "ATest",
                                Expected.FAILS,
                                "@org.junit.jupiter.api.extension.ExtendWith(Starter.class) class ATest { @Test void runs() { assert Site.rate == 1; } }")
                        .testClass("BTest", Expected.FAILS, "class BTest extends ATest {}")
                        .skips(""));
    }

    @TestFactory
    Stream<DynamicTest> theJdkOrALibraryCanKeepTheState(@TempDir Path scratch) throws IOException {
        String keys = "io.grpc.netty.shaded.io.netty.util.AttributeKey";
        String escapes = "org.yaml.snakeyaml.scanner.ScannerImpl.ESCAPE_REPLACEMENTS";
        return Laboratory.check(
                scratch,
                sharing(
                                "a default of the JDK",
                                "class Site { static Object get() { if (CookieHandler.getDefault() == null) CookieHandler.setDefault(create()); return CookieHandler.getDefault(); }"
                                        + " static CookieHandler create() { return Calc.rate() == 1 ? new CookieManager() : null; } }")
                        .failsTwice("assert Site.get() != null;"),
                sharing(
                                "a registration that returns a value",
                                "class Site { static void start() { if (!%1$s.exists(\"shop\")) { %1$s.newInstance(\"shop\"); %1$s.newInstance(\"rate\" + Calc.rate()); } } }"
                                        .formatted(keys))
                        .failsTwice("Site.start(); assert " + keys + ".exists(\"rate1\");"),
                sharing(
                                "a library's static field",
                                "class Site { static String get() { if (!%1$s.containsKey('q')) %1$s.put('q', \"\" + Calc.rate()); return %1$s.get('q'); } }"
                                        .formatted(escapes))
                        .failsTwice("assert Site.get().equals(\"1\");"));
    }

    @TestFactory
    Stream<DynamicTest> aFixtureCanKeepItsStateAsText(@TempDir Path scratch) throws IOException {
        return Laboratory.check(
                scratch,
                new Experiment("a builder")
                        .code("Calc", "class Calc { static int rate() { return «1¦2»; } }")
                        .testCode(
                                "Site",
                                "class Site { static final StringBuilder LOG = new StringBuilder(); static String get() { if (LOG.length() == 0) LOG.append(Calc.rate()); return LOG.toString(); } }")
                        .failsTwice("assert Site.get().equals(\"1\");")
                        .because("Calc.rate"));
    }
}
