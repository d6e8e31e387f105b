package dev.scope.internal.footprint;

import static java.util.Comparator.comparing;

import dev.scope.internal.footprint.Subject.Kind;
import dev.scope.internal.footprint.recording.ClassUsage;
import dev.scope.internal.footprint.recording.TraceEvent;
import dev.scope.internal.support.protocol.EventKind;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Creates footprints from what test classes used, after the tests of an execution have run. */
final class FootprintFactory {
    private static final String SUREFIRE = "org.apache.maven.surefire.";

    /** Matches the libraries that start a process only to attach to their own JVM, or to see whether Maven is alive. */
    private static final Pattern HARMLESS_PROCESS_STARTERS =
            Pattern.compile("net\\.bytebuddy\\.agent\\..*|org\\.apache\\.maven\\.surefire\\..*");

    /**
     * Matches the native libraries that only transform the bytes they are given, and Netty's transports, whose connections
     * the recorder sees. Any other may read files or reach servers unseen.
     */
    private static final Pattern HARMLESS_NATIVE_LIBRARIES = Pattern.compile(
            ".*(netty_transport_native_(epoll|kqueue)|netty_tcnative|netty_resolver_dns|conscrypt|snappyjava|zstd-jni|lz4-java|brotli|jansi).*");

    /**
     * Spring's package. Spring and Log4j list all environment variables, but use only their own and those that the
     * application names.
     */
    private static final String SPRING = "org.springframework.";

    private static final String LOG4J = "org.apache.logging.log4j.";
    private static final String LEFTOVER = "read a file that another test class had written";

    private final CurrentInputs inputs;
    private final FileFacts files;
    private final Map<Subject, Fact> facts = new HashMap<>();
    private final Map<TraceEvent, Optional<Fact>> factsByEvent = new HashMap<>();
    private final Map<TraceEvent, Optional<String>> openingsByEvent = new HashMap<>();

    /** Throws if the tests may have run other classes than those that the inputs describe. */
    FootprintFactory(CurrentInputs inputs, RecordingStart start) throws IOException {
        this.inputs = inputs;
        this.files = new FileFacts(inputs, start);
    }

    Footprint create(ClassUsage usage) {
        Stream<Fact> ofCode = Stream.of(
                        inputs.settings(),
                        usage.events().stream().anyMatch(FootprintFactory::listsProperties)
                                ? inputs.properties()
                                : Stream.<Subject>empty(),
                        usage.methods().stream().map(method -> new Subject(Kind.METHOD, method.toString())),
                        usage.classes().stream().map(type -> new Subject(Kind.SHAPE, type)),
                        usage.reflected().stream().map(type -> new Subject(Kind.MEMBERS, type)))
                .flatMap(subjects -> subjects)
                .map(this::fact);
        Stream<Fact> ofEvents =
                usage.events().stream().flatMap(event -> factsByEvent.computeIfAbsent(event, this::factOf).stream());
        return new Footprint(
                Stream.of(ofCode, ofEvents, files.ofOutput(usage.events()))
                        .flatMap(some -> some)
                        .distinct()
                        .sorted(comparing(Fact::subject))
                        .toList(),
                usage.events().stream()
                        .flatMap(event -> openingsByEvent.computeIfAbsent(event, this::whyOpen).stream())
                        .sorted()
                        .findFirst()
                        .orElse(""));
    }

    private Fact fact(Subject subject) {
        return facts.computeIfAbsent(subject, subject.type().isPresent() ? files::ofClass : inputs::fact);
    }

    private Optional<Fact> fact(Kind kind, String name) {
        return Optional.of(fact(new Subject(kind, name)));
    }

    private Optional<String> whyOpen(TraceEvent event) {
        return Optional.ofNullable(
                switch (event.kind()) {
                    case PROCESS ->
                        HARMLESS_PROCESS_STARTERS
                                        .matcher(event.nearestNonJdkClass())
                                        .matches()
                                ? null
                                : "started a process";
                    case CONNECT -> "connected to a server outside its JVM";
                    case NATIVE ->
                        HARMLESS_NATIVE_LIBRARIES.matcher(event.subject()).matches() ? null : "loaded native code";
                    case LEFTOVER -> LEFTOVER;
                    case UNTRACED -> event.subject();
                    default -> files.readsAForeignTemporaryFile(event) ? LEFTOVER : null;
                });
    }

    /** Returns whether the event lists all system properties. Surefire's listing for its reports does not count. */
    private static boolean listsProperties(TraceEvent event) {
        return event.kind() == EventKind.PROPERTIES
                && !event.nearestNonJdkClass().startsWith(SUREFIRE);
    }

    private Optional<Fact> factOf(TraceEvent event) {
        return switch (event.kind()) {
            case READ, STAT, LIST, MISS, NAMES, JAR -> files.ofPath(event);
            case RESOURCE -> files.ofResource(event, event.subject());
            case VARIABLE ->
                event.nearestNonJdkClass().equals(LOG4J + "util.EnvironmentPropertySource")
                        ? fact(Kind.VARIABLES, ownVariables(event))
                        : fact(Kind.VARIABLE, keyOf(event));
            case VARIABLES -> fact(Kind.VARIABLES, ownVariables(event));
            case PROPERTY ->
                ExecutionConfiguration.isGlobal(event.subject()) ? Optional.empty() : fact(Kind.PROPERTY, keyOf(event));
            case PROPERTIES -> listsProperties(event) ? fact(Kind.PROPERTIES, "") : Optional.empty();
            default -> Optional.empty();
        };
    }

    private static String ownVariables(TraceEvent event) {
        return event.nearestNonJdkClass().startsWith(SPRING)
                ? "(SPRING|SERVER|LOGGING|MANAGEMENT)_.*"
                : event.nearestNonJdkClass().startsWith(LOG4J) ? "(?i)LOG4J.*" : ".*";
    }

    /**
     * Returns the name that was looked up, cut at its first colon. Spring also looks up a placeholder together with its
     * default value, which may be a secret.
     */
    private static String keyOf(TraceEvent event) {
        return event.subject().replaceFirst("(?s):.*", "");
    }
}
