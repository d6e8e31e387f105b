package dev.scope.agent.recorder;

import dev.scope.agent.boot.Probes;
import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.ScopeKind;
import java.io.File;
import org.jspecify.annotations.Nullable;

/** Notes the look-ups and listings of environment variables and system properties. */
final class EnvironmentInterceptors {
    /**
     * These are the maps behind {@link System#getenv()} and {@link ProcessBuilder#environment}, on Unix and on Windows.
     */
    private static final String ENVIRONMENTS =
            "java.lang.ProcessEnvironment$StringEnvironment java.lang.ProcessEnvironment";

    private static final String DECRYPTION = "org.springframework.cloud.bootstrap.encrypt.AbstractEnvironmentDecrypt";
    private static final String CIPHER_SEARCH = DECRYPTION + ".merge";

    private static final String OLD_REPORTER = "org.apache.maven.surefire.booter.ForkingRunListener";
    private static final String RUNTIME_BEAN = "sun.management.RuntimeImpl";

    private final RecorderConfig config;
    private final TraceWriter trace;
    private final InitialiserLookUps initialisers;
    private final ThreadLocal<Boolean> isCopying = new ThreadLocal<>();
    private final ThreadLocal<Boolean> mayBeDecrypting = new ThreadLocal<>();

    EnvironmentInterceptors(RecorderConfig config, TraceWriter trace) {
        this.config = config;
        this.trace = trace;
        this.initialisers = new InitialiserLookUps(trace);
    }

    void register(JdkInstrumenter jdk) {
        Probes.watch(System.getenv(), System.getProperties());
        jdk.after("java.lang.System", "setProperties", call -> Probes.watch(System.getenv(), System.getProperties()));
        boolean windows = File.separatorChar != '/';
        jdk.before(ENVIRONMENTS, windows ? "getenv get containsKey" : "get containsKey", call -> lookUp(call[1]));
        // On Windows, a copy of the environment is a HashMap, most of whose methods cannot be watched.
        jdk.before(
                ENVIRONMENTS,
                "entrySet keySet values containsValue" + (windows ? " environment" : ""),
                call -> listVariables());
        // The JDK's map keeps its views, and Spring Boot a copy of the map.
        String unmodifiable = "java.util.Collections$UnmodifiableMap";
        jdk.onWatchedMap(unmodifiable, "entrySet keySet values forEach toString", call -> listVariables());
        jdk.onWatchedMap(unmodifiable, "getOrDefault", call -> lookUp(call[1]));
        jdk.before(
                        "org.springframework.boot.context.properties.source.SpringIterableConfigurationPropertySource",
                        "getSystemEnvironmentProperty",
                        call -> lookUp(call[2]))
                .optional();
        registerProperties(jdk);
    }

    private void registerProperties(JdkInstrumenter jdk) {
        String properties = "java.util.Properties java.util.Hashtable";
        jdk.onWatchedMap(properties, "getProperty get getOrDefault containsKey", call -> lookUpProperty(call[1]));
        // These return the old value. Surefire sets every property before any of the project's code runs.
        jdk.onWatchedMap(
                properties, "put putIfAbsent remove replace merge compute computeIfAbsent computeIfPresent", call -> {
                    if (Probes.anyStarted()) {
                        lookUpProperty(call[1]);
                    }
                    if (call[1] instanceof String
                            && (Probes.anyStarted() || !trace.running().isEmpty())) {
                        initialisers.set((String) call[1]);
                    }
                });
        jdk.before(RUNTIME_BEAN, "getSystemProperties", call -> trace.noteWithCallers(EventKind.PROPERTIES, ""))
                .optional();
        // Surefire copies them for each set of tests, which is too often to take a stack for each property.
        jdk.around(
                        RUNTIME_BEAN + " " + OLD_REPORTER,
                        "getSystemProperties sendProps",
                        call -> isCopying.set(true),
                        call -> isCopying.remove())
                .optional();
        jdk.before(DECRYPTION, "merge", call -> mayBeDecrypting.set(true)).optional();
        jdk.after(DECRYPTION, "decrypt", call -> mayBeDecrypting.remove()).optional();
        jdk.before("java.lang.System", "getProperties", call -> {
            CallStack stack = trace.callersOf(EventKind.PROPERTIES, "");
            if (stack != null && !stack.isCalledByJdk()) {
                trace.note(EventKind.PROPERTIES, "", stack);
            }
        });
    }

    /**
     * Notes the look-up of a system property. The runtime bean, Spring Cloud and an old Surefire look up every property
     * only to copy or search them all, so their look-ups are left out.
     */
    private void lookUpProperty(@Nullable Object key) {
        if (!(key instanceof String) || isCopying.get() != null) {
            return;
        }
        // A library opens the jars that it finds there, which shows. The project's code may judge by their names.
        if (key.equals("java.class.path")
                && config.isProjectClass(trace.callStack().nearestNonJdkClass())) {
            trace.note(EventKind.LIBRARY_READ, "");
        }
        if (mayBeDecrypting.get() == null || !trace.callStack().isInside(CIPHER_SEARCH)) {
            trace.note(EventKind.PROPERTY, (String) key);
            initialisers.lookedUp((String) key);
        }
    }

    /**
     * Notes a listing of the environment variables. The stack is always taken, as the caller decides which of the
     * variables count.
     */
    private void listVariables() {
        trace.note(EventKind.VARIABLES, "", trace.callStack());
    }

    /**
     * Notes the look-up of an environment variable. Spring Cloud looks at every variable but uses only the encrypted
     * ones, so only those are noted for its search.
     */
    private void lookUp(@Nullable Object key) {
        if (!(key instanceof String)) {
            return;
        }
        String variable = (String) key;
        // Spring tries thousands of names as it starts, which is too many to ask who may keep each answer.
        CallStack stack = trace.isOpen(ScopeKind.SPRING_CONTEXT) && System.getenv(variable) == null
                ? CallStack.UNKNOWN
                : trace.callersOf(EventKind.VARIABLE, variable);
        if (stack != null
                && (!stack.isInside(CIPHER_SEARCH)
                        || String.valueOf(System.getenv(variable)).startsWith("{cipher}"))) {
            trace.note(EventKind.VARIABLE, variable, stack);
        }
    }
}
