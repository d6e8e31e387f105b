package dev.scope.maven.execution.surefire;

import org.apache.maven.plugin.Mojo;
import org.apache.maven.plugin.MojoExecution;

/** A configured {@code failsafe:verify}. */
public record VerifyMojo(Mojo mojo) {
    public static boolean isRunBy(MojoExecution execution) {
        return TestMojo.is(execution, "failsafe", "verify");
    }

    /** Keeps {@code failIfNoTests} from blaming the project for tests that Scope skipped. */
    public void acceptNoTests() {
        new PrivateMembers(mojo).set("failIfNoTests", false);
    }
}
