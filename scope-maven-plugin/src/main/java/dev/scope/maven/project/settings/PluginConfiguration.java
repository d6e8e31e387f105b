package dev.scope.maven.project.settings;

import java.util.HashMap;
import java.util.Map;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Reads Scope's settings from the plugin's configuration in the top POM. For a goal that configuration overrides
 * properties, so it must for the extension too, or the two would disagree.
 */
final class PluginConfiguration {
    private PluginConfiguration() {}

    /**
     * Returns the configured values by property name, as a goal would see them: an unknown expression alone is no
     * value, and one amid other text stays as typed.
     */
    static Map<String, String> properties(MavenSession session, MavenProject top) throws UsageException {
        Map<String, String> properties = new HashMap<>();
        Plugin plugin = top.getPlugin(ScopeJar.PLUGIN_KEY);
        if (plugin == null || !(plugin.getConfiguration() instanceof Xpp3Dom parameters)) {
            return properties;
        }
        MavenSession inTop = session.clone();
        inTop.setCurrentProject(top);
        var evaluator = new PluginParameterExpressionEvaluator(inTop, new MojoExecution(plugin, "", ""));
        for (Property property : Property.values()) {
            Xpp3Dom parameter = parameters.getChild(property.parameter());
            try {
                Object value = parameter == null ? null : evaluator.evaluate(parameter.getValue());
                if (value != null) {
                    properties.put(property.key(), value.toString());
                }
            } catch (ExpressionEvaluationException e) {
                throw new UsageException(
                        "Maven cannot evaluate Scope's <" + property.parameter() + ">: " + e.getMessage());
            }
        }
        return properties;
    }
}
