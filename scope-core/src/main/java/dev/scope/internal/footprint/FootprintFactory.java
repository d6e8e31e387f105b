package dev.scope.internal.footprint;

import static java.util.Comparator.comparing;

import dev.scope.internal.footprint.Subject.Kind;
import dev.scope.internal.footprint.bytecode.AnonymousNames;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.recording.ClassUsage;
import dev.scope.internal.footprint.recording.QuarkusAccesses;
import dev.scope.internal.footprint.recording.Sharing;
import dev.scope.internal.footprint.recording.TraceEvent;
import dev.scope.internal.support.protocol.EventKind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Creates footprints from what test classes used, after the tests of an execution have run. */
final class FootprintFactory {

    /** Matches the libraries that start a process only to attach to their own JVM, or to see whether Maven is alive. */
    private static final Pattern HARMLESS_PROCESS_STARTERS =
            Pattern.compile("net\\.bytebuddy\\.agent\\..*|org\\.apache\\.maven\\.surefire\\..*");

    /**
     * Matches the native libraries that only transform the bytes they are given, and Netty's transports, whose
     * connections the recorder sees. Any other may read files or reach servers unseen.
     */
    private static final Pattern HARMLESS_NATIVE_LIBRARIES = Pattern.compile(
            ".*(netty_transport_native_(epoll|kqueue)|netty_tcnative|netty_resolver_dns|conscrypt|snappyjava|zstd-jni"
                    + "|lz4-java|brotli|jansi).*");

    private static final String LEFTOVER = "read a file that another test class had written";

    private final CurrentInputs inputs;
    private final FileFacts files;
    private final LibraryFacts libraries;
    private final Map<Member, Fact> factsByMember = new HashMap<>();
    private final Map<Subject, Fact> facts = new HashMap<>();
    private final Map<TraceEvent, List<Fact>> factsByEvent = new HashMap<>();
    private final Map<TraceEvent, Optional<String>> openReasonsByEvent = new HashMap<>();

    /**
     * Prepares to make footprints. Throws if a class or a jar changed while the tests ran, as it is then unknown which
     * version they used.
     */
    FootprintFactory(CurrentInputs inputs, RecordingStart start) throws IOException {
        this.inputs = inputs;
        this.files = new FileFacts(inputs, start);
        this.libraries = new LibraryFacts(inputs);
    }

    Footprint create(ClassUsage usage) {
        Map<Fact, Sharing> all = new HashMap<>();
        BiConsumer<Fact, Sharing> add = (fact, sharing) -> all.merge(fact, sharing, Sharing::orOwn);
        Stream.concat(
                        inputs.settings().map(this::fact),
                        files.ofOutput(usage.events().keySet()))
                .forEach(fact -> add.accept(fact, Sharing.NONE));
        usage.methods().forEach((method, sharing) -> add.accept(factOf(Kind.METHOD, method), sharing));
        usage.fields().forEach((field, sharing) -> add.accept(factOf(Kind.FIELD, field), sharing));
        usage.events()
                .forEach((event, sharing) -> factsByEvent
                        .computeIfAbsent(event, first -> factsOf(event).toList())
                        .forEach(fact -> add.accept(fact, sharing)));
        Map<Sharing, List<Fact>> bySharing =
                new TreeMap<>(comparing(Sharing::what).thenComparing(Sharing::with));
        all.keySet().stream()
                .sorted(comparing(Fact::subject))
                .forEach(fact -> bySharing
                        .computeIfAbsent(all.get(fact), first -> new ArrayList<>())
                        .add(fact));
        List<Fact> own = Objects.requireNonNull(bySharing.remove(Sharing.NONE));
        return new Footprint(own, bySharing, libraries.of(usage.ofLibraries()), whyOpen(usage), Footprint.VERSION);
    }

    private Fact factOf(Kind kind, Member member) {
        return factsByMember.computeIfAbsent(
                member,
                first -> fact(new Subject(kind, inputs.names().stable(member).toString())));
    }

    private Fact fact(Subject subject) {
        return facts.computeIfAbsent(subject, subject.type().isPresent() ? files::ofClass : inputs::fact);
    }

    private Stream<Fact> fact(Kind kind, String name) {
        return Stream.of(fact(new Subject(kind, name)));
    }

    /**
     * Returns what makes a footprint open, or the empty string. What the class did itself is preferred to what it
     * shares with others.
     */
    private String whyOpen(ClassUsage usage) {
        return usage.events().entrySet().stream()
                .flatMap(
                        one -> openReasonsByEvent
                                .computeIfAbsent(one.getKey(), this::whyOpen)
                                .map(what -> Map.entry(one.getValue(), what))
                                .stream())
                .min(comparing((Map.Entry<Sharing, String> one) -> one.getKey().what())
                        .thenComparing(Map.Entry::getValue))
                .map(one -> one.getKey().attribute(one.getValue()))
                .orElse("");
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
                    case CONNECT ->
                        QuarkusAccesses.repeatsMaven(event) ? null : "connected to a server outside its JVM";
                    case NATIVE ->
                        HARMLESS_NATIVE_LIBRARIES.matcher(event.subject()).matches() ? null : "loaded native code";
                    case LEFTOVER -> LEFTOVER;
                    case UNTRACED -> event.subject();
                    default -> files.readsAForeignTemporaryFile(event) ? LEFTOVER : null;
                });
    }

    /** Returns whether the event lists all system properties. Surefire's listing for its reports does not count. */
    private static boolean listsProperties(TraceEvent event) {
        return event.kind() == EventKind.PROPERTIES && !FileFacts.isBySurefire(event);
    }

    private Stream<Fact> factsOf(TraceEvent event) {
        return switch (event.kind()) {
            case LOAD, USE, FIELDS, REFLECT_VISIBLE, REFLECT, CLASS_NAME -> ofClass(event);
            case READ, STAT, LIST, MISS, NAMES, JAR -> files.ofPath(event);
            case RESOURCE -> files.ofResource(event, event.subject());
            case VARIABLE, VARIABLES -> VariableUse.subjectOf(event).map(this::fact).stream();
            case PROPERTY ->
                ExecutionConfiguration.isGlobal(event.subject())
                        ? Stream.empty()
                        : fact(Kind.PROPERTY, VariableUse.keyOf(event));
            case PROPERTIES ->
                listsProperties(event)
                        ? Stream.concat(inputs.properties().map(this::fact), fact(Kind.PROPERTIES, ""))
                        : Stream.empty();
            default -> Stream.empty();
        };
    }

    private Stream<Fact> ofClass(TraceEvent event) {
        String type = inputs.names().stable(event.subject());
        return switch (event.kind()) {
            case FIELDS -> fact(Kind.FIELDS, type);
            case REFLECT_VISIBLE -> fact(Kind.VISIBLE_MEMBERS, type);
            case REFLECT -> fact(Kind.MEMBERS, type);
            case CLASS_NAME -> AnonymousNames.isStable(type) ? fact(Kind.CLASS_NAME, type) : Stream.empty();
            case USE -> fact(Kind.SHAPE, type);
            default -> fact(Kind.HEADER, type);
        };
    }
}
