package dev.scope.maven;

import dev.scope.internal.project.reactor.Reactor;
import dev.scope.maven.project.reactor.MavenReactor;
import dev.scope.maven.project.settings.Property;
import dev.scope.maven.project.settings.Settings;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that works from the policy. */
public abstract class PolicyMojo extends ScopeMojo {
    /** A policy file to use instead of .mvn/scope.xml. */
    @Parameter(property = "scope.policy")
    private @Nullable String policy;

    PolicyMojo(MavenSession session) {
        super(session);
    }

    @Override
    Settings configure(Settings settings) {
        return settings.with(Property.POLICY, policy);
    }

    Reactor reactor(Settings settings) {
        return new MavenReactor(session, settings.root()).read();
    }
}
