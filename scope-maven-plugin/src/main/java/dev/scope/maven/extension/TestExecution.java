package dev.scope.maven.extension;

import dev.scope.internal.change.Fallback;
import dev.scope.internal.selection.Execution;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.text.Words;
import dev.scope.internal.view.Escape;
import dev.scope.maven.surefire.FailsafeSummary;
import dev.scope.maven.surefire.TestMojo;
import dev.scope.maven.surefire.UnsupportedSurefireException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.Mojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.PluginConfigurationException;
import org.apache.maven.plugin.PluginContainerException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One execution of Surefire or Failsafe. Scope narrows a freshly configured copy and runs that in its place, so the
 * original stays untouched, ready to run whole, until the copy has proved exact.
 */
final class TestExecution {
    private static final Logger LOG = LoggerFactory.getLogger(TestExecution.class);

    private final ScopedBuild build;
    private final MojoExecutionEvent event;
    private final MavenPluginManager plugins;
    private final TestMojo original;
    private final String name;

    TestExecution(ScopedBuild build, MojoExecutionEvent event, MavenPluginManager plugins) {
        this.build = build;
        this.event = event;
        this.plugins = plugins;
        this.original = new TestMojo(event.getMojo());
        MojoExecution mojo = event.getExecution();
        this.name = mojo.getMojoDescriptor().getPluginDescriptor().getGoalPrefix() + "-"
                + mojo.getExecutionId().replaceAll("[^\\p{L}\\p{N}._-]", "_");
    }

    void takeOver() throws MojoExecutionException {
        Optional<Execution> execution = inspect();
        if (execution.isEmpty()) {
            return;
        }
        ExecutionDecision decision = build.decide(execution.get());
        Optional<TestMojo> narrowed = Optional.empty();
        try {
            narrowed = prepare(decision);
        } catch (UnsupportedSurefireException | IOException e) {
            decision = build.widen(execution.get(), Fallback.unavailable(cannotNarrow(e), ""));
        }
        announce(decision);
        if (narrowed.isPresent()) {
            narrowed.get().execute();
        }
    }

    /** Empty if there is nothing for Scope to decide. */
    private Optional<Execution> inspect() {
        String module = build.idOf(event.getProject());
        try {
            return original.isSkipped()
                    ? Optional.empty()
                    : Optional.of(new Execution(
                            module,
                            name,
                            original.scan(),
                            build.survey().modules().resolvedLinks(event.getProject()),
                            original.indivisible()));
        } catch (UnsupportedSurefireException e) {
            build.warn(name + " of " + module + " ran untouched and is not counted here: " + cannotNarrow(e));
            return Optional.empty();
        }
    }

    /** Silences the original unless it runs whole, and returns the copy to run, if any class is left. */
    private Optional<TestMojo> prepare(ExecutionDecision decision) throws IOException, MojoExecutionException {
        Optional<Path> unwritten = original.summaryFile().filter(build::claimSummary);
        if (decision.whole()) {
            return Optional.empty();
        }
        Optional<TestMojo> narrowed = Optional.empty();
        if (!decision.selected().isEmpty()) {
            narrowed = Optional.of(copy());
            narrowed.get().narrow(decision.execution().candidates(), decision.selected());
        }
        if (unwritten.isPresent()) {
            FailsafeSummary.writeEmpty(unwritten.get());
        }
        original.silence();
        return narrowed;
    }

    private TestMojo copy() throws MojoExecutionException {
        try {
            return new TestMojo(plugins.getConfiguredMojo(Mojo.class, event.getSession(), event.getExecution()));
        } catch (PluginConfigurationException | PluginContainerException e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
    }

    private void announce(ExecutionDecision decision) {
        build.record(decision);
        if (decision.verdicts().isEmpty() && decision.whole()) {
            return;
        }
        if (build.survey().impact().fallback().isEmpty()) {
            LOG.info(
                    "Scope selected {} of {}",
                    decision.selected().size(),
                    Words.count(decision.verdicts().size(), "test class"));
        }
        String list = decision.selected().stream().map(test -> test + "\n").collect(Collectors.joining());
        try {
            Publisher.folderOf(event.getProject()).write(name + ".txt", list);
        } catch (IOException e) {
            LOG.warn("Scope could not write the list of classes: {}", Escape.console(e.toString()));
        }
    }

    private String cannotNarrow(Exception problem) {
        LOG.debug("Scope cannot narrow this execution", problem);
        MojoExecution mojo = event.getExecution();
        return "Scope cannot narrow " + mojo.getArtifactId() + " " + mojo.getVersion() + " (" + problem.getMessage()
                + ")";
    }
}
