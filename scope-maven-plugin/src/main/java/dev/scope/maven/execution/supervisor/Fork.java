package dev.scope.maven.execution.supervisor;

import dev.scope.internal.execution.ForkLedger;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A test JVM that this Maven started. */
record Fork(ProcessHandle process) {
    private static final int DUMP_SECONDS = 15;

    /** The system states when a process started, and when a file was written, to about a second. */
    private static final long CLOCK_SLACK_MILLIS = 2000;

    /**
     * Returns the fork that writes a ledger, or empty once the fork has ended. An unrelated process that took over its
     * id is never returned.
     */
    static Optional<Fork> of(ForkLedger ledger) {
        return ProcessHandle.of(ledger.pid())
                .filter(process -> descendsFromMaven(process) || namesFolder(process, ledger.folder()))
                .map(Fork::new);
    }

    /**
     * Returns the processes that a fork left behind. One that started after the ledger's last line has only taken over
     * such an id.
     */
    static Stream<ProcessHandle> orphansOf(ForkLedger ledger) {
        return ledger.orphans().stream()
                .flatMap(pid -> ProcessHandle.of(pid).stream())
                .filter(process -> process.info()
                        .startInstant()
                        .filter(start -> start.toEpochMilli() <= ledger.lastWritten() + CLOCK_SLACK_MILLIS)
                        .isPresent());
    }

    /**
     * Returns whether the process's command line names the attempt's folder. This identifies a fork after Surefire has
     * ended the shell between it and Maven.
     */
    private static boolean namesFolder(ProcessHandle process, Path folder) {
        return process.info().commandLine().orElse("").contains(folder.toString());
    }

    private static boolean descendsFromMaven(ProcessHandle process) {
        return process.parent()
                .filter(parent -> parent.equals(ProcessHandle.current()) || descendsFromMaven(parent))
                .isPresent();
    }

    /**
     * Writes a thread dump to the file. Returns false if the JVM is too frozen to answer, or Maven's Java has no jcmd.
     */
    boolean dumpThreads(Path file) throws InterruptedException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        try {
            Process dump = new ProcessBuilder(jcmd, Long.toString(process.pid()), "Thread.print", "-l")
                    .redirectOutput(file.toFile())
                    .redirectError(Redirect.DISCARD)
                    .start();
            try {
                return dump.waitFor(DUMP_SECONDS, TimeUnit.SECONDS) && dump.exitValue() == 0;
            } finally {
                dump.destroyForcibly();
            }
        } catch (IOException e) {
            return false;
        }
    }

    /**
     * Returns the JVM and its descendants, in the order to end them. The JVM comes first, because a test that saw its
     * child die would record a failure of its own.
     */
    List<ProcessHandle> withDescendants() {
        return Stream.concat(Stream.of(process), process.descendants()).toList();
    }

    void kill() {
        withDescendants().forEach(ProcessHandle::destroyForcibly);
    }
}
