package dev.scope.it.lab;

import dev.scope.it.lab.Experiment.Expected;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The ways to reach or inspect a class without calling it, and the code that runs around the tests. */
class ClassChangeIT {
    private static final String LOAD = "getClass().getClassLoader().loadClass(\"shop.\" + \"Plugin \".trim())";
    private static final String SERVICES = "META-INF/services/org.junit.platform.launcher.";

    @TestFactory
    Stream<DynamicTest> aClassThatTheEditBreaksRuns(@TempDir Path scratch) throws IOException {
        return Laboratory.check(
                scratch,
                Stream.of(ofLoading(), ofDetails(), aroundTheTests())
                        .flatMap(all -> all)
                        .toArray(Experiment[]::new));
    }

    private static Stream<Experiment> ofLoading() {
        return Stream.of(
                new Experiment("a class that a loader was asked for is deleted")
                        .code("Plugin", "«class Plugin {}¦»")
                        .failsTwice(LOAD + ";")
                        .skips("Math.abs(1);")
                        .because("Plugin"),
                new Experiment("a class that a loader was asked for loses a supertype")
                        .code("Plugin", "class Plugin «implements Cloneable¦» {}")
                        .failsTwice("assert Cloneable.class.isAssignableFrom(" + LOAD + ");")
                        .because("uses Plugin"),
                new Experiment("an interface gains a default method, and so is initialised")
                        .code("Count", "class Count { static int seen; }")
                        .code("Api", "interface Api { int FIRST = ++Count.seen; «¦default void added() {}» }")
                        .code("Impl", "class Impl implements Api {}")
                        .fails("new Impl(); assert Count.seen == 0;"),
                new Experiment("a method that never runs needs a class that the test's own loader hides")
                        .code("Hidden", "public class Hidden extends RuntimeException {}")
                        .code(
                                "Text",
                                "public class Text { public static void used() {}"
                                        + " static void unused() { «¦try { used(); } catch (Hidden e) {}» } }")
                        .fails(
                                "new java.net.URLClassLoader(new java.net.URL[] {new File(\"target/classes\").toURI().toURL()}, null) {"
                                        + " protected Class<?> findClass(String name) throws ClassNotFoundException {"
                                        + " if (name.endsWith(\"Hidden\")) throw new ClassNotFoundException(name); return super.findClass(name); } }"
                                        + ".loadClass(\"shop.Text\").getMethod(\"used\").invoke(null);")
                        .because("class file of Text"),
                new Experiment("a package gains an annotation")
                        .code("Any", "class Any {}")
                        .code("package-info", "«¦@Deprecated package shop;»")
                        .fails("assert Any.class.getPackage().getAnnotations().length == 0;")
                        .because("package-info"),
                new Experiment("a method that a proxy inherits")
                        .code("Api", "public interface Api { «¦void added();» }")
                        .failsTwice(
                                "assert Arrays.stream(java.lang.reflect.Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Api.class},"
                                        + " (p, m, a) -> null).getClass().getMethods()).noneMatch(m -> m.getName().equals(\"added\"));")
                        .because("inspects Api"));
    }

    private static Stream<Experiment> ofDetails() {
        String bytes = "new String(Beans.class.getResourceAsStream(\"Beans.class\").readAllBytes())";
        return Stream.of(
                new Experiment("a new lambda, which reflection shows")
                        .code("Api", "class Api { Object a() { return «null¦(Runnable) () -> {}»; } }")
                        .failsTwice("assert Api.class.getDeclaredMethods().length == 1;")
                        .skips("")
                        .because("inspects Api, which gained a lambda"),
                new Experiment("a new anonymous class, which the nest shows")
                        .code("Api", "class Api { Object a() { return «null¦new Object() {}»; } }")
                        .failsTwice("assert Api.class.getNestMembers().length == 1;")
                        .because("inspects Api"),
                new Experiment("the order of methods in a class file")
                        .code("Beans", "class Beans { «void auth() {} void log() {}¦void log() {} void auth() {}» }")
                        .failsTwice(
                                "String code = " + bytes + "; assert code.indexOf(\"auth\") < code.indexOf(\"log\");")
                        .skips("new Beans().auth();")
                        .because("class file of Beans"),
                new Experiment("the name of a variable, which a null pointer's message shows")
                        .code(
                                "Text",
                                "class Text { static int size(String «name¦text») { return «name¦text».length(); } }")
                        .failsTwice(
                                "try { Text.size(null); } catch (NullPointerException e) { assert e.getMessage().contains(\"name\"); }")
                        .because("runs Text.size"));
    }

    private static Stream<Experiment> aroundTheTests() {
        String setUp = "System.setProperty(\"shop.mode\", \"«on¦off»\");";
        String check = "assert System.getProperty(\"shop.mode\").equals(\"on\");";
        String listener = " implements org.junit.platform.launcher.LauncherSessionListener {"
                + " public void launcherSessionOpened(org.junit.platform.launcher.LauncherSession session) { " + setUp
                + " } ";
        return Stream.of(
                new Experiment("a listener that is named like a test")
                        .testClass("TestSetup", Expected.PASSES, "public class TestSetup" + listener + "}")
                        .testResource(SERVICES + "LauncherSessionListener", "shop.TestSetup")
                        .failsTwice(check)
                        .because("TestSetup.launcherSessionOpened"),
                new Experiment("a listener that is a test too")
                        .testClass(
                                "SetupTest",
                                Expected.PASSES,
                                "public class SetupTest" + listener + "@Test void runs() {} }")
                        .testResource(SERVICES + "LauncherSessionListener", "shop.SetupTest")
                        .failsTwice(check)
                        .because("SetupTest.launcherSessionOpened"),
                new Experiment("a suite's set-up in another test class")
                        .in(TestFramework.TESTNG)
                        .testClass(
                                "SetupTest",
                                Expected.PASSES,
                                "public class SetupTest { @BeforeSuite public void boot() { " + setUp
                                        + " } @Test public void runs() {} }")
                        .failsTwice(check)
                        .because("SetupTest.boot"),
                new Experiment("a filter that hides a class")
                        .testCode(
                                "Quarantine",
                                "public class Quarantine implements org.junit.platform.launcher.PostDiscoveryFilter {"
                                        + " public org.junit.platform.engine.FilterResult apply(org.junit.platform.engine.TestDescriptor test) {"
                                        + " return org.junit.platform.engine.FilterResult.includedIf(«!test.getUniqueId().toString().contains(\"Case1\")¦true»); } }")
                        .testResource(SERVICES + "PostDiscoveryFilter", "shop.Quarantine")
                        .fails("assert false;")
                        .test(Expected.PASSES, "")
                        .because("Quarantine.apply"));
    }
}
