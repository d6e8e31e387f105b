package dev.scope.internal.change.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Asks the git program for the uncommitted paths, as it knows attributes and settings that JGit does not, and is
 * faster.
 */
final class GitStatus {
    private static final List<String> COMMAND = List.of(
            "git",
            "--no-optional-locks",
            "-c",
            "core.fsmonitor=",
            "-c",
            "core.trustctime=true",
            "-c",
            "core.checkStat=default",
            "-c",
            "core.untrackedCache=false",
            "status",
            "--porcelain",
            "-z",
            "--no-renames",
            "--untracked-files=all",
            "--ignore-submodules=none");

    /** Git sets these for its hooks. They could point to another repository or index than the one that JGit read. */
    private static final List<String> LOCATIONS =
            List.of("GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE");

    private static final int STATUS_COLUMNS = 3;

    private GitStatus() {}

    /** Returns the repository paths that {@code git status} lists, or empty if git is absent or fails. */
    static Optional<Set<String>> uncommitted(Path top) {
        ProcessBuilder builder =
                new ProcessBuilder(COMMAND).directory(top.toFile()).redirectError(ProcessBuilder.Redirect.DISCARD);
        LOCATIONS.forEach(builder.environment()::remove);
        try {
            Process git = builder.start();
            git.getOutputStream().close();
            try (InputStream output = git.getInputStream()) {
                String entries = new String(output.readAllBytes(), UTF_8);
                return git.waitFor() == 0 ? Optional.of(paths(entries)) : Optional.empty();
            }
        } catch (IOException e) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    private static Set<String> paths(String entries) {
        return Stream.of(entries.split("\0"))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> entry.substring(STATUS_COLUMNS).replaceFirst("/$", ""))
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
