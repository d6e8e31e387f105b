package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.ScopeKind;
import java.util.Arrays;
import java.util.Locale;

/**
 * All that the recorder knows of Quarkus. The test classes of a Quarkus application share one scope. It holds the build
 * and the start of the application, and all that those classes do, since its beans are created and cached on first use.
 */
final class QuarkusInterceptors {
    private static final String JUNIT = "io.quarkus.test.junit.";
    private static final String SCOPE = ScopeKind.QUARKUS.scope("");

    private final TraceWriter trace;
    private final Scopes scopes;

    QuarkusInterceptors(TraceWriter trace, Scopes scopes) {
        this.trace = trace;
        this.scopes = scopes;
    }

    void register(JdkInstrumenter jdk) {
        // Quarkus also works before any class runs. From 3.22 it builds the application as its first test class is
        // loaded.
        whileNoClassRuns(
                jdk,
                JUNIT + "classloading.FacadeClassLoader io.quarkus.bootstrap.classloading.QuarkusClassLoader",
                "loadClass");
        whileNoClassRuns(jdk, "io.quarkus.test.common.PathTestHelper", "getTestClassesLocation");
        jdk.before(JUNIT + "QuarkusTestExtension", "beforeAll ensureStarted", call -> {
                    scopes.use(SCOPE);
                    trace.openWhileClassesRun(SCOPE);
                })
                .optional();
        jdk.before("io.smallrye.config.EnvConfigSource", "getValue", call -> noteVariablesOf(String.valueOf(call[1])))
                .optional();
    }

    private void whileNoClassRuns(JdkInstrumenter jdk, String types, String methods) {
        scopes.aroundWithoutUse(jdk, types, methods, call -> trace.running().isEmpty() ? SCOPE : Scopes.NONE);
    }

    /**
     * Notes the variables that can set a property. SmallRye Config tries three spellings of the name, in a copy of the
     * environment that the recorder cannot watch.
     */
    private void noteVariablesOf(String property) {
        String plain = property.replaceAll("[^A-Za-z0-9]", "_");
        for (String name : Arrays.asList(property, plain, plain.toUpperCase(Locale.ROOT))) {
            trace.note(EventKind.VARIABLE, name);
        }
    }
}
