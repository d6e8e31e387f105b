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
 * Notes what follows when a static initialiser looks up a system property. It runs once, for whichever class comes first. So
 * the JDK's look-ups count for every class, and a library counts whole if the tests set that property: in another order it
 * may find another value, and load other parts.
 */
final class InitialiserLookUps {
    /** A stack is costly to take, so only a property's first look-up is examined, and so many after it is first set. */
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
