package dev.scope.maven.execution.surefire;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.plugin.MojoExecutionException;

/**
 * The result that Surefire or Failsafe itself gave for one attempt.
 *
 * @param summary what Failsafe wrote; for Surefire, a summary of no tests
 */
public record SurefireResult(Optional<MojoExecutionException> thrown, FailsafeSummary summary) {
    private static final Pattern EXIT_CODE = Pattern.compile("Process Exit Code: (-?\\d+)");

    /**
     * Returns how a fork was lost, or empty if none was. The text holds no path and no argument of the fork's command.
     */
    public Optional<String> loss() {
        boolean forkFailed = !summary.failureMessage().isEmpty()
                || message().contains("The forked VM terminated")
                || causes().anyMatch(cause -> cause.getClass().getSimpleName().equals("SurefireBooterForkException"));
        if (summary.timeout() || message().contains("There was a timeout")) {
            return Optional.of("its fork ran out of time or failed");
        } else if (!forkFailed) {
            return Optional.empty();
        }
        Matcher exit = EXIT_CODE.matcher(message());
        return Optional.of(exit.find() ? "its fork exited with code " + exit.group(1) : "its fork failed");
    }

    public boolean failed() {
        return thrown.isPresent() || summary.failed();
    }

    /** Returns all that Surefire said about a failure, or the empty string if it said nothing. */
    public String message() {
        return Stream.concat(causes().map(Throwable::getMessage), Stream.of(summary.failureMessage()))
                .filter(Objects::nonNull)
                .distinct()
                .collect(Collectors.joining("\n"))
                .strip();
    }

    private Stream<Throwable> causes() {
        return thrown.stream()
                .flatMap(first -> Stream.<Throwable>iterate(first, Objects::nonNull, Throwable::getCause));
    }
}
