package dev.scope.it.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.maven.surefire.lab.ProviderRunner;

/** A test JVM with Scope's agent, which runs the tests of one experiment after another. */
final class SharedFork implements AutoCloseable {
    private static final int TIMEOUT_MINUTES = 2;

    private final Path folder;
    private final Process process;
    private final BufferedReader replies;
    private final Map<Path, Long> bytesCopied = new HashMap<>();
    private String lastOutput = "";

    /**
     * Starts the JVM.
     *
     * @param folder where the agent writes its ledger and its trace
     * @param options the JVM's class path and other options
     */
    SharedFork(Path root, Path agent, Path folder, List<String> options, Map<String, String> variables)
            throws IOException {
        this.folder = Files.createDirectories(folder);
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-ea",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx128m",
                "-javaagent:" + agent + "=" + folder));
        command.addAll(options);
        command.addAll(List.of(
                ProviderRunner.class.getName(), folder.resolve("reports").toString()));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true);
        builder.environment().keySet().retainAll(Set.of("PATH", "SystemRoot"));
        builder.environment().putAll(variables);
        process = builder.start();
        replies = process.inputReader(UTF_8);
    }

    /**
     * Runs the classes, and copies what the agent wrote meanwhile to a folder, as if a JVM had run only those.
     *
     * @return what the JVM printed
     */
    String run(TestFramework framework, List<String> classes, Path results) throws IOException {
        CompletableFuture<Void> answered = new CompletableFuture<>();
        answered.orTimeout(TIMEOUT_MINUTES, TimeUnit.MINUTES).exceptionally(late -> {
            process.destroyForcibly();
            return null;
        });
        try {
            process.getOutputStream()
                    .write((framework.providerClass() + " " + String.join(" ", classes) + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            throw new IOException(
                    "The JVM has ended: " + lastOutput + replies.lines().collect(joining("\n")), e);
        }
        lastOutput = replies.lines()
                .takeWhile(line -> !line.equals(ProviderRunner.DONE))
                .collect(joining("\n"));
        answered.complete(null);
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                try (InputStream in = Files.newInputStream(file)) {
                    in.skipNBytes(bytesCopied.getOrDefault(file, 0L));
                    bytesCopied.merge(file, Files.copy(in, results.resolve(file.getFileName())), Long::sum);
                }
            }
        }
        return lastOutput;
    }

    /** Lets the JVM end by itself, so that its agents write what they hold. */
    void finish() throws IOException {
        process.getOutputStream().close();
        process.onExit().orTimeout(TIMEOUT_MINUTES, TimeUnit.MINUTES).join();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
