package dev.scope.maven.evidence;

import dev.scope.internal.evidence.Evidence;
import dev.scope.internal.evidence.EvidenceStore;
import dev.scope.internal.evidence.Finding.Result;
import dev.scope.internal.evidence.Gate;
import dev.scope.internal.evidence.Requirement;
import dev.scope.internal.git.Checkout;
import dev.scope.internal.git.Trees;
import dev.scope.internal.text.Escape;
import dev.scope.maven.settings.Settings;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a check's command in the system's shell, and records its exit status. */
public final class CommandCheck {
    private static final Logger LOG = LoggerFactory.getLogger(CommandCheck.class);

    private CommandCheck() {}

    public static void run(Requirement required, Gate.Now now, Settings settings) throws IOException {
        String command = required.check().orElseThrow().command();
        long started = System.currentTimeMillis();
        Evidence opening = new Evidence(
                "mvn scope:gate -Dscope.runChecks",
                now.checkout(),
                "",
                now.environment(),
                started,
                started,
                List.of(required.found(Result.UNFINISHED)));
        EvidenceStore store = new EvidenceStore(settings.store());
        store.save(opening);
        LOG.info("Scope runs {}", Escape.console(required.subject()));
        Result result = succeeds(command, settings) ? Result.PASSED : Result.FAILED;
        Evidence evidence = opening.with(List.of(required.found(result)), System.currentTimeMillis());
        store.save(
                new Trees(new Checkout(settings.root())).isStill(now.checkout(), started)
                        ? evidence
                        : evidence.unmerged());
    }

    /** Its output goes to Maven's log, since under mvnd the JVM's own streams lead nowhere. */
    private static boolean succeeds(String command, Settings settings) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                File.separatorChar == '/' ? List.of("sh", "-c", command) : List.of("cmd", "/c", command));
        Process process = builder.directory(settings.root().toFile())
                .redirectErrorStream(true)
                .start();
        process.getOutputStream().close();
        try (BufferedReader output = process.inputReader()) {
            output.lines().forEach(line -> LOG.info("  {}", Escape.console(line)));
            return process.onExit().join().exitValue() == 0;
        }
    }
}
