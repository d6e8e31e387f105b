package dev.scope.agent;

import java.io.File;
import java.io.IOException;
import java.lang.instrument.Instrumentation;

/** The entry point of {@code -javaagent:scope-agent.jar=FOLDER}. */
public final class Agent {
    private Agent() {}

    /** Throws if it cannot write to the folder, which stops the JVM: so where there is no ledger, no test ran. */
    public static void premain(String folder, Instrumentation instrumentation) throws IOException {
        Ledger ledger = Ledger.open(new File(folder), instrumentation);
        Timeouts timeouts = new Timeouts();
        Results results = new Results(ledger, timeouts);
        Hooks hooks = new Hooks(ledger);
        timeouts.register(hooks);
        new SurefireWatch(ledger).register(hooks);
        new PlatformWatch(ledger, results).register(hooks);
        new JUnit4Watch(ledger, results).register(hooks);
        new TestNgWatch(ledger, results).register(hooks);
        hooks.install(instrumentation);
    }
}
