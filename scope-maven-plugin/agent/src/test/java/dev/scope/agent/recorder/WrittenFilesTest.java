package dev.scope.agent.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WrittenFilesTest {
    private final WrittenFiles written = new WrittenFiles();

    @TempDir
    Path folder;

    private String path(String name) {
        return folder.resolve(name).toString();
    }

    @Test
    void aFileBelongsToItsWriterOrElseToTheMakerOfItsFolderUntilItIsDeleted() {
        written.add(path("out"), Set.of("A"));
        written.add(path("out/b.txt"), Set.of("B"));
        assertThat(written.writersOf(path("out/deep/a.txt"))).containsExactly("A");
        assertThat(written.writersOf(path("out/b.txt"))).containsExactly("B");
        assertThat(written.writersOf(path("outer"))).isNull();

        written.remove(path("out"));
        assertThat(written.writersOf(path("out/deep/a.txt"))).isNull();
    }

    @Test
    void filesInAClassesOwnFolderTakeNoRoom() throws IOException {
        written.add(path("out"), Set.of("A"));
        IntStream.range(0, 30_000).forEach(i -> written.add(path("out/" + i), Set.of("A")));
        written.add(path("last"), Set.of("A"));

        assertThat(written.writersOf(path("last"))).containsExactly("A");
    }

    @Test
    void pastTheLimitANewFileCountsAsAnotherClassesAndAnOldOneAsNobodys() throws IOException {
        Files.setLastModifiedTime(Files.createFile(folder.resolve("old")), FileTime.fromMillis(0));
        Files.setLastModifiedTime(
                Files.createFile(folder.resolve("last")),
                FileTime.from(Instant.now().plusSeconds(5)));
        IntStream.range(0, 30_000).forEach(i -> written.add(path("file" + i), Set.of("A")));
        written.add(path("last"), Set.of("A"));

        assertThat(written.writersOf(path("last"))).isNotEmpty().doesNotContain("A");
        assertThat(written.writersOf(path("old"))).isNull();
    }
}
