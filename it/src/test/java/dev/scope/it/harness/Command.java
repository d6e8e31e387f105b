package dev.scope.it.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A started program, cut off from the CI system and the git configuration around these tests. */
public record Command(Process process, Path log) {
    private static final Pattern REMOVED_VARIABLES = Pattern.compile(
            "CI|(GITHUB|GITLAB|CI|CHANGE|JENKINS|SYSTEM|BUILD|TF|GIT)_.*|MAVEN_(ARGS|CONFIG|BASEDIR|PROJECTBASEDIR)");
    static final Duration TIMEOUT = Duration.ofMinutes(10);

    /** A finished program. */
    public record Result(int exitCode, String output) {}

    public static Command start(Path folder, Map<String, String> environment, List<String> command) {
        try {
            Path log = Files.createTempFile("scope-it", ".log");
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile());
            builder.environment().keySet().removeIf(REMOVED_VARIABLES.asMatchPredicate());
            builder.environment().putAll(Map.of("GIT_CONFIG_NOSYSTEM", "1", "GIT_CONFIG_GLOBAL", log + ".absent"));
            builder.environment().putAll(environment);
            return new Command(builder.start(), log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void kill() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }

    public Result finish() {
        try {
            boolean ended = process.waitFor(TIMEOUT.toMinutes(), TimeUnit.MINUTES);
            String output = new String(Files.readAllBytes(log));
            Files.delete(log);
            if (!ended) {
                kill();
                throw new AssertionError("The command did not end:\n" + output);
            }
            return new Result(process.exitValue(), output);
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
