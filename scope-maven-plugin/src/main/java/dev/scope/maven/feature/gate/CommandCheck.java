package dev.scope.maven.feature.gate;

import dev.scope.internal.change.git.Checkout;
import dev.scope.internal.change.git.GitTrees;
import dev.scope.internal.feature.gate.EvidenceStore;
import dev.scope.internal.feature.gate.Gate;
import dev.scope.internal.feature.gate.Requirement;
import dev.scope.internal.report.model.Evidence;
import dev.scope.internal.report.model.Finding.Result;
import dev.scope.internal.support.text.Escape;
import dev.scope.maven.project.settings.Settings;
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

    public static void run(Requirement required, Gate.Conditions conditions, Settings settings) throws IOException {
        String command = required.check().orElseThrow().command();
        long started = System.currentTimeMillis();
        Evidence initial = new Evidence(
                "mvn scope:gate -Dscope.runChecks",
                conditions.checkout(),
                "",
                conditions.environment(),
                started,
                started,
                List.of(required.found(Result.UNFINISHED)));
        EvidenceStore store = new EvidenceStore(settings.store());
        store.save(initial);
        LOG.info("Scope runs {}", Escape.console(required.subject()));
        Result result = succeeds(command, settings) ? Result.PASSED : Result.FAILED;
        Evidence evidence = initial.with(List.of(required.found(result)), System.currentTimeMillis());
        store.save(
                new GitTrees(new Checkout(settings.root())).isUnchanged(conditions.checkout(), started)
                        ? evidence
                        : evidence.withPassesAsPartial());
    }

    /**
     * Runs the command, and returns whether it exited with 0. The output goes to Maven's log, since under mvnd the
     * JVM's own streams lead nowhere.
     */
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
