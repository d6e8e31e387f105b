package dev.scope.maven.project.reactor;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * One value in a plugin's configuration: an element's text or an attribute.
 *
 * @param goals the goals of the execution that the value belongs to; empty for the plugin as a whole
 * @param holder the element that holds the value, beside others such as includes or a group id
 */
record ConfiguredValue(String plugin, List<String> goals, String name, String value, Xpp3Dom holder) {
    static List<ConfiguredValue> allOf(MavenProject project) {
        List<ConfiguredValue> settings = new ArrayList<>();
        for (Plugin plugin : project.getBuildPlugins()) {
            if (plugin.getConfiguration() instanceof Xpp3Dom configuration) {
                collect(plugin.getArtifactId(), List.of(), configuration, settings);
            }
            for (PluginExecution execution : plugin.getExecutions()) {
                settings.addAll(allOf(plugin, execution));
            }
        }
        return settings;
    }

    /** Returns the values of one execution, which in an effective POM include those of its plugin. */
    static List<ConfiguredValue> allOf(Plugin plugin, PluginExecution execution) {
        List<ConfiguredValue> settings = new ArrayList<>();
        if (execution.getConfiguration() instanceof Xpp3Dom configuration) {
            collect(plugin.getArtifactId(), execution.getGoals(), configuration, settings);
        }
        return settings;
    }

    private static void collect(String plugin, List<String> goals, Xpp3Dom element, List<ConfiguredValue> settings) {
        for (String attribute : element.getAttributeNames()) {
            if (!attribute.startsWith("combine.")) {
                settings.add(new ConfiguredValue(plugin, goals, attribute, element.getAttribute(attribute), element));
            }
        }
        for (Xpp3Dom child : element.getChildren()) {
            String name = child.getName().toLowerCase(Locale.ROOT);
            if (name.endsWith("exclude") || name.endsWith("excludes")) {
                continue;
            }
            if (child.getValue() != null && !child.getValue().isBlank()) {
                settings.add(new ConfiguredValue(
                        plugin, goals, child.getName(), child.getValue().strip(), element));
            }
            collect(plugin, goals, child, settings);
        }
    }

    /** Returns the text of the named element beside this value, or the empty string if there is none. */
    String sibling(String siblingName) {
        Xpp3Dom sibling = holder.getChild(siblingName);
        return sibling == null
                ? ""
                : Objects.requireNonNullElse(sibling.getValue(), "").strip();
    }

    /** Returns the include patterns, in Maven's style or in Ant's, that restrict a folder that this value names. */
    List<String> includes() {
        Stream<String> maven = Stream.of(holder.getChildren("includes"))
                .flatMap(includes -> Stream.of(includes.getChildren()))
                .map(Xpp3Dom::getValue);
        Stream<String> ant = Stream.concat(
                Stream.of(holder.getChildren("include")).map(include -> include.getAttribute("name")),
                Stream.ofNullable(holder.getAttribute("includes")));
        return Stream.concat(maven, ant)
                .filter(Objects::nonNull)
                .flatMap(patterns -> Stream.of(patterns.strip().split("\\s*,\\s*")))
                .toList();
    }
}
