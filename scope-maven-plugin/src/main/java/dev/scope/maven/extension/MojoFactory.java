package dev.scope.maven.extension;

import dev.scope.internal.execution.AttemptPlan;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.dependency.TestDependencies;
import dev.scope.maven.execution.supervisor.MojoSource;
import dev.scope.maven.execution.surefire.TestMojo;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.Mojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.PluginConfigurationException;
import org.apache.maven.plugin.PluginContainerException;

/**
 * Configures a copy of an execution's mojo for each attempt. The first copy is made at once, to prove that the mojo can
 * be narrowed.
 */
final class MojoFactory implements MojoSource {
    private final MavenPluginManager plugins;
    private final MojoExecutionEvent event;
    private final ExecutionDecision decision;
    private final List<String> scanned;
    private final List<String> classes;
    private final boolean reordered;
    private Optional<TestMojo> first;

    /**
     * Creates the factory, and its first copy of the mojo.
     *
     * @param scanned the classes that Surefire's own scan finds, which include abstract ones
     * @param classes the selected classes, in the order to run them
     * @param reordered whether that order differs from Surefire's own
     */
    MojoFactory(
            MavenPluginManager plugins,
            MojoExecutionEvent event,
            ExecutionDecision decision,
            List<String> scanned,
            List<String> classes,
            boolean reordered)
            throws MojoExecutionException {
        this.plugins = plugins;
        this.event = event;
        this.decision = decision;
        this.scanned = scanned;
        this.classes = decision.execution().indivisible().isPresent() ? List.of() : classes;
        this.reordered = reordered;
        this.first = Optional.of(copy(AttemptPlan.first(this.classes)));
    }

    /** Returns the classes to run, in order, or an empty list if a suite decides what runs. */
    List<String> classes() {
        return classes;
    }

    TestDependencies dependencies() {
        return decision.execution().dependencies();
    }

    @Override
    public TestMojo configure(AttemptPlan plan) throws MojoExecutionException {
        Optional<TestMojo> ready = first;
        first = Optional.empty();
        return ready.isPresent() ? ready.get() : copy(plan);
    }

    private TestMojo copy(AttemptPlan plan) throws MojoExecutionException {
        TestMojo mojo;
        try {
            mojo = new TestMojo(plugins.getConfiguredMojo(Mojo.class, event.getSession(), event.getExecution()));
        } catch (PluginConfigurationException | PluginContainerException e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
        Set<String> running = Set.copyOf(scanned);
        if (!decision.whole() || plan.purpose() != AttemptPlan.Purpose.FIRST) {
            // A later attempt needs the prerequisites of its classes again, as it has a fresh JVM.
            running = dependencies().withNeeded(plan.classes(), classes);
            mojo.narrow(scanned, running);
        }
        if (reordered && plan.classes().size() > 1) {
            mojo.order(Stream.concat(classes.stream(), scanned.stream())
                    .distinct()
                    .filter(running::contains)
                    .toList());
        }
        return mojo;
    }
}
