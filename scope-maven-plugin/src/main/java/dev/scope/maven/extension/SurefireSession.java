package dev.scope.maven.extension;

import dev.scope.maven.execution.surefire.TestMojo;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.plugin.MojoExecution;

/** Remembers across executions what Surefire and Failsafe would remember if they ran without Scope. */
final class SurefireSession {
    private final Set<MojoExecution> silenced = ConcurrentHashMap.newKeySet();
    private final Set<Path> summaryFiles = new HashSet<>();
    private final Map<String, Set<String>> configurationsByModule = new HashMap<>();
    private final Map<String, String> unfinishedByModule = new HashMap<>();

    /** Notes a configuration by its checksum, and returns false if the module has run it before. */
    synchronized boolean addConfiguration(String module, String checksum) {
        return configurationsByModule
                .computeIfAbsent(module, first -> new HashSet<>())
                .add(checksum);
    }

    /** Notes a Failsafe summary, and returns false if an earlier execution of this build has used it. */
    synchronized boolean addSummaryFile(Path file) {
        return summaryFiles.add(file);
    }

    /** Makes the module's failsafe:verify fail, whatever {@code testFailureIgnore} says. */
    synchronized void failAtVerify(String module, String why) {
        unfinishedByModule.putIfAbsent(module, why);
    }

    /** Returns why the module's failsafe:verify must fail, if it must. */
    synchronized Optional<String> whyUnfinished(String module) {
        return Optional.ofNullable(unfinishedByModule.get(module));
    }

    /** Makes the mojo that Maven is about to run do nothing. */
    void silence(MojoExecutionEvent event) {
        new TestMojo(event.getMojo()).silence();
        silenced.add(event.getExecution());
    }

    /** Undoes {@link #silence} once Maven has run the mojo. */
    void restore(MojoExecutionEvent event) {
        if (silenced.remove(event.getExecution())) {
            new TestMojo(event.getMojo()).restore();
        }
    }
}
