package dev.scope.internal.footprint;

import dev.scope.internal.footprint.Subject.Kind;
import dev.scope.internal.footprint.recording.QuarkusAccesses;
import dev.scope.internal.footprint.recording.TraceEvent;
import dev.scope.internal.support.protocol.EventKind;
import java.util.Map;
import java.util.Optional;

/**
 * Says which environment variables an event depends on. Some frameworks list all, but use only their own and those that
 * they look up.
 */
final class VariableUse {
    private static final String LOG4J = "org.apache.logging.log4j.";
    private static final Map<String, String> OWN_VARIABLES = Map.of(
            "org.springframework.",
            "(SPRING|SERVER|LOGGING|MANAGEMENT)_.*",
            LOG4J,
            "(?i)LOG4J.*",
            "io.smallrye.config.",
            QuarkusAccesses.OWN_VARIABLES,
            "io.quarkus.",
            QuarkusAccesses.OWN_VARIABLES);

    private VariableUse() {}

    static Optional<Subject> subjectOf(TraceEvent event) {
        String caller = event.nearestNonJdkClass();
        if (QuarkusAccesses.repeatsMaven(event)) {
            return Optional.empty();
        } else if (event.kind() == EventKind.VARIABLES || caller.equals(LOG4J + "util.EnvironmentPropertySource")) {
            return Optional.of(new Subject(
                    Kind.VARIABLES,
                    OWN_VARIABLES.entrySet().stream()
                            .filter(framework -> caller.startsWith(framework.getKey()))
                            .map(Map.Entry::getValue)
                            .findFirst()
                            .orElse(".*")));
        }
        return Optional.of(new Subject(Kind.VARIABLE, keyOf(event)));
    }

    /**
     * Returns the name of the variable or property that was looked up, cut at its first colon. Spring also looks up a
     * placeholder together with its default value, which may be a secret.
     */
    static String keyOf(TraceEvent event) {
        return event.subject().replaceFirst("(?s):.*", "");
    }
}
