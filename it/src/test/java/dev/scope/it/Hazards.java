package dev.scope.it;

import java.util.List;

/** The catalogue of hazards. */
final class Hazards {
    private static final String READ = "java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(";

    static final List<Hazard> OF_CODE = List.of(
            new Hazard("Method", "new Cart().total();")
                    .code(
                            "Cart",
                            " «¦/** Javadoc. */\n\n»class Cart { int total() { «return 1;¦Runnable r = () -> {}; return 2;» }"
                                    + " «¦void unused() {}» int size() { Runnable r = () -> {}; r.run(); return 0; } }")
                    .spares("new Cart().size();")
                    .because("runs Cart.total, which changed"),
            new Hazard("Constant", "Tax.due();")
                    .code("Rate", "class Rate { static final int VAT = «19¦20»; }")
                    .code("Tax", "class Tax { static int due() { return Rate.VAT; } static void free() {} }")
                    .spares("Tax.free();")
                    .because("Tax.due"),
            new Hazard("Override", "Animal pet = new Dog(); pet.speak();")
                    .code("Animal", "class Animal { void speak() {} }")
                    .code("Dog", "class Dog extends Animal { «¦void speak() {}» }")
                    .spares("new Animal().speak();")
                    .because("uses Dog, whose shape changed"),
            new Hazard("Callback", "new Bag().iterator();")
                    .code("Bag", "class Bag extends java.util.ArrayList<String> { «¦public int size() { return 1; }» }")
                    .because("Bag"),
            new Hazard("Hiding", "Child.greet();")
                    .code("Parent", "class Parent { static void greet() {} }")
                    .code("Child", "class Child extends Parent { «¦static void greet() {}» }")
                    .because("Child"),
            new Hazard("Default", "Sized box = new Box(); box.size();")
                    .code("Sized", "interface Sized { default int size() { return 0; } }")
                    .code("Crate", "class Crate { «¦public int size() { return 1; }» }")
                    .code("Box", "class Box extends Crate implements Sized {}")
                    .spares("new Crate();")
                    .because("Box"),
            new Hazard("Enum", "java.util.EnumSet.allOf(Colour.class);")
                    .code("Colour", "enum Colour { RED«¦, BLUE» }")
                    .because("Colour"),
            new Hazard("Annotation", "Old.class.isAnnotationPresent(Deprecated.class);")
                    .code("Old", " «¦@Deprecated» class Old {}")
                    .because("Old"),
            new Hazard("Lambda", "Steps.NEXT.run();")
                    .code("Steps", "class Steps { static final Runnable NEXT = () -> { Math.abs(«1¦2»); }; }")
                    .because("Steps"),
            new Hazard("Thread", "Thread worker = new Thread(Job::work); worker.start(); worker.join();")
                    .code("Job", "class Job { static int work() { return «1¦2»; } }")
                    .because("Job.work"),
            new Hazard("Reflection", "Bean.class.getDeclaredMethods();")
                    .code("Bean", "class Bean { «¦void added() {}» }")
                    .spares("new Bean();")
                    .because("reflects on Bean"),
            new Hazard(
                            "Serial",
                            "new java.io.ObjectOutputStream(new java.io.ByteArrayOutputStream()).writeObject(new Order());")
                    .code(
                            "Order",
                            "class Order implements java.io.Serializable { «¦private Object writeReplace() { return 1; }» }")
                    .because("Order"),
            new Hazard(
                            "Optional",
                            "try { Class.forName(\"shop.\" + \"Extra \".trim()); } catch (ClassNotFoundException e) { }")
                    .code("Extra", "«¦class Extra {}»")
                    .because("looked for Extra"),
            new Hazard("Bytecode", "Scanned.class.getResourceAsStream(\"Scanned.class\").close();")
                    .code("Scanned", "class Scanned { int neverRun() { return «1¦2»; } }")
                    .because("class file of Scanned"));

    static final List<Hazard> OF_STATE = List.of(
            new Hazard("Initialiser", "int limit = Limits.MOST;")
                    .code("Limits", "class Limits { static final int MOST = Sums.add(); }")
                    .code("Sums", "class Sums { static int add() { return «1¦2»; } static void other() {} }")
                    .spares("Sums.other();")
                    .because("Sums.add"),
            new Hazard("Lazy", "Rates.get();")
                    .code(
                            "Rates",
                            "class Rates { static byte[] all; static void other() {} static byte[] get() throws Exception {"
                                    + " if (all == null) all = load(); return all; }"
                                    + " static byte[] load() throws Exception { return " + READ
                                    + "\"rates.csv\")); } }")
                    .file("rates.csv", "«1¦2»")
                    .spares("Rates.other();")
                    .because("read rates.csv"),
            new Hazard("Nested", "Registry.ONE.value();")
                    .code(
                            "Registry",
                            "class Registry { static final Registry ONE = new Registry(); Object value; Source source = new Slow();"
                                    + " Object value() { return value == null ? value = source.fetch() : value; } }")
                    .code("Source", "interface Source { Object fetch(); }")
                    .code("Slow", "class Slow implements Source { public Object fetch() { return «1¦2»; } }")
                    .because("Slow.fetch"),
            new Hazard("Fallback", "if (getClass().getName().contains(\"1\")) Config.set(); Config.get();")
                    .code(
                            "Config",
                            "class Config { static Object value; static void set() { value = 1; }"
                                    + " static Object get() { return value == null ? fallback() : value; } static Object fallback() { return «2¦3»; } }")
                    .because("Config.fallback"),
            new Hazard("Container", "Beans.get(\"shop.\" + \"Service \".trim());")
                    .code(
                            "Beans",
                            "class Beans { static final java.util.Map<String, Object> ALL = new java.util.HashMap<>();"
                                    + " static void get(String name) throws Exception { if (!ALL.containsKey(name)) ALL.put(name, Class.forName(name).newInstance()); } }")
                    .code("Service", "class Service { int port = «1¦2»; }")
                    .because("a constructor of Service"),
            new Hazard("Constants", "Schema.values()[0].parsed();")
                    .code(
                            "Schema",
                            "enum Schema { A; Object parsed; Object parsed() { return parsed == null ? parsed = parse() : parsed; }"
                                    + " Object parse() { return «1¦2»; } }")
                    .because("Schema.parse"),
            new Hazard("Bundle", "java.util.ResourceBundle.getBundle(\"texts\");")
                    .resource("texts.properties", "hello=«1¦2»")
                    .spares("Math.abs(1);")
                    .because("texts.properties"));

    static final List<Hazard> OF_FILES = List.of(
            new Hazard("Stream", "new java.io.FileReader(\"data/a b.txt\").close();")
                    .file("data/a b.txt", "«1¦2»")
                    .file("data/other.txt", "1")
                    .spares(READ + "\"data/other.txt\"));")
                    .because("read data/a b.txt"),
            new Hazard("Missing", "new java.io.File(\"local.conf\").exists();")
                    .file("local.conf", "«¦1»")
                    .because("looked for local.conf"),
            new Hazard("Listing", "java.nio.file.Files.list(java.nio.file.Paths.get(\"sql\")).close();")
                    .file("sql/V1.sql", "1")
                    .file("sql/V2.sql", "«¦2»")
                    .spares(READ + "\"sql/V1.sql\"));")
                    .because("listed sql"),
            new Hazard("Fixtures", "getClass().getResourceAsStream(\"/fixtures\").close();")
                    .resource("fixtures/a.txt", "1")
                    .resource("fixtures/b.txt", "«¦2»")
                    .because("listed fixtures"),
            new Hazard("Resource", "getClass().getResource(\"../override.xml\");")
                    .resource("override.xml", "«¦1»")
                    .spares(
                            "java.io.File own = java.io.File.createTempFile(\"own\", null); new java.io.FileReader(own).close(); own.delete();")
                    .because("override.xml"),
            new Hazard("Provider", "for (Runnable plugin : java.util.ServiceLoader.load(Runnable.class)) plugin.run();")
                    .code("Plugin", "«¦public class Plugin implements Runnable { public void run() {} }»")
                    .resource("META-INF/services/java.lang.Runnable", "«¦shop.Plugin»")
                    .because("META-INF/services"));

    private Hazards() {}
}
