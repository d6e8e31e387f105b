package dev.scope.it.fault;

import java.util.List;
import java.util.stream.Stream;

/** Brings real bugs back: it reverts the main code of a commit that fixed one, and keeps the commit's tests. */
record RevertedFixes(TrackedText files) {
    private static final String MAIN = "(.*/)?src/main/.*";
    private static final String PATCH = ".git/fault.patch";

    /** A fix is a commit whose message speaks of a bug, and which changes both main code and tests. */
    Stream<Fault> all() {
        String log = files.git(
                        "log",
                        "-500",
                        "--min-parents=1",
                        "--max-parents=1",
                        "-i",
                        "-E",
                        "--grep=fix|bug|regression|correct|prevent|avoid",
                        "--no-renames",
                        "--name-only",
                        "--format=%x00%h %s")
                .output();
        return Stream.of(log.split("\0"))
                .map(commit -> commit.lines().toList())
                .filter(lines -> lines.stream().skip(1).anyMatch(path -> path.contains("src/test/")))
                .flatMap(this::revert);
    }

    private Stream<Fault> revert(List<String> lines) {
        String commit = lines.get(0).split(" ")[0];
        return lines.stream()
                .skip(1)
                .filter(path -> path.matches(MAIN))
                .limit(1)
                .map(path -> new Fault(Fault.Kind.REVERTED_FIX, path, "revert " + lines.get(0), () -> apply(commit)));
    }

    /** Changes nothing, and returns false, if later commits have rewritten the fix. */
    private boolean apply(String commit) {
        files.git("diff", "--binary", "--output=" + PATCH, commit, commit + "^", "--", ":(glob)**/src/main/**");
        return files.git("apply", "-C1", PATCH).exitCode() == 0;
    }
}
