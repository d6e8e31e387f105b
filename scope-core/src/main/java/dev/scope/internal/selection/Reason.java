package dev.scope.internal.selection;

import dev.scope.internal.change.Fallback;
import dev.scope.internal.selection.dependency.Prerequisite;
import dev.scope.internal.selection.dependency.TestDependencies.Need;
import dev.scope.internal.selection.testcode.AffectedTestCode.UntracedUse;
import java.util.List;

/**
 * Why a test class runs or is skipped.
 *
 * @param subject the groups that the rule applied to, the change that selected the class, or empty
 * @param text a clause whose subject is the test class
 */
public record Reason(Rule rule, String subject, String text) {
    static final Reason BASELINE_TEST = of(Rule.BASELINE_TEST, "always runs, as the policy names it in <baseline>");
    static final Reason CHANGED = of(Rule.CHANGED, "changed");
    static final Reason UNREACHED = of(Rule.UNREACHED, "is reached by no changed path");
    static final Reason UNGROUPED = of(Rule.BASELINE, "is in no group, and the policy does not infer modules");
    static final Reason COVERAGE_THRESHOLD =
            of(Rule.COVERAGE_THRESHOLD, "counts towards its module's coverage threshold");

    static final Reason FAILED_BEFORE = of(Rule.FAILED_BEFORE, "did not pass cleanly when it last ran here");
    static final Reason UNRECORDED =
            of(Rule.UNRECORDED, "has not been recorded yet, and nothing differs from the base");
    static final Reason PASSED_HERE =
            of(Rule.FOOTPRINT_HOLDS, "has passed here since the changes that affect it were made");

    public static final Reason IN_A_SUITE = of(Rule.INDIVISIBLE, "is named by a suite");

    private static Reason of(Rule rule, String text) {
        return new Reason(rule, "", text);
    }

    static Reason groupChanged(String group, String path) {
        return new Reason(Rule.GROUP_CHANGED, group, "is in group " + group + ", and " + path + " changed");
    }

    static Reason of(FootprintStatus footprint) {
        return new Reason(
                footprint.isUnchanged() ? Rule.FOOTPRINT_HOLDS : Rule.FOOTPRINT_CHANGED,
                footprint.cause(),
                footprint.text());
    }

    static Reason refersTo(String changedClass) {
        return new Reason(Rule.REFERS_TO_CHANGED, changedClass, "refers to " + changedClass + ", which changed");
    }

    static Reason reachedBy(ChangedPath path) {
        return new Reason(Rule.REACHED, path.path(), "is reached by " + path.describe());
    }

    static Reason reachedBy(UntracedUse use) {
        return new Reason(
                Rule.REACHED, use.origin(), "is reached by the change to " + use.origin() + ", which " + use.how());
    }

    static Reason groupUnchanged(List<String> groups) {
        String names = String.join(" and ", groups);
        return new Reason(Rule.GROUP_UNCHANGED, names, "is in group " + names + ", whose inputs did not change");
    }

    static Reason baseline(ChangedPath path) {
        return new Reason(Rule.BASELINE, path.path(), "is in no group, and is reached by " + path.describe());
    }

    static Reason prerequisite(Need need) {
        return of(
                Rule.PREREQUISITE, "provides " + need.prerequisite().name() + ", which " + need.dependent() + " needs");
    }

    static Reason prerequisiteChanged(Need need) {
        return of(
                Rule.PREREQUISITE_CHANGED,
                "needs " + need.prerequisite().name() + " from " + need.provider() + ", which the change may affect");
    }

    static Reason prerequisiteRemoved(Prerequisite prerequisite, String changed) {
        return of(
                Rule.PREREQUISITE_CHANGED,
                "needs " + prerequisite.name() + ", which " + changed + " may have provided before the change");
    }

    static Reason setUpRemoved(String path) {
        return of(Rule.PREREQUISITE_CHANGED, "may need set-up that " + path + " provided before the change");
    }

    static Reason coverageThreshold(String gap) {
        return of(Rule.COVERAGE_THRESHOLD, "counts towards a coverage threshold, and " + gap);
    }

    static Reason indivisible(String why) {
        return of(Rule.INDIVISIBLE, "is in an execution that cannot be narrowed: " + why);
    }

    public static Reason otherShard(int index) {
        return new Reason(Rule.OTHER_SHARD, Integer.toString(index), "runs in shard " + index);
    }

    static Reason reused(String proof) {
        return of(Rule.REUSED, "has passed already: its execution " + proof);
    }

    static Reason audited(Reason skip) {
        return of(Rule.AUDITED, "runs for the audit; selection would skip it, as it " + skip.text);
    }

    static Reason fullRun(Fallback fallback) {
        return of(Rule.FULL_RUN, "runs with everything else: " + fallback.reason());
    }

    /** Returns the words that follow a count of classes with this reason, as in "4 in group database". */
    public String countLabel() {
        return rule.countLabel(subject);
    }
}
