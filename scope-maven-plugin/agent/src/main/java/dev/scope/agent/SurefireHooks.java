package dev.scope.agent;

import dev.scope.internal.support.protocol.LedgerEntry;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Notes what Surefire itself does and reports in the fork, which shows whether the hooks for the test frameworks missed
 * anything.
 */
final class SurefireHooks {
    private final LedgerWriter ledger;
    private final AtomicBoolean sawPass = new AtomicBoolean();

    SurefireHooks(LedgerWriter ledger) {
        this.ledger = ledger;
    }

    void register(HookRegistry hooks) {
        hooks.before("org.apache.maven.surefire.booter.ForkedBooter", "exit1", call -> noteOrphans());
        hooks.before("org.apache.maven.surefire.booter.ForkedBooter", "kill", call -> noteOrphans());
        for (String name :
                Arrays.asList("junitplatform.JUnitPlatform", "junit4.JUnit4", "junitcore.JUnitCore", "testng.TestNG")) {
            String provider = "org.apache.maven.surefire." + name + "Provider";
            hooks.before(provider, "invoke", call -> ledger.write(LedgerEntry.PROVIDER_STARTED));
            hooks.after(provider, "invoke", call -> ledger.providerReturned());
        }
        for (String booter :
                Arrays.asList("org.apache.maven.surefire.booter", "org.apache.maven.surefire.api.booter")) {
            String listener = booter + ".ForkingRunListener";
            hooks.before(listener, "testFailed", report -> ledger.write(LedgerEntry.REPORTED_FAILURE));
            hooks.before(listener, "testError", report -> ledger.write(LedgerEntry.REPORTED_FAILURE));
            hooks.before(listener, "testSucceeded", report -> {
                if (!sawPass.getAndSet(true)) {
                    ledger.write(LedgerEntry.REPORTED_PASS);
                }
            });
        }
    }

    /** Notes the processes that this fork started, since they cannot be found once the fork has gone. */
    private void noteOrphans() {
        ProcessIds.descendants().forEach(pid -> ledger.write(LedgerEntry.ORPHAN, pid));
    }
}
