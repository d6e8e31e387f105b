package dev.scope.it.lab;

import dev.scope.it.lab.Experiment.Expected;
import dev.scope.it.lab.Experiment.Option;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Work that one test class does in a shared JVM, and that a later class relies on. */
class CachedStateIT {
    @TestFactory
    Stream<DynamicTest> aClassThatReliesOnCachedWorkRuns(@TempDir Path scratch) throws IOException {
        return Laboratory.check(
                scratch,
                new Experiment("a static initialiser")
                        .code("Limits", "class Limits { static final int MOST = Sums.add(); }")
                        .code("Sums", "class Sums { static int add() { return «1¦2»; } static void other() {} }")
                        .failsTwice("assert Limits.MOST == 1;")
                        .skips("Sums.other();")
                        .because("Sums.add"),
                new Experiment("a file behind a lazy field")
                        .code(
                                "Rates",
                                "class Rates { static String all; static void other() {} static String get() throws Exception {"
                                        + " if (all == null) all = load(); return all; } static String load() throws Exception { return Files.readString(Path.of(\"rates.csv\")); } }")
                        .file("rates.csv", "«1¦2»")
                        .failsTwice("assert Rates.get().equals(\"1\");")
                        .skips("Rates.other();")
                        .because("read rates.csv"),
                new Experiment("a lazy field of a singleton")
                        .code(
                                "Registry",
                                "class Registry { static final Registry ONE = new Registry(); Object value; Source source = new Slow();"
                                        + " Object value() { return value == null ? value = source.fetch() : value; } }")
                        .code("Source", "interface Source { Object fetch(); }")
                        .code("Slow", "class Slow implements Source { public Object fetch() { return «1¦2»; } }")
                        .failsTwice("assert Registry.ONE.value().equals(1);")
                        .because("Slow.fetch"),
                new Experiment("a fallback that another class's value made needless")
                        .with(Option.FAILS_ALONE)
                        .code(
                                "Config",
                                "class Config { static Object value; static void set() { value = 1; }"
                                        + " static Object get() { return value == null ? fallback() : value; } static Object fallback() { return «1¦2»; } }")
                        .test(Expected.PASSES, "Config.set(); assert Config.get().equals(1);")
                        .fails("assert Config.get().equals(1);")
                        .because("Config.fallback"),
                new Experiment("a container that builds objects by name")
                        .code(
                                "Beans",
                                "class Beans { static final Map<String, Object> ALL = new HashMap<>();"
                                        + " static Object get(String name) throws Exception { if (!ALL.containsKey(name)) ALL.put(name, Class.forName(name).newInstance()); return ALL.get(name); } }")
                        .code("Service", "class Service { int port = «1¦2»; public int hashCode() { return port; } }")
                        .failsTwice("assert Beans.get(\"shop.\" + \"Service \".trim()).hashCode() == 1;")
                        .because("a constructor of Service"),
                new Experiment("a lazy field of an enum constant")
                        .code(
                                "Schema",
                                "enum Schema { A; Object parsed; Object parsed() { return parsed == null ? parsed = parse() : parsed; } Object parse() { return «1¦2»; } }")
                        .failsTwice("assert Schema.values()[0].parsed().equals(1);")
                        .because("Schema.parse"),
                new Experiment("a resource bundle")
                        .resource("shop-texts.properties", "hello=«1¦2»")
                        .failsTwice(
                                "assert ResourceBundle.getBundle(\"shop-texts\").getString(\"hello\").equals(\"1\");")
                        .skips("Math.abs(1);")
                        .because("texts.properties"));
    }

    @TestFactory
    Stream<DynamicTest> aClassThatReliesOnAnObjectOfAnotherRuns(@TempDir Path scratch) throws IOException {
        return Laboratory.check(
                scratch,
                new Experiment("an adapter that a library built and keeps")
                        .code(
                                "Json",
                                "class Json { static final com.google.gson.Gson ONE = new com.google.gson.Gson(); }")
                        .code("Price", "@com.google.gson.annotations.JsonAdapter(Prices.class) class Price {}")
                        .code(
                                "Prices",
                                "class Prices implements com.google.gson.TypeAdapterFactory { public com.google.gson.TypeAdapter create("
                                        + "com.google.gson.Gson gson, com.google.gson.reflect.TypeToken type) { return «null¦(com.google.gson.TypeAdapter) (Object) type»; } }")
                        .failsTwice("Json.ONE.toJson(new Price());")
                        .because("Prices.create"),
                new Experiment("a class that the JVM loaded as the one around another")
                        .code("Outer", "class Outer «¦implements Cloneable» { static class Inner {} }")
                        .failsTwice(
                                "assert !Cloneable.class.isAssignableFrom(Class.forName(\"shop.Outer\" + \"$Inner \".trim()).getDeclaringClass());")
                        .because("Outer"),
                new Experiment("the default of an annotation, behind a lazy field")
                        .code(
                                "Note",
                                "@Retention(RetentionPolicy.RUNTIME) @interface Note { int value() default «1¦2»; }")
                        .code(
                                "Noted",
                                "@Note class Noted { static String text; static String get() { return text == null ? text = Noted.class.getAnnotations()[0].toString() : text; } }")
                        .failsTwice("assert Noted.get().contains(\"(1)\");")
                        .because("Note"),
                new Experiment("a server that a singleton started")
                        .testCode(
                                "Server",
                                "class Server { static final ServerSocket ONE; static { try { ONE = new ServerSocket(0, 9, InetAddress.getLoopbackAddress()); }"
                                        + " catch (IOException e) { throw new Error(e); } } static final int STATUS = Sums.add(); }")
                        .code("Sums", "class Sums { static int add() { return «1¦2»; } }")
                        .failsTwice(
                                "new Socket(Server.ONE.getInetAddress(), Server.ONE.getLocalPort()).close(); assert Server.STATUS == 1;")
                        .skips("Math.abs(1);")
                        .because("Sums.add"));
    }

    @TestFactory
    Stream<DynamicTest> aClassThatOnlySharesItsJvmIsSkipped(@TempDir Path scratch) throws IOException {
        return Laboratory.check(
                scratch,
                new Experiment("a service provider that appears")
                        .code("Plugin", "public interface Plugin {}")
                        .code("First", "public class First implements Plugin {}")
                        .resource("META-INF/services/shop.Plugin", "«¦shop.First»")
                        .fails("assert ServiceLoader.load(Plugin.class).findFirst().isEmpty();")
                        .skips(""),
                new Experiment("a constant that nothing read")
                        .code("Limits", "class Limits { static final int MOST = «1¦2»; static void check() {} }")
                        .fails("assert Limits.class.getDeclaredField(\"MOST\").getInt(null) == 1;")
                        .with(Option.ISOLATED)
                        .skips("Limits.check();")
                        .because("changed the field MOST"),
                new Experiment("the renumbering of anonymous classes")
                        .code(
                                "Tasks",
                                "class Tasks { static Object first() { return «null¦new Object() {}»; } static Object second() { return new Object() { public String toString() { return \"b\"; } }; } }")
                        .skips("assert Tasks.second().toString().equals(\"b\");")
                        .fails("assert Tasks.second().getClass().getName().endsWith(\"1\");")
                        .because("an anonymous class in Tasks.second"),
                new Experiment("a helper that is named like a test")
                        .testCode(
                                "TestData",
                                "class TestData { static final int SIZE = size(); static int size() { return «1¦2»; } }")
                        .failsTwice("assert TestData.SIZE == 1;")
                        .skips(""));
    }
}
