package dev.scope.maven.footprint;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JvmOptionsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | -Djava.security.policy=conf/input
            true  | -Djava.security.policy==file:HERE/conf/input
            true  | -ea "-javaagent:HERE/conf/input=verbose"
            true  | -Xbootclasspath/a:lib.jar:conf
            true  | -XX:Flags=conf/input
            true  | @options
            false | -javaagent:jacoco.jar=destfile=conf/input
            false | -Dconfig=conf/input
            false | -Xlog:gc:file=conf/input
            false | -Djava.io.tmpdir=conf
            """)
    void aFileCountsIfTheJvmMayReadItBeforeTheRecorderStarts(boolean counts, String typed) throws IOException {
        Path input =
                Files.writeString(Files.createDirectory(folder.resolve("conf")).resolve("input"), "1");
        Files.writeString(folder.resolve("options"), "# The JVM's own.\n-Djava.security.policy=conf/input @options");
        String options = typed.replace("HERE", folder.toString());
        JvmOptions inCommand = new JvmOptions(options, Map.of(), folder);
        JvmOptions inVariable = new JvmOptions("", Map.of("JDK_JAVA_OPTIONS", options), folder);
        String before = inCommand.digestOfFiles();
        assertThat(inVariable.digestOfFiles()).isEqualTo(before);

        Files.writeString(input, "2");

        assertThat(!inCommand.digestOfFiles().equals(before)).isEqualTo(counts);
    }
}
