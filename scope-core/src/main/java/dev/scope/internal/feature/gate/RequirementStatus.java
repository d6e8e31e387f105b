package dev.scope.internal.feature.gate;

import dev.scope.internal.project.policy.Check;
import java.util.function.Function;

/**
 * What the evidence says of one requirement.
 *
 * @param detail the command that proved the requirement, or what is wrong
 * @param needsFullRun whether the requirement needs a full run, as a run selected against the base cannot clear its
 *     failure
 */
public record RequirementStatus(Requirement requirement, State state, String detail, boolean needsFullRun) {
    /** The states of a requirement, from worst to best. */
    public enum State {
        FAILED,
        STALE,
        MISSING,
        VALID
    }

    public boolean isValid() {
        return state == State.VALID;
    }

    /**
     * Returns the one command that would produce valid evidence for the requirement.
     *
     * @param maven turns goals and arguments into a command line that calls Maven as the gate was called
     * @param baseArgument the argument that names the base, with a leading space, or empty
     */
    public String remedy(Function<String, String> maven, String baseArgument) {
        if (requirement.check().filter(Check::isCommand).isPresent()) {
            return maven.apply("scope:gate -Dscope.runChecks" + baseArgument);
        }
        return maven.apply(requirement.check().map(Check::goal).orElse("verify") + (needsFullRun ? "" : baseArgument));
    }
}
