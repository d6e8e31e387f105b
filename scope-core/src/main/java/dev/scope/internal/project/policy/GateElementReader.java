package dev.scope.internal.project.policy;

import dev.scope.internal.project.path.Globs;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the policy's contracts, checks and prunable goals. */
record GateElementReader(String file) {
    private static final Pattern ARTIFACT = Pattern.compile("[\\w.-]+:[\\w.-]+");
    private static final Pattern SIBLINGS = Pattern.compile("[\\w.*-]+:[\\w.*-]+");
    private static final Pattern RANGE = Pattern.compile("[\\[(][^$]*[\\])]");
    private static final Pattern GOAL = Pattern.compile("[\\w.-]+(:[\\w.-]+){1,3}(@\\S+)?");

    Contract contract(PolicyElement contract) throws PolicyException {
        String name = contract.attribute("name");
        String artifact = contract.attribute("artifact");
        String range = contract.attribute("range").replaceAll("\\s", "");
        List<String> siblings = contract.words("siblings");
        if (!ARTIFACT.matcher(artifact).matches()) {
            throw invalid(contract, "\"" + artifact + "\" is not an artifact. Write groupId:artifactId.");
        } else if (!RANGE.matcher(range).matches()) {
            throw invalid(contract, "\"" + range + "\" is not a range of versions. Write it as [2.0,3.0).");
        } else if (!siblings.stream().allMatch(SIBLINGS.asMatchPredicate())) {
            throw invalid(contract, "each sibling must be groupId:artifactId, in which * stands for any text.");
        } else if (contract.children("test").isEmpty()) {
            throw invalid(contract, "contract " + name + " has no tests. Add a <test> pattern.");
        }
        return new Contract(
                name,
                artifact,
                range,
                Globs.of(siblings.toArray(String[]::new)),
                contract.globs("test"),
                contract.globs("input"));
    }

    Check check(PolicyElement check) throws PolicyException {
        String goal = check.attribute("goal");
        String command = check.attribute("command");
        String name = check.attribute("name");
        String perCommit = check.attribute("commit").toLowerCase(Locale.ROOT);
        if (goal.isEmpty() == command.isEmpty()) {
            throw invalid(check, "<check> needs either a goal or a command. Give one of them.");
        } else if (!perCommit.matches("true|false|1|0|")) {
            throw invalid(check, "commit is \"" + perCommit + "\". Set it to true or false.");
        }
        return new Check(
                name.isEmpty() ? goal + command : name,
                command.isEmpty() ? goal(check) : "",
                command,
                perCommit.matches("true|1"),
                check.globs("input"));
    }

    String goal(PolicyElement element) throws PolicyException {
        String goal = element.attribute("goal");
        if (!GOAL.matcher(goal).matches()) {
            throw invalid(element, "\"" + goal + "\" is not one goal. Write it as checkstyle:check.");
        }
        return goal;
    }

    private PolicyException invalid(PolicyElement element, String problem) {
        return new PolicyException(file, element.line(), problem);
    }
}
