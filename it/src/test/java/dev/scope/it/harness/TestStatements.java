package dev.scope.it.harness;

import java.util.List;
import java.util.function.BooleanSupplier;

/** Statements that make a generated test go wrong, and helpers that watch the build in which it runs. */
public final class TestStatements {
    public static final String ALPHABETICAL = "<runOrder>alphabetical</runOrder>";
    public static final String HALT = "Runtime.getRuntime().halt(3);";
    public static final String FAIL = "if (true) throw new AssertionError(\"planted <failure>\");";
    public static final String SLEEP = "Thread.sleep(600_000);";

    /** Starts a child, notes the ids of both processes beside the project, and blocks. It needs Java 9. */
    public static final String HANG_WITH_CHILD =
            "Process child = new ProcessBuilder(\"sleep\", \"600\").inheritIO().start();"
                    + "java.nio.file.Files.write(java.nio.file.Paths.get(\"../pids\"), java.util.List.of(\"\" + child.pid(), \"\" + ProcessHandle.current().pid()),"
                    + " java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);" + SLEEP;

    private TestStatements() {}

    /** Wraps statements so that they run only the first time that their class reaches them, in any JVM. */
    public static String once(String statements) {
        return "if (new java.io.File(\"../once-%s\").createNewFile()) { " + statements + " }";
    }

    /** Returns a statement that blocks until the file exists, for at most two minutes. */
    public static String waitFor(String file) {
        return "for (int i = 0; i < 6000 && !new java.io.File(\"" + file + "\").exists(); i++) Thread.sleep(20);";
    }

    /**
     * Returns the processes that {@link #HANG_WITH_CHILD} noted and that still run. A process that has ended but was
     * not reaped has no command, and is left out.
     */
    public static List<ProcessHandle> survivors(Project project) {
        return project.read("../pids")
                .lines()
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                .filter(process -> process.info().command().isPresent())
                .toList();
    }

    /** Waits for something that a running build does. */
    public static void await(Command build, BooleanSupplier happened) throws InterruptedException {
        while (!happened.getAsBoolean() && build.process().isAlive()) {
            Thread.sleep(20);
        }
    }
}
