package dev.scope.maven;

import dev.scope.maven.project.settings.Property;
import dev.scope.maven.project.settings.Settings;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that compares the checkout with a base. */
public abstract class ComparingMojo extends PolicyMojo {
    /** The base: any git revision, a branch followed by three dots for the merge base with it, or auto in CI. */
    @Parameter(property = "scope.changedSince")
    private @Nullable String changedSince;

    /** Count uncommitted changes into the change set, instead of running everything. */
    @Parameter(property = "scope.uncommitted")
    private @Nullable String uncommitted;

    ComparingMojo(MavenSession session) {
        super(session);
    }

    @Override
    Settings configure(Settings settings) {
        return super.configure(settings)
                .with(Property.CHANGED_SINCE, changedSince)
                .with(Property.UNCOMMITTED, uncommitted);
    }
}
