package dev.scope.maven.extension;

import dev.scope.maven.selection.PendingInspection;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.SessionData;
import org.jspecify.annotations.Nullable;

/** Scope's state, kept in the session because mvnd and IDEs reuse the JVM. */
final class SessionState {
    private static final String KEY = "dev.scope.session";

    private volatile @Nullable PendingInspection earlyInspection;
    private volatile @Nullable Supplier<ScopedBuild> build;
    private volatile boolean prunes;
    private volatile boolean isCoreExtension;

    private SessionState() {}

    /**
     * Returns the session's state, or empty if Scope is loaded twice and the other copy came first. That copy's state
     * has a type from another class loader.
     */
    static Optional<SessionState> of(MavenSession session) {
        SessionData data = session.getRepositorySession().getData();
        if (data.get(KEY) == null) {
            data.set(KEY, null, new SessionState());
        }
        return data.get(KEY) instanceof SessionState state ? Optional.of(state) : Optional.empty();
    }

    /** Returns the build, which starts when it is first asked for, or empty if Scope has no part in the session. */
    static Optional<ScopedBuild> build(MavenSession session) {
        return of(session).map(state -> state.build).map(Supplier::get);
    }

    Optional<PendingInspection> earlyInspection() {
        return Optional.ofNullable(earlyInspection);
    }

    void startedEarly(PendingInspection inspection) {
        earlyInspection = inspection;
    }

    /**
     * Returns the build if it is pruned. Any other build does not start here, so that git can work while plugins load.
     */
    static Optional<ScopedBuild> prunedBuild(MavenSession session) {
        return of(session).filter(state -> state.prunes).flatMap(state -> build(session));
    }

    boolean isCoreExtension() {
        return isCoreExtension;
    }

    void startedAsCoreExtension() {
        isCoreExtension = true;
    }

    void begin(Supplier<ScopedBuild> scopedBuild, boolean pruned) {
        prunes = pruned;
        build = scopedBuild;
    }
}
