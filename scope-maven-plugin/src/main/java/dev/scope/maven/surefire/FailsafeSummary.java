package dev.scope.maven.surefire;

import dev.scope.internal.store.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file from which {@code failsafe:verify} takes its verdict. */
public final class FailsafeSummary {
    private FailsafeSummary() {}

    /** Replaces whatever an earlier build left with a pass of no tests. */
    public static void writeEmpty(Path file) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        Folder.writeAtomically(file, """
                <?xml version="1.0" encoding="UTF-8"?>
                <failsafe-summary result="254" timeout="false">
                    <completed>0</completed>
                    <errors>0</errors>
                    <failures>0</failures>
                    <skipped>0</skipped>
                    <failureMessage/>
                </failsafe-summary>
                """);
    }
}
