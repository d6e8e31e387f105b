package dev.scope.internal.execution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AttemptsFolderTest {
    @TempDir
    private Path execution;

    private AttemptsFolder started() throws IOException {
        AttemptsFolder folder = new AttemptsFolder(execution);
        Files.createDirectories(folder.path());
        return folder;
    }

    @Test
    void aBuildDeletesTheFoldersOfEndedBuildsAndNotOfRunningOnes() throws IOException {
        AttemptsFolder running = started();
        AttemptsFolder finished = started();
        finished.close();
        AttemptsFolder killedLongAgo = started();
        Files.setLastModifiedTime(killedLongAgo.path().getParent(), FileTime.fromMillis(1_000));
        AttemptsFolder last = started();

        last.close();

        assertThat(running.path()).exists();
        assertThat(last.path()).exists();
        assertThat(finished.path()).doesNotExist();
        assertThat(killedLongAgo.path()).doesNotExist();
    }

    @Test
    void aBuildThatRanNothingLeavesNothing() {
        new AttemptsFolder(execution).close();

        assertThat(execution).isEmptyDirectory();
    }
}
