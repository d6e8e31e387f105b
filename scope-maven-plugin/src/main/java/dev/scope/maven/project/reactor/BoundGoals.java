package dev.scope.maven.project.reactor;

import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.selection.plan.Goal;
import dev.scope.internal.selection.plan.GoalRole;
import dev.scope.internal.selection.plan.KnownGoals;
import dev.scope.internal.selection.plan.Phases;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.InvalidPluginDescriptorException;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.PluginDescriptorParsingException;
import org.apache.maven.plugin.PluginResolutionException;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.configuration.PlexusConfiguration;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Lists the goals that a module's effective POM binds to the phases of a build. */
final class BoundGoals {
    private final MavenSession session;
    private final MavenPluginManager plugins;
    private final ModuleIndex index;
    private final String lastPhase;
    private final Map<String, PluginDescriptor> descriptors = new HashMap<>();

    /**
     * One goal of one execution.
     *
     * @param mojo empty for a plugin that cannot be loaded before the build
     */
    record BoundGoal(
            Goal goal, GoalRole role, String phase, List<ConfiguredValue> settings, Optional<MojoDescriptor> mojo) {}

    BoundGoals(MavenSession session, MavenPluginManager plugins, ModuleIndex index, String lastPhase) {
        this.session = session;
        this.plugins = plugins;
        this.index = index;
        this.lastPhase = lastPhase;
    }

    List<BoundGoal> of(MavenProject project, Policy policy) {
        List<BoundGoal> all = new ArrayList<>();
        for (Plugin plugin : project.getBuildPlugins()) {
            for (PluginExecution execution : plugin.getExecutions()) {
                if (execution.getPhase() == null || isReached(execution.getPhase())) {
                    execution.getGoals().stream()
                            .map(name -> bound(project, plugin, execution, name, policy))
                            .filter(bound -> isReached(bound.phase()))
                            .forEach(all::add);
                }
            }
        }
        return all;
    }

    private BoundGoal bound(
            MavenProject project, Plugin plugin, PluginExecution execution, String name, Policy policy) {
        Optional<PluginDescriptor> descriptor = descriptorOf(plugin, project);
        Optional<MojoDescriptor> mojo = descriptor.map(loaded -> loaded.getMojo(name));
        String prefix = descriptor
                .map(PluginDescriptor::getGoalPrefix)
                .orElseGet(() -> PluginDescriptor.getGoalPrefixFromArtifactId(plugin.getArtifactId()));
        Goal goal = new Goal(prefix + ":" + name, execution.getId());
        String phase = Optional.ofNullable(execution.getPhase())
                .orElseGet(() ->
                        mojo.map(known -> String.valueOf(known.getPhase())).orElse("validate"));
        List<ConfiguredValue> settings = ConfiguredValue.allOf(plugin, execution);
        mojo.ifPresent(known -> settings.addAll(givenByProperties(known, project, plugin)));
        return new BoundGoal(
                goal,
                mojo.isPresent() ? KnownGoals.roleOf(goal, plugin.getKey(), policy) : GoalRole.UNKNOWN,
                Phases.plain(phase),
                settings,
                mojo);
    }

    /** Returns the values of the parameters that a property sets, such as {@code checkstyle.config.location}. */
    private List<ConfiguredValue> givenByProperties(MojoDescriptor mojo, MavenProject project, Plugin plugin) {
        List<ConfiguredValue> settings = new ArrayList<>();
        for (PlexusConfiguration parameter : mojo.getMojoConfiguration().getChildren()) {
            String expression = parameter.getValue("");
            if (expression.startsWith("${") && expression.endsWith("}")) {
                String name = expression.substring(2, expression.length() - 1);
                Optional.ofNullable(session.getUserProperties()
                                .getProperty(name, project.getProperties().getProperty(name)))
                        .ifPresent(value -> settings.add(new ConfiguredValue(
                                plugin.getArtifactId(),
                                List.of(),
                                parameter.getName(),
                                value.strip(),
                                new Xpp3Dom("properties"))));
            }
        }
        return settings;
    }

    private boolean isReached(String phase) {
        return Phases.isReached(phase, lastPhase);
    }

    /**
     * Returns the descriptor of a plugin, or empty if it has no version or the reactor builds it. For such a module,
     * Maven would load an old copy from the local repository, and keep it.
     */
    private Optional<PluginDescriptor> descriptorOf(Plugin plugin, MavenProject project) {
        if (plugin.getVersion() == null
                || index.named(plugin.getGroupId(), plugin.getArtifactId())
                        .findAny()
                        .isPresent()) {
            return Optional.empty();
        }
        return Optional.of(descriptors.computeIfAbsent(plugin.getId(), id -> {
            try {
                return plugins.getPluginDescriptor(
                        plugin, project.getRemotePluginRepositories(), session.getRepositorySession());
            } catch (PluginResolutionException
                    | PluginDescriptorParsingException
                    | InvalidPluginDescriptorException e) {
                throw new IllegalStateException("Maven cannot load " + id, e);
            }
        }));
    }
}
