package dev.scope.agent;

import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;

/** The entry point of {@code -javaagent:scope-agent.jar=FOLDER}. */
public final class Agent {
    private Agent() {}

    /**
     * Opens the ledger in the folder, and installs the hooks. If the folder cannot be written, the exception stops the
     * JVM, so a fork without a ledger ran no test.
     */
    public static void premain(String folder, Instrumentation instrumentation) throws IOException {
        LedgerWriter ledger = LedgerWriter.open(new File(folder), instrumentation);
        TimeoutDetector timeouts = new TimeoutDetector();
        TestResultWriter results = new TestResultWriter(ledger, timeouts);
        HookRegistry hooks = new HookRegistry(ledger);
        timeouts.register(hooks);
        new SurefireHooks(ledger).register(hooks);
        new JUnitPlatformHooks(ledger, results).register(hooks);
        new JUnit4Hooks(ledger, results).register(hooks);
        new TestNgHooks(ledger, results).register(hooks);
        hooks.install(instrumentation);
    }
}
