package dev.scope.internal.footprint.recording;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.bytecode.Member;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Works out the usage of one test class: what it was seen to do, and all that it may not have had to do because earlier
 * classes in its JVM had done it.
 */
final class UsageAttribution {
    private static final Pattern SUITE = Pattern.compile(
            "org/junit/(platform/suite/.*|runners/(Suite|AllTests).*|experimental/categories/Categories.*)|junit/framework/TestSuite");

    private final CodeIndex code;
    private final JvmHistory history;

    private final CallGraph calls;
    private final Set<String> inspectedTypes = new HashSet<>();
    private final Set<Member> own = new HashSet<>();
    private final ClassUsage usage = new ClassUsage(new HashSet<>(), new HashSet<>(), new HashSet<>(), new HashSet<>());
    private final Deque<String> newlyUsed = new ArrayDeque<>();
    private SharingLevel sharing = SharingLevel.NONE;
    private SharingLevel attributed = SharingLevel.NONE;
    private boolean isSuite;

    UsageAttribution(String testClass, CodeIndex code, JvmHistory history) {
        this.code = code;
        this.history = history;

        this.calls = new CallGraph(code, history);
        usage.classes().add(testClass);
        addInspectedType(testClass);
    }

    /**
     * Adds a type that the test framework inspects when it discovers the test class, with its supertypes, member
     * classes and annotations. The framework discovers all classes at once, so the class's own spans do not show this.
     */
    private void addInspectedType(String type) {
        if (!code.has(type)) {
            isSuite |= SUITE.matcher(type).matches();
            raiseSharing(SharingLevel.of(new Member(type, "")));
        } else if (inspectedTypes.add(type)) {
            reflect(type);
            Stream.of(
                            code.hierarchy(type),
                            code.of(type).memberClasses(),
                            code.of(type).annotations())
                    .flatMap(Collection::stream)
                    .forEach(this::addInspectedType);
            isSuite |= code.of(type).code().keySet().stream().anyMatch(key -> key.startsWith("suite()"));
        }
    }

    private void raiseSharing(SharingLevel level) {
        sharing = sharing.includes(level) ? sharing : level;
    }

    void add(TraceSpan span) {
        span.ran().stream().flatMap(code::declared).forEach(this::addOwnMethod);
        span.events().forEach(this::addEvent);
    }

    /**
     * Adds what the JVM did outside all test classes. The discovery and instantiation of other test classes is left
     * out, unless this class is a suite.
     */
    void add(ActivityOutsideTests outsideTests) {
        for (TraceSpan span : isSuite ? List.of(outsideTests.whole()) : outsideTests.partsFor(inspectedTypes)) {
            add(span);
            span.ran().forEach(method -> reflect(method.owner()));
            // The inspected types may have called a helper in another test class.
            span.ran().stream()
                    .filter(method -> inspectedTypes.contains(method.owner()))
                    .flatMap(code::declared)
                    .forEach(calls::reach);
        }
        if (isSuite) {
            history.inspectedTestClasses().forEach(this::reflect);
        }
    }

    private void addOwnMethod(Member method) {
        if (own.add(method)) {
            attribute(method);
            raiseSharing(code.readsState(method) ? SharingLevel.STATE : SharingLevel.NONE);
        }
    }

    private void addEvent(TraceEvent event) {
        switch (event.kind()) {
            case REFLECT -> reflect(event.subject());
            case CLASS, USE -> use(event.subject());
            case SHARED -> raiseSharing(SharingLevel.STATE);
            case INVOKE -> use(Member.parse(event.subject()).owner());
            default -> usage.events().add(event);
        }
    }

    private void attribute(Member method) {
        if (usage.methods().add(method)) {
            use(method.owner());
            raiseSharing(code.sharing(method));
            code.references(method).stream()
                    .map(reference -> reference.target().owner())
                    .filter(code::has)
                    .forEach(this::use);
        }
    }

    private void use(String type) {
        if (usage.classes().add(type)) {
            newlyUsed.add(type);
        }
    }

    private void reflect(String type) {
        if (code.has(type) && usage.reflected().add(type)) {
            use(type);
            use(type.substring(0, type.lastIndexOf('/') + 1) + "package-info");
            for (String owner : code.hierarchy(type)) {
                code.of(owner).annotations().forEach(this::reflect);
                code.of(owner).signatures().stream().filter(code::has).forEach(this::use);
            }
        }
    }

    /**
     * Returns whether the class could gain tests while its declarations stay the same: as a suite, or through its
     * parameters.
     */
    boolean mayGainTests() {
        return isSuite
                || inspectedTypes.stream()
                        .anyMatch(type -> code.of(type).annotations().stream()
                                .anyMatch(name ->
                                        name.matches("org/junit/runner/RunWith|org/testng/annotations/Factory")));
    }

    SharingLevel sharing() {
        return sharing;
    }

    ClassUsage complete() {
        follow();
        while (attributed != sharing) {
            attributed = attributed == SharingLevel.NONE ? SharingLevel.STATE : sharing;
            if (attributed == SharingLevel.STATE) {
                attributeCachedState();
            } else {
                attributeReflection();
            }
            follow();
        }
        Stream.concat(calls.reached().stream().flatMap(history::eventsOf), history.cachedFor(sharing))
                .forEach(this::addEvent);
        return usage;
    }

    private void follow() {
        do {
            while (!newlyUsed.isEmpty()) {
                initialise(newlyUsed.remove());
            }
            calls.follow(this::attribute);
        } while (!newlyUsed.isEmpty());
    }

    /**
     * Attributes a used class's static initialiser and an enum's {@code values()} to the test class. Only the first
     * user in a JVM runs the initialiser, or has the JDK fetch the constants.
     */
    private void initialise(String type) {
        code.hierarchy(type).stream()
                .flatMap(owner ->
                        Stream.of(new Member(owner, Member.INITIALISER), new Member(owner, "values()[L" + owner + ";")))
                .filter(method -> !own.contains(method))
                .forEach(calls::reach);
        if (attributed.includes(SharingLevel.STATE) && history.reflected().contains(type)) {
            reflect(type);
        }
    }

    private void attributeCachedState() {
        newlyUsed.addAll(usage.classes());
        Set<String> made =
                own.stream().filter(Member::isConstructor).map(Member::owner).collect(toSet());
        for (Member method : own) {
            calls.reach(method);
            if (history.readsFieldSetElsewhere(method)) {
                calls.reachUnrun(method);
            }
            if (code.isInstanceMethod(method) && made.add(method.owner())) {
                history.ranIn(method.owner()).stream()
                        .filter(Member::isConstructor)
                        .forEach(calls::reach);
            }
        }
    }

    private void attributeReflection() {
        history.lookedUpClasses().forEach(this::use);
        history.reflected().forEach(this::reflect);
        history.ranByName().forEach(calls::reach);
    }
}
