package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Notes the system properties that static initialisers look up. An initialiser runs once, during whichever test class
 * first needs it. So a look-up by the JDK counts for every test class. If the tests set a property that a library's
 * initialiser looks up, the whole library counts as used: in another order of tests, it could find another value and
 * load other classes.
 */
final class InitialiserLookUps {
    /**
     * The number of look-ups whose stack is taken after a property is first set. Before that, only its first look-up is
     * examined, as a stack is costly to take.
     */
    private static final int MOST_STACKS = 32;

    private static final int MOST_PROPERTIES = 10_000;

    private final TraceWriter trace;
    private final Map<String, Property> properties = new ConcurrentHashMap<>();

    private static final class Property {
        final AtomicInteger stacksLeft = new AtomicInteger(1);
        final AtomicBoolean isSet = new AtomicBoolean();
        final Set<String> initialisers = ConcurrentHashMap.newKeySet(1);
    }

    InitialiserLookUps(TraceWriter trace) {
        this.trace = trace;
    }

    void lookedUp(String key) {
        Property property = propertyFor(key);
        if (property != null && property.stacksLeft.get() > 0) {
            property.stacksLeft.decrementAndGet();
            Optional<String> initialiser = trace.callStack().nearestInitialiser();
            if (initialiser.filter(CallStack::isOfTheJdk).isPresent()) {
                trace.noteForAllClasses(EventKind.PROPERTY, key);
            }
            initialiser.ifPresent(property.initialisers::add);
            noteIfSet(property);
        }
    }

    void set(String key) {
        Property property = propertyFor(key);
        if (property != null && !property.isSet.getAndSet(true)) {
            property.stacksLeft.set(MOST_STACKS);
            noteIfSet(property);
        }
    }

    private @Nullable Property propertyFor(String key) {
        Property known = properties.get(key);
        return known != null || properties.size() > MOST_PROPERTIES
                ? known
                : properties.computeIfAbsent(key, first -> new Property());
    }

    private void noteIfSet(Property property) {
        if (property.isSet.get()) {
            property.initialisers.forEach(
                    type -> trace.note(EventKind.LIBRARY_BY_ORDER, type.replace('.', '/') + ".class"));
        }
    }
}
