package dev.scope.internal.footprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.footprint.recording.ClassUsage;
import dev.scope.internal.footprint.recording.TraceEvent;
import dev.scope.internal.support.protocol.EventKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which changes of the libraries make a class run. */
class LibraryFootprintTest {
    private static final String POOL = "org/pool/Pool.class=size:1 org/pool/Queue.class=take:1 pool.properties=1";

    private RecordedProject project;

    @BeforeEach
    void build(@TempDir Path machine) throws IOException {
        project = new RecordedProject(machine)
                .library("pool", "1", POOL.split(" "))
                .library("log", "1", "org/log/Log.class");
    }

    private Footprint record(EventKind kind, String subject) throws IOException {
        TraceEvent event = TraceEvent.of(
                kind, subject.replace("JAR", project.libraries.get(0).file().toString()));
        Footprint footprint = project.record(new ClassUsage(Map.of(), Map.of(), Map.of(), List.of(event)));
        assertThat(project.check(footprint)).isEqualTo(RecordedProject.HOLDS);
        return footprint;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LIBRARY_CLASS   | org/pool/Pool.class  | size:1       | size:2                | runs in a JVM that loaded org.pool.Pool
            LIBRARY_CLASS   | org/pool/Pool.class  | Pool.class   | Lake.class            | runs in a JVM that loaded org.pool.Pool
            LIBRARY_CLASS   | org/pool/Pool.class  | take:1       | take:2                |
            LIBRARY_CLASS   | org/log/Log.class    | Queue.class  | Line.class            |
            LIBRARY_CLASS   | org/log/Log.class    | pool/Queue   | log/Log               | runs in a JVM that loaded org.log.Log
            CLASS           | org/pool/Line        | Queue.class  | Line.class            | runs in a JVM that looked for org.pool.Line
            RESOURCE        | pool.properties      | properties=1 | properties=2          | runs in a JVM that loaded pool.properties
            RESOURCE        | pool.xml             | properties=1 | xml=1                 | runs in a JVM that looked for pool.xml
            RESOURCE        | pool.xml             | properties=1 | properties=2          |
            LIBRARY_ENTRY   | JAR!/pool.properties | properties=1 | properties=2          | runs in a JVM that looked into a library for pool.properties
            LIBRARY_ENTRY   | JAR!/pool.properties | take:1       | take:2                |
            LIBRARY_NAMES   | JAR                  | Queue.class  | Line.class            | runs in a JVM that listed a library
            LIBRARY_NAMES   | JAR                  | take:1       | take:2                |
            LIBRARY_MODULES | ''                   | pool/Queue   | queue/Queue           | depends on the libraries' modules
            LIBRARY_MODULES | ''                   | take:1       | take:2                |
            LIBRARY_READ    | JAR                  | take:1       | take:2                | depends on a whole library
            """)
    void anUpgradeCountsOnlyThroughWhatTheJvmHadTaken(
            EventKind kind, String subject, String old, String edit, String reason) throws IOException {
        Footprint footprint = record(kind, subject);
        project.library("pool", "2", POOL.replace(old, edit).split(" "));

        assertThat(project.check(footprint))
                .isEqualTo(reason == null ? RecordedProject.HOLDS : reason + ", and org:pool went from 1 to 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "META-INF/MANIFEST.MF=Premain-Class: Agent\n",
                "META-INF/services/javax.annotation.processing.Processor",
                "linux/libpool.so.1"
            })
    void aLibraryThatCanActUnseenCountsWholeForEveryClass(String entry) throws IOException {
        Footprint without = record(EventKind.LIBRARY_CLASS, "org/log/Log.class");
        project.library("pool", "2", entry);
        assertThat(project.check(without)).endsWith("org:pool went from 1 to 2");

        Footprint with = record(EventKind.LIBRARY_CLASS, "org/log/Log.class");
        project.library("pool", "3", entry, "notes.txt");
        assertThat(project.check(with)).isEqualTo("depends on a whole library, and org:pool went from 2 to 3");
    }

    @Test
    void aJarThatBecomesMultiReleaseCountsUnlessTheClassHasOneCopy() throws IOException {
        String entries = POOL + " META-INF/versions/9/org/pool/Queue.class=take:2";
        project.library("pool", "2", entries.split(" "));
        Footprint ofOneCopy = record(EventKind.LIBRARY_CLASS, "org/pool/Pool.class");
        Footprint ofTwoCopies = record(EventKind.LIBRARY_CLASS, "org/pool/Queue.class");
        Footprint ofTheTopFolder = record(EventKind.RESOURCE, "");

        project.library(
                "pool", "3", (entries.replace(' ', ',') + ",META-INF/MANIFEST.MF=Multi-Release: true\n").split(","));

        assertThat(project.check(ofOneCopy)).isEqualTo(RecordedProject.HOLDS);
        assertThat(project.check(ofTwoCopies)).endsWith("org:pool went from 2 to 3");
        assertThat(project.check(ofTheTopFolder)).endsWith("org:pool went from 2 to 3");
    }

    @Test
    void aLibraryThatComesOrGoesCountsOnlyIfItAnswersALookUp() throws IOException {
        Footprint footprint = record(EventKind.RESOURCE, "pool.properties");
        Footprint ofTheTopFolder = record(EventKind.RESOURCE, "");
        project.library("mail", "1", "org/mail/Mail.class")
                .library("post", "1", "org/post/Post.class")
                .libraries
                .remove(1);
        assertThat(project.check(ofTheTopFolder)).isEqualTo(RecordedProject.HOLDS);
        assertThat(project.check(footprint)).isEqualTo(RecordedProject.HOLDS);

        project.libraries.remove(0);
        assertThat(project.check(footprint)).endsWith("org:pool 1 was removed");
    }

    @Test
    void aFolderThatAScannerCanListCountsByItsEntryAndByTheOrderOfItsLibraries() throws IOException {
        project.library("pool", "2", "rules/a.xml").library("log", "2", "rules/", "rules/b.xml");
        Footprint unlisted = record(EventKind.RESOURCE, "rules/");
        project.library("pool", "3", "rules/", "rules/a.xml");
        assertThat(project.check(unlisted)).endsWith("org:pool went from 2 to 3");

        Footprint listed = record(EventKind.RESOURCE, "rules/");
        Collections.reverse(project.libraries);
        project.library("mail", "1", "org/mail/Mail.class");
        assertThat(project.check(listed)).isEqualTo("depends on the order of the libraries, which changed");
    }

    @Test
    void theOrderOfTwoLibrariesCountsOnlyForWhatBothHold() throws IOException {
        project.library("log", "2", "pool.properties=2", "org/log/Log.class");
        Footprint ofBoth = record(EventKind.RESOURCE, "pool.properties");
        Footprint ofOne = record(EventKind.LIBRARY_CLASS, "org/log/Log.class");
        Collections.reverse(project.libraries);

        assertThat(project.check(ofBoth)).isEqualTo("depends on the order of the libraries, which changed");
        assertThat(project.check(ofOne)).isEqualTo(RecordedProject.HOLDS);
    }
}
