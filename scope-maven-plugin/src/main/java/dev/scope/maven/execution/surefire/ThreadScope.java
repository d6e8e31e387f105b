package dev.scope.maven.execution.surefire;

import java.lang.reflect.Method;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.execution.scope.internal.MojoExecutionScope;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.project.MavenProject;

/**
 * Tells Maven's container which execution a thread of Scope's is running. Maven does that for its own threads, and
 * Maven 4 cannot find a toolchain without it.
 */
public record ThreadScope(MojoExecutionScope scope, MavenSession session) {
    /** Starts an execution on the current thread. The caller must {@link #exit} even if this fails. */
    public void enter(MavenProject project, MojoExecution execution) throws MojoExecutionException {
        scope.enter();
        scope.seed(MavenProject.class, project);
        scope.seed(MojoExecution.class, execution);
        Optional<Method> ofMaven4 = Stream.of(MavenSession.class.getMethods())
                .filter(method -> method.getName().equals("getSession"))
                .findFirst();
        try {
            if (ofMaven4.isPresent()) {
                Object newSession = ofMaven4.get().invoke(session);
                Method newProject = newSession.getClass().getMethod("getProject", MavenProject.class);
                seed(newProject.getReturnType(), newProject.invoke(newSession, project));
            }
        } catch (ReflectiveOperationException e) {
            throw new MojoExecutionException("This release of Maven cannot run tests side by side: " + e, e);
        }
    }

    public void exit() throws MojoExecutionException {
        scope.exit();
    }

    private <T> void seed(Class<T> type, Object value) {
        scope.seed(type, type.cast(value));
    }
}
