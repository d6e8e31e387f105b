package dev.scope.it.lab;

import dev.scope.it.lab.Experiment.Expected;
import dev.scope.it.lab.Experiment.Option;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Edits that reach a test through links, folders, failed writes, volatile files and the project's own jar. */
class PathChangeIT {
    private static final String TEMP = "Path tmp = Files.createTempDirectory(\"shop\"); ";

    @TestFactory
    Stream<DynamicTest> aClassThatTheEditBreaksRuns(@TempDir Path scratch) throws IOException {
        return Laboratory.check(
                scratch,
                Stream.of(ofLinks(), ofSymbolicLinks(), ofWrites(), ofFoldersAndOutput(), ofVolatileFiles(), ofJars())
                        .flatMap(all -> all)
                        .toArray(Experiment[]::new));
    }

    private static Experiment fixture(String name, String reading) {
        return new Experiment(name)
                .file("fixtures/a.txt", "«1¦2»")
                .file("fixtures/b.txt", "1")
                .failsTwice(reading)
                .skips(reading.replace("a.txt", "b.txt"))
                .because("fixtures/a.txt");
    }

    private static Stream<Experiment> ofLinks() {
        return Stream.of(
                fixture(
                        "a hard link that the test makes",
                        TEMP
                                + "assert Files.readString(Files.createLink(tmp.resolve(\"in\"), Path.of(\"fixtures/a.txt\"))).equals(\"1\");"),
                fixture(
                        "a secure directory stream",
                        "try (var folder = Files.newDirectoryStream(Path.of(\"fixtures\")); InputStream in = Channels.newInputStream("
                                + "folder instanceof SecureDirectoryStream<Path> secure ? secure.newByteChannel(Path.of(\"a.txt\"), Set.of())"
                                + " : Files.newByteChannel(Path.of(\"fixtures/a.txt\")))) { assert in.read() == '1'; }"));
    }

    /** Windows lets only an administrator make symbolic links, and Wine makes none. */
    private static Stream<Experiment> ofSymbolicLinks() {
        if (OS.WINDOWS.isCurrentOs()) {
            return Stream.of();
        }
        return Stream.of(
                fixture(
                        "a symbolic link that the test makes",
                        TEMP
                                + "Path in = Files.createSymbolicLink(tmp.resolve(\"in\"), Path.of(\"fixtures\").toAbsolutePath());"
                                + " assert Files.readString(in.resolve(\"a.txt\")).equals(\"1\");"),
                fixture("the parent of a link", "assert Files.readString(Path.of(\"deep/../a.txt\")).equals(\"1\");")
                        .file("fixtures/inner/keep", "1")
                        .link("deep", "fixtures/inner"),
                new Experiment("a link's target")
                        .file("conf/v1/a", "1")
                        .file("conf/v2/a", "1")
                        .link("conf/current", "«v1¦v2»")
                        .failsTwice("assert Files.readSymbolicLink(Path.of(\"conf/current\")).endsWith(\"v1\");")
                        .fails("assert new File(\"conf/current/a\").getCanonicalPath().contains(\"v1\");")
                        .because("conf/current"));
    }

    private static Stream<Experiment> ofWrites() {
        String append = "try (Writer log = new FileWriter(\"NAME.log\", true)) { log.write(\"2\"); }";
        return Stream.of(
                new Experiment("a log that comes to exist, which matters only to a class that reads it")
                        .file("read.log", "«¦1»")
                        .file("unread.log", "«¦1»")
                        .fails(append.replace("NAME", "read") + "assert Files.size(Path.of(\"read.log\")) == 1;")
                        .skips(append.replace("NAME", "unread")),
                fixture(
                        "a copy that fails, as its target exists",
                        TEMP
                                + "try { Files.copy(Files.createFile(tmp.resolve(\"defaults\")), Path.of(\"fixtures/a.txt\")); } catch (FileAlreadyExistsException e) { }"
                                + " assert Files.readString(Path.of(\"fixtures/a.txt\")).equals(\"1\");"),
                new Experiment("the folder that a test writes in")
                        .file("out/keep", "«1¦»")
                        .failsTwice(
                                "Path report = Path.of(\"out/report.txt\"); Files.writeString(report, \"x\"); Files.delete(report);")
                        .because("looked at out"),
                new Experiment("a folder that the build makes")
                        .file("target/«dist¦www»/index.html", "1")
                        .failsTwice(
                                "assert Files.isDirectory(Path.of(\"target/dist\")); Files.writeString(Path.of(\"target/dist/log\"), \"x\");")
                        .skips(
                                "Files.writeString(Files.createDirectories(Path.of(\"target/own/deep\")).resolve(\"log\"), \"x\");")
                        .because("target/dist"));
    }

    private static Stream<Experiment> ofFoldersAndOutput() {
        return Stream.of(
                new Experiment("the build fills a folder that the test makes")
                        .file("target/«other¦plugins»/a.cfg", "1")
                        .fails(
                                "assert Files.createDirectories(Path.of(\"target/plugins\")).toFile().list().length == 0;")
                        .because("target/plugins"),
                new Experiment("the build adds a file that the test looks for in a folder that it makes")
                        .file("target/«other¦conf»/a.cfg", "1")
                        .fails(
                                "assert Files.notExists(Files.createDirectories(Path.of(\"target/conf\")).resolve(\"a.cfg\"));")
                        .because("target/conf/a.cfg"),
                new Experiment("the build supplies a file that the test writes if it is missing")
                        .file("target/«other¦app».cfg", "built")
                        .fails(
                                "Path file = Path.of(\"target/app.cfg\"); if (Files.notExists(file)) Files.writeString(file, \"own\");"
                                        + " assert Files.readString(file).equals(\"own\");")
                        .skips(
                                "Path log = Files.writeString(Path.of(\"target/time.log\"), \"\" + System.nanoTime()); Files.readString(log);")
                        .because("makes and reads target/app.cfg"),
                new Experiment("the size of a log that the test appends to")
                        .file("seed.log", "«1¦22»")
                        .fails(
                                "try (var log = new FileOutputStream(\"seed.log\", true)) { assert log.getChannel().size() == 1; }"),
                new Experiment("the space in a folder that disappears")
                        .file("spool/keep", "«1¦»")
                        .fails("assert new File(\"spool\").getUsableSpace() > 0;"),
                new Experiment("a fixture that is named like a class file")
                        .testResource("shop/Broken.class", "«1¦2»")
                        .fails(
                                "try (var in = getClass().getResourceAsStream(\"Broken\" + \".class\")) { assert in.read() == '1'; }"),
                new Experiment("a folder that the test moves aside")
                        .file("fixtures/a.txt", "«1¦2»")
                        .test(
                                Expected.FAILS_UNTRACED,
                                TEMP + "Path moved = Files.move(Path.of(\"fixtures\"), tmp.resolve(\"in\"));"
                                        + " String text = Files.readString(moved.resolve(\"a.txt\")); Files.move(moved, Path.of(\"fixtures\")); assert text.equals(\"1\");"),
                new Experiment("a resource that moves to the test resources")
                        .file("src/«main¦test»/resources/rates.csv", "1")
                        .failsTwice(
                                "assert !getClass().getResource(\"/rates.csv\").getPath().contains(\"test-classes\");")
                        .because("rates.csv"));
    }

    private static Stream<Experiment> ofVolatileFiles() {
        String policy =
                "<scope infer='modules footprints'><volatile><input>**/app.properties</input></volatile></scope>";
        String limit =
                "try (var in = getClass().getResourceAsStream(\"/%s.properties\")) { assert new String(in.readAllBytes()).contains(\"limit=3\"); }";
        return Stream.of(
                new Experiment("the tracked source of a declared volatile file")
                        .file(".mvn/scope.xml", policy)
                        .resource("app.properties", "limit=«3¦4»")
                        .failsTwice(limit.formatted("app"))
                        .because("app.properties"),
                new Experiment("a tracked git.properties")
                        .resource("git.properties", "limit=«3¦4»")
                        .failsTwice(limit.formatted("git"))
                        .because("git.properties"),
                new Experiment("a generated git.properties")
                        .file("target/classes/git.properties", "limit=3 commit=«a¦b»")
                        .skips(limit.formatted("git")));
    }

    private static Stream<Experiment> ofJars() {
        String open = "try (JarFile jar = new JarFile(\"target/app.jar\")) { %s }";
        return Stream.of(
                new Experiment("what a jar holds")
                        .with(Option.PACKAGED)
                        .code("App", "class App { static void run() {} }")
                        .code("Debug", "«¦class Debug {}»")
                        .resource("a.txt", "1")
                        .fails(open.formatted("assert jar.getEntry(\"shop/Debug.class\") == null;"))
                        .fails(open.formatted("assert jar.size() == 2;"))
                        .fails("assert Files.size(Path.of(\"target/app.jar\")) < 600;")
                        .fails(
                                "assert ((JarURLConnection) App.class.getResource(\"/a.txt\").openConnection()).getJarFile().stream().count() == 2;")
                        .skips("App.run(); App.class.getResourceAsStream(\"/a.txt\").read();")
                        .because("target/app.jar"),
                new Experiment("a jar's manifest")
                        .with(Option.PACKAGED)
                        .code("App", "package shop.app; public class App { public static void run() {} }")
                        .resource("a.txt", "1")
                        .resource(
                                "META-INF/MANIFEST.MF",
                                "Manifest-Version: 1.0\nImplementation-Version: «1¦2»\nSpecification-Version: «1¦2»\n")
                        .fails("assert shop.app.App.class.getPackage().toString().endsWith(\"1\");")
                        .failsTwice("assert shop.app.App.class.getPackage().getImplementationVersion().equals(\"1\");")
                        .failsTwice(
                                "assert ((JarURLConnection) getClass().getResource(\"/a.txt\").openConnection()).getManifest().getMainAttributes().containsValue(\"1\");")
                        .skips("shop.app.App.run();")
                        .code("Basket", "class Basket { static void fill() { new Item(); } } class Item {}")
                        .skips("Basket.fill();")
                        .because("MANIFEST.MF"));
    }
}
