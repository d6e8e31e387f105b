package dev.scope.internal.trace;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.bytecode.Member;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Adds to what one test class was seen to do all that the classes before it may have spared it. */
final class Charges {
    private static final Pattern SUITE = Pattern.compile(
            "org/junit/(platform/suite/.*|runners/(Suite|AllTests).*|experimental/categories/Categories.*)|junit/framework/TestSuite");

    private final Code code;
    private final Past past;

    private final Calls calls;
    private final Set<String> family = new HashSet<>();
    private final Set<Member> own = new HashSet<>();
    private final Usage usage = new Usage(new HashSet<>(), new HashSet<>(), new HashSet<>(), new HashSet<>());
    private final Deque<String> newlyUsed = new ArrayDeque<>();
    private Sharing sharing = Sharing.NONE;
    private Sharing charged = Sharing.NONE;
    private boolean isSuite;

    Charges(String testClass, Code code, Past past) {
        this.code = code;
        this.past = past;

        this.calls = new Calls(code, past);
        usage.classes().add(testClass);
        adopt(testClass);
    }

    /** The family is what a test framework inspects when it finds the class, which it does for all classes at once. */
    private void adopt(String type) {
        if (!code.has(type)) {
            isSuite |= SUITE.matcher(type).matches();
            raise(Sharing.of(new Member(type, "")));
        } else if (family.add(type)) {
            reflect(type);
            Stream.of(
                            code.hierarchy(type),
                            code.of(type).memberClasses(),
                            code.of(type).annotations())
                    .flatMap(Collection::stream)
                    .forEach(this::adopt);
            isSuite |= code.of(type).code().keySet().stream().anyMatch(key -> key.startsWith("suite()"));
        }
    }

    private void raise(Sharing level) {
        sharing = sharing.includes(level) ? sharing : level;
    }

    void add(Span span) {
        span.ran().stream().flatMap(code::declared).forEach(this::ran);
        span.events().forEach(this::saw);
    }

    /** What happened outside all classes counts for each, but for the finding and making of the others. */
    void add(Interlude interlude) {
        for (Span span : isSuite ? List.of(interlude.whole()) : interlude.partsFor(family)) {
            add(span);
            span.ran().forEach(method -> reflect(method.owner()));
            // They may have called a helper in another test class.
            span.ran().stream()
                    .filter(method -> family.contains(method.owner()))
                    .flatMap(code::declared)
                    .forEach(calls::reach);
        }
        if (isSuite) {
            past.tests().forEach(this::reflect);
        }
    }

    private void ran(Member method) {
        if (own.add(method)) {
            charge(method);
            raise(code.readsState(method) ? Sharing.STATE : Sharing.NONE);
        }
    }

    private void saw(Event event) {
        switch (event.kind()) {
            case REFLECT -> reflect(event.subject());
            case CLASS, USE -> use(event.subject());
            case SHARED -> raise(Sharing.STATE);
            case INVOKE -> use(Member.parse(event.subject()).owner());
            default -> usage.events().add(event);
        }
    }

    private void charge(Member method) {
        if (usage.methods().add(method)) {
            use(method.owner());
            raise(code.sharing(method));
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

    /** Whether it could have tests although it declares the same: as a suite, or by its parameters. */
    boolean mayGainTests() {
        return isSuite
                || family.stream()
                        .anyMatch(type -> code.of(type).annotations().stream()
                                .anyMatch(name ->
                                        name.matches("org/junit/runner/RunWith|org/testng/annotations/Factory")));
    }

    Sharing sharing() {
        return sharing;
    }

    Usage settle() {
        follow();
        while (charged != sharing) {
            charged = charged == Sharing.NONE ? Sharing.STATE : sharing;
            if (charged == Sharing.STATE) {
                chargeState();
            } else {
                chargeReflection();
            }
            follow();
        }
        Stream.concat(calls.reached().stream().flatMap(past::eventsOf), past.cachedFor(sharing))
                .forEach(this::saw);
        return usage;
    }

    private void follow() {
        do {
            while (!newlyUsed.isEmpty()) {
                initialise(newlyUsed.remove());
            }
            calls.follow(this::charge);
        } while (!newlyUsed.isEmpty());
    }

    /** Only the first user of a class runs its initialiser, or has the JDK fetch an enum's constants. */
    private void initialise(String type) {
        code.hierarchy(type).stream()
                .flatMap(owner ->
                        Stream.of(new Member(owner, Member.INITIALISER), new Member(owner, "values()[L" + owner + ";")))
                .filter(method -> !own.contains(method))
                .forEach(calls::reach);
        if (charged.includes(Sharing.STATE) && past.reflected().contains(type)) {
            reflect(type);
        }
    }

    private void chargeState() {
        newlyUsed.addAll(usage.classes());
        Set<String> made =
                own.stream().filter(Member::isConstructor).map(Member::owner).collect(toSet());
        for (Member method : own) {
            calls.reach(method);
            if (past.preempted(method)) {
                calls.reachUnrun(method);
            }
            if (code.isInstanceMethod(method) && made.add(method.owner())) {
                past.ranIn(method.owner()).stream()
                        .filter(Member::isConstructor)
                        .forEach(calls::reach);
            }
        }
    }

    private void chargeReflection() {
        past.named().forEach(this::use);
        past.reflected().forEach(this::reflect);
        past.ranByName().forEach(calls::reach);
    }
}
