package dev.scope.it.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Edits of files and resources that a selector could miss. */
class FileChangeIT {
    @TestFactory
    Stream<DynamicTest> aClassThatTheEditBreaksRuns(@TempDir Path scratch) throws IOException {
        return Laboratory.check(
                scratch,
                new Experiment("a file that is read")
                        .file("data/a b.txt", "«1¦2»")
                        .file("data/other.txt", "1")
                        .failsTwice("try (Reader in = new FileReader(\"data/a b.txt\")) { assert in.read() == '1'; }")
                        .skips("Files.readString(Path.of(\"data/other.txt\"));")
                        .because("read data/a b.txt"),
                new Experiment("a file that was looked for in vain")
                        .file("local.conf", "«¦1»")
                        .failsTwice("assert !new File(\"local.conf\").exists();")
                        .because("looked for local.conf"),
                new Experiment("a folder that is listed")
                        .file("sql/V1.sql", "1")
                        .file("sql/V2.sql", "«¦2»")
                        .failsTwice("try (var all = Files.list(Path.of(\"sql\"))) { assert all.count() == 1; }")
                        .skips("Files.readString(Path.of(\"sql/V1.sql\"));")
                        .because("listed sql"),
                new Experiment("a folder on the class path that is listed")
                        .resource("fixtures/a.txt", "1")
                        .resource("fixtures/b.txt", "«¦2»")
                        .failsTwice(
                                "assert new String(getClass().getResourceAsStream(\"/fixtures\").readAllBytes()).lines().count() == 1;")
                        .because("listed fixtures"),
                new Experiment("a resource that was looked for in vain")
                        .resource("override.xml", "«¦1»")
                        .failsTwice("assert getClass().getResource(\"../override.xml\") == null;")
                        .skips(
                                "File own = File.createTempFile(\"own\", null); new FileReader(own).close(); own.delete();")
                        .because("override.xml"),
                new Experiment("a new service provider")
                        .code(
                                "Plugin",
                                "«¦public class Plugin implements Runnable { public void run() { throw new Error(); } }»")
                        .resource("META-INF/services/java.lang.Runnable", "«¦shop.Plugin»")
                        .failsTwice("for (Runnable plugin : ServiceLoader.load(Runnable.class)) plugin.run();")
                        .because("META-INF/services"));
    }
}
