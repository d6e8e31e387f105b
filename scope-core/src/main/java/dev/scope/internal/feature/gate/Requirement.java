package dev.scope.internal.feature.gate;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.policy.Check;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.report.model.Finding;
import dev.scope.internal.support.files.Digest;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A test execution or a check that the gate requires.
 *
 * @param content identifies what the requirement must have run on: the tree for a test execution, and a digest of the
 *     check and its inputs for a check
 * @param check empty for a test execution
 */
public record Requirement(String subject, String content, Optional<Check> check) {
    /** Gives a digest of those files of the tree whose project paths match. */
    public interface Contents {
        String digest(Predicate<String> paths) throws IOException;
    }

    public static Requirement ofTests(ExecutionId execution, CheckoutState checkout) {
        return new Requirement(execution.describe(), checkout.tree(), Optional.empty());
    }

    public static Requirement of(Check check, CheckoutState checkout, Contents contents) throws IOException {
        String files = check.inputs().isEmpty() ? checkout.tree() : contents.digest(path -> reads(check, path));
        String content =
                Digest.of(List.of(check.goal(), check.command(), files, check.perCommit() ? checkout.commit() : ""));
        return new Requirement("check " + check.name(), content, Optional.of(check));
    }

    public Finding found(Finding.Result result) {
        return new Finding(subject, content, result);
    }

    /** Returns whether a change to the path makes this requirement's evidence stale. */
    boolean reads(String path) {
        return check.map(one -> one.inputs().isEmpty() || reads(one, path)).orElse(true);
    }

    /**
     * Returns whether a path is an input of the check. POMs and {@code .mvn/} are inputs of every check that is a Maven
     * goal, as they configure it.
     */
    private static boolean reads(Check check, String path) {
        boolean setsUpMaven = ProjectPaths.fileName(path).equals("pom.xml") || ProjectPaths.within(".mvn", path);
        return check.inputs().matchLoosely(path) || (setsUpMaven && !check.isCommand());
    }

    /** Returns whether a pass counts whatever its base was, which is so for a check that declares its inputs. */
    boolean isValidForAnyBase() {
        return check.filter(one -> !one.inputs().isEmpty()).isPresent();
    }
}
