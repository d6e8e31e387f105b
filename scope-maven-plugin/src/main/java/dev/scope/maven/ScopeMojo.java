package dev.scope.maven;

import dev.scope.internal.support.text.Escape;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;

/** The base class of Scope's goals, which reads the settings and turns exceptions into Maven's. */
public abstract class ScopeMojo extends AbstractMojo {
    final MavenSession session;

    ScopeMojo(MavenSession session) {
        this.session = session;
    }

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        try {
            run(configure(Settings.of(session)));
        } catch (UsageException e) {
            throw new MojoFailureException(e.getMessage());
        } catch (IOException | UncheckedIOException e) {
            throw new MojoExecutionException(Escape.console(e.toString()), e);
        }
    }

    /** Overlays the goal's parameters, which a POM can also set in the plugin's configuration. */
    abstract Settings configure(Settings settings);

    abstract void run(Settings settings)
            throws UsageException, IOException, MojoExecutionException, MojoFailureException;
}
