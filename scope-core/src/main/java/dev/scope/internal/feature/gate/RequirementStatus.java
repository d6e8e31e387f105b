package dev.scope.internal.feature.gate;

import dev.scope.internal.project.policy.Check;
import java.util.function.Function;

/**
 * What the evidence says of one requirement.
 *
 * @param detail the command that proved it, or what is wrong
 * @param needsFullRun whether a run since the base could not mend it
 */
public record RequirementStatus(Requirement requirement, State state, String detail, boolean needsFullRun) {
    /** From worst to best. */
    public enum State {
        FAILED,
        STALE,
        MISSING,
        VALID
    }

    public boolean isValid() {
        return state == State.VALID;
    }

    /** The one command that would mend it, given how to call Maven as the gate was called. */
    public String remedy(Function<String, String> maven, String baseArgument) {
        if (requirement.check().filter(Check::isCommand).isPresent()) {
            return maven.apply("scope:gate -Dscope.runChecks" + baseArgument);
        }
        return maven.apply(requirement.check().map(Check::goal).orElse("verify") + (needsFullRun ? "" : baseArgument));
    }
}
