package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.ScopeKind;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** Opens the scopes of JUnit: the discovery and preparation of one class, and the computing of a value for a store. */
final class JUnitInterceptors {
    private static final String JUPITER = "org.junit.jupiter.engine.descriptor.";
    private static final String STORE = "org.junit.jupiter.engine.execution.NamespaceAwareStore";

    private final TraceWriter trace;
    private final Scopes scopes;

    JUnitInterceptors(TraceWriter trace, Scopes scopes) {
        this.trace = trace;
        this.scopes = scopes;
    }

    void register(JdkInstrumenter jdk) {
        scopes.aroundWithoutUse(
                jdk, "org.junit.runners.model.RunnerBuilder", "safeRunnerForClass", call -> discovery(call[1]));
        scopes.aroundWithoutUse(jdk, "org.junit.platform.suite.engine.SuiteTestDescriptor", "discover", call -> {
            Field suite = call[0].getClass().getDeclaredField("suiteClass");
            suite.setAccessible(true);
            return discovery(suite.get(call[0]));
        });
        scopes.aroundWithoutUse(
                jdk,
                JUPITER + "ClassBasedTestDescriptor " + JUPITER + "JupiterTestDescriptor",
                "prepare shouldBeSkipped",
                call -> preparation(call[0]));
        scopes.around(jdk, STORE, "getOrComputeIfAbsent computeIfAbsent", call -> store(call[1]));
        jdk.before(STORE, "get remove", call -> scopes.use(store(call[1]))).optional();
    }

    /**
     * Returns the scope in which a class is discovered. A suite's members, and the classes that a running test
     * discovers, get none: that work counts for the suite or the test.
     */
    private String discovery(@Nullable Object type) {
        String name = type == null ? "" : ((Class<?>) type).getName();
        boolean forAnother = trace.isOpen(ScopeKind.DISCOVERY)
                || (!trace.running().isEmpty() && !trace.running().contains(name));
        return forAnother ? Scopes.NONE : ScopeKind.DISCOVERY.scope(name);
    }

    /**
     * Returns the scope in which a class is prepared. Jupiter creates a class's extensions and evaluates its conditions
     * before it reports that the class has started.
     */
    private static String preparation(Object descriptor) throws ReflectiveOperationException {
        for (Class<?> type = descriptor.getClass(); type != null; type = type.getSuperclass()) {
            if (type.getName().equals(JUPITER + "ClassBasedTestDescriptor")) {
                Method getter = type.getMethod("getTestClass");
                getter.setAccessible(true);
                return ScopeKind.DISCOVERY.scope(((Class<?>) getter.invoke(descriptor)).getName());
            }
        }
        return Scopes.NONE;
    }

    /**
     * Returns the scope of a key in a store. No method of the key is called, as it may be the project's code, so all
     * keys of one unknown type share a scope.
     */
    private static String store(@Nullable Object key) {
        Object plain = key == null || key instanceof String || key instanceof Class ? key : key.getClass();
        return ScopeKind.STORE.scope(plain instanceof Class ? ((Class<?>) plain).getName() : String.valueOf(plain));
    }
}
