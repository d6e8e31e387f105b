package dev.scope.internal.footprint.coverage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.SessionInfo;
import org.jacoco.core.runtime.AgentOptions;
import org.jacoco.core.tools.ExecFileLoader;

/**
 * The file to which JaCoCo's agent writes the data of an execution.
 *
 * @param appends whether the agent adds to the file. Otherwise each JVM starts it anew
 */
public record JacocoFile(Path path, boolean appends) {
    /** JaCoCo's report lists this among its sessions. */
    private static final String SESSION = "carried over by Scope";

    private static final Pattern AGENT = Pattern.compile("-javaagent:[^=]*jacoco[^=/\\\\]*\\.jar(?:=(.*))?");

    /** Returns the file that one option of a JVM names, unless the option is not JaCoCo's, or has it write no file. */
    public static Optional<JacocoFile> namedBy(String option, Path workingFolder) {
        Matcher agent = AGENT.matcher(option.replace("${surefire.forkNumber}", "1"));
        try {
            return Optional.of(agent)
                    .filter(Matcher::matches)
                    .map(found -> new AgentOptions(found.group(1)))
                    .filter(options -> options.getOutput() == AgentOptions.OutputMode.file && options.getDumpOnExit())
                    .map(options -> new JacocoFile(
                            workingFolder.resolve(options.getDestfile()).normalize(), options.getAppend()));
        } catch (IllegalArgumentException unknownOption) {
            return Optional.empty();
        }
    }

    public Collection<ProbeHits> read() throws IOException {
        return load(Files.exists(path) ? List.of(path) : List.of()).getExecutionDataStore().getContents().stream()
                .map(data -> ProbeHits.of(data.getName(), data.getId(), data.getProbes()))
                .toList();
    }

    /**
     * Writes carried data as one more JVM would.
     *
     * @param ranTests whether a JVM of this execution has written the file
     */
    public void add(List<ProbeHits> carried, boolean ranTests) throws IOException {
        ExecFileLoader data = new ExecFileLoader();
        long now = System.currentTimeMillis();
        data.getSessionInfoStore().visitSessionInfo(new SessionInfo(SESSION, now, now));
        carried.forEach(
                hits -> data.getExecutionDataStore().put(new ExecutionData(hits.id(), hits.type(), hits.asArray())));
        data.save(path.toFile(), appends || ranTests);
    }

    /** Writes the data of several files to one, in place of what it held. */
    public static void join(List<Path> files, Path joined) throws IOException {
        load(files).save(joined.toFile(), false);
    }

    private static ExecFileLoader load(List<Path> files) throws IOException {
        ExecFileLoader loader = new ExecFileLoader();
        for (Path file : files) {
            loader.load(file.toFile());
        }
        return loader;
    }
}
