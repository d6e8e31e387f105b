package dev.scope.maven.execution.surefire;

import dev.scope.internal.project.reactor.TestPlugin;
import java.util.Optional;
import org.apache.maven.plugin.Mojo;
import org.apache.maven.plugin.MojoExecution;

/** A configured {@code failsafe:verify}. */
public record VerifyMojo(Mojo mojo) {
    public static boolean isRunBy(MojoExecution execution) {
        return execution.getGoal().equals("verify")
                && TestPlugin.withKey(execution.getPlugin().getKey()).equals(Optional.of(TestPlugin.FAILSAFE));
    }

    /** Keeps {@code failIfNoTests} from blaming the project for tests that Scope skipped. */
    public void acceptNoTests() {
        new PrivateMembers(mojo).set("failIfNoTests", false);
    }
}
