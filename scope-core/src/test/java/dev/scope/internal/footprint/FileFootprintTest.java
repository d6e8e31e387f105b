package dev.scope.internal.footprint;

import static dev.scope.internal.footprint.RecordedProject.HOLDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.support.protocol.EventKind;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which edits of files make a class run, after it accessed a path outside the class path. */
class FileFootprintTest {
    private RecordedProject project;

    @BeforeEach
    void build(@TempDir Path machine) throws IOException {
        project = new RecordedProject(machine);
    }

    private String after(EventKind kind, String path, String edit) throws IOException {
        Footprint footprint = project.record(kind, path);
        return project.edit(edit).check(footprint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            READ | data/a.txt | write data a.txt=2                  | read data/a.txt, which changed
            READ | data/a.txt | delete data/a.txt                   | read data/a.txt, which changed
            READ | data/a.txt | write data a.txt=1 b.txt=2          | holds
            STAT | data/a.txt | write data a.txt=22                 | looked at data/a.txt, which changed
            STAT | data/a.txt | delete data/a.txt                   | looked at data/a.txt, which changed
            STAT | data/a.txt | write data a.txt=2                  | holds
            STAT | data       | delete data/a.txt; delete data      | looked at data, which changed
            STAT | data       | write data b.txt                    | holds
            MISS | data/b.txt | write data b.txt                    | looked for data/b.txt, which now exists
            MISS | data/b     | write data/b                        | looked for data/b, which now exists
            MISS | data/b.txt | write data c.txt                    | holds
            LIST | data       | write data b.txt                    | listed data, whose entries changed
            LIST | data       | delete data/a.txt; write data b.txt | listed data, whose entries changed
            LIST | data       | write data a.txt=22                 | holds
            LIST | .          | write docs                          | listed the top folder, whose entries changed
            LIST | .          | write .scope                        | holds
            """)
    void aClassDependsOnAsMuchOfAPathAsItAskedFor(EventKind kind, String path, String edit, String expected)
            throws IOException {
        assertThat(after(kind, path, edit)).isEqualTo(expected);
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource(delimiter = '|', textBlock = """
            READ | current/a.txt | delete current; link current copy | read current/a.txt, which changed
            READ | current/a.txt | delete current; link current data | holds
            READ | /alias/data/a.txt | write data a.txt=2            | read data/a.txt, which changed
            STAT | data/a.txt    | chmod data/a.txt rwx------        | looked at data/a.txt, which changed
            READ | data/a.txt    | chmod data/a.txt rwx------        | holds
            """)
    void linksInTheProjectAndTheExecutableBitCount(EventKind kind, String path, String edit, String expected)
            throws IOException {
        project.edit("write copy a.txt=1; link current data; link /alias .");

        assertThat(after(kind, path, edit)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "app/target/app.war, b=2 a=1,     false",
        "app/target/app.war, a=1 b=3,     true",
        "app/target/app.war, a=1 c=2,     true",
        "app/target/app.zip, a=1 b=2,     true",
        "vendor/tool.jar,    a=1 b=2,     true"
    })
    void onlyAJavaArchiveThatTheBuildMakesCountsByItsEntries(String archive, String rebuilt, boolean changed)
            throws IOException {
        project.edit("jar " + archive + " a=1 b=2");

        assertThat(after(EventKind.READ, archive, "jar " + archive + " " + rebuilt))
                .isEqualTo(changed ? "read " + archive + ", which changed" : HOLDS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            STAT | app/target/out.txt | write app/target out.txt; touch app/target/out.txt | false
            MISS | app/target/out.txt | write app/target out.txt; touch app/target/out.txt | false
            READ | app/target/out.txt | write app/target out.txt; touch app/target/out.txt | true
            STAT | app/target/out.txt | write app/target out.txt                           | true
            MISS | app/target/out.txt | ''                                                 | true
            STAT | data/a.txt         | touch data/a.txt                                   | true
            STAT | ..                 | ''                                                 | false
            LIST | ..                 | ''                                                 | true
            MISS | /tmp/a.txt         | write /tmp a.txt                                   | false
            READ | /tmp/a.txt         | write /tmp a.txt; touch /tmp/a.txt                 | false
            READ | /tmp/a.txt         | write /tmp a.txt                                   | true
            STAT | /tmp/a.txt         | write /tmp a.txt                                   | true
            STAT | /tmp/work          | write /tmp/work                                    | false
            LIST | /tmp/work          | write /tmp/work                                    | true
            MISS | /etc/shop.conf     | ''                                                 | true
            """)
    void theOutputOfTestsAndTheFoldersAboveTheProjectAreNoInputs(
            EventKind kind, String path, String earlier, boolean isInput) throws IOException {
        List<Fact> always = project.record(RecordedProject.usageOf()).facts();

        assertThat(project.edit(earlier).record(kind, path).facts()).hasSize(always.size() + (isInput ? 1 : 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"data/a.txt", "/tmp/a.txt"})
    void readingAnOlderFileLeavesTheFootprintClosed(String path) throws IOException {
        assertThat(project.edit("write /tmp a.txt").record(EventKind.READ, path).open())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"cache.txt", "git.properties"})
    void aFileThatWasMadeAfterItWasMissedMustBeMissingAgain(String name) throws IOException {
        Footprint footprint = project.edit("write app " + name).record(EventKind.MISS, "app/" + name);

        assertThat(project.check(footprint)).isEqualTo("looked for app/" + name + ", which now exists");
        assertThat(project.edit("delete app/" + name).check(footprint)).isEqualTo(HOLDS);
    }

    @ParameterizedTest
    @CsvSource({
        "write app/target git.properties=22, false",
        "delete app/target/git.properties,   true",
        "write app pom.xml=edited,           true"
    })
    void aVolatileFileCountsByItsPresenceAndItsSources(String edit, boolean changed) throws IOException {
        project.edit("write app/target git.properties=1");

        assertThat(after(EventKind.READ, "app/target/git.properties", edit))
                .isEqualTo(changed ? "read app/target/git.properties, which changed" : HOLDS);
    }

    @Test
    void aFileThatIsOlderThanTheRecordingIsNotTakenForOneThatTheTestsWrote() throws IOException {
        Path file = Files.setLastModifiedTime(project.path("data/a.txt"), FileTime.fromMillis(60_000));

        try (CurrentInputs inputs = project.inputs()) {
            assertThat(RecordingStart.of(inputs).changedSince(file)).isFalse();
        }
    }

    @Test
    void theLaunchScriptBeforeAnArchivesEntriesCounts() throws IOException {
        Path jar = project.edit("jar app/target/app.jar a.txt=1").path("app/target/app.jar");
        String entries = Files.readString(jar, StandardCharsets.ISO_8859_1);
        Files.writeString(jar, "#!/bin/sh\n" + entries, StandardCharsets.ISO_8859_1);
        Footprint footprint = project.record(EventKind.READ, "app/target/app.jar");
        assertThat(project.check(footprint)).isEqualTo("holds");

        Files.writeString(jar, "#!/bin/bash\n" + entries, StandardCharsets.ISO_8859_1);

        assertThat(project.check(footprint)).isEqualTo("read app/target/app.jar, which changed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            write app/target/spool a.txt=2                        | holds
            delete app/target/spool/a.txt; delete app/target/spool | holds
            write app/target/spool b.txt                          | makes and reads app/target/spool, which now has other content
            """)
    void aListedFolderOfTheTestsOwnMayBeGoneOrAsTheyLeftIt(String edit, String expected) throws IOException {
        project.edit("write app/target/spool a.txt=1");

        assertThat(after(EventKind.OUTPUT_READ, "app/target/spool", edit)).isEqualTo(expected);
    }
}
