package dev.scope.agent;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An object of a test framework, read through its public methods. Null and an empty Optional count as absent. */
final class ReflectiveObject {
    private static final ClassValue<Map<String, Method>> GETTERS = new ClassValue<Map<String, Method>>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    private final @Nullable Object value;

    ReflectiveObject(@Nullable Object value) {
        this.value = value instanceof Optional ? ((Optional<?>) value).orElse(null) : value;
    }

    Object value() {
        return Objects.requireNonNull(value);
    }

    boolean isPresent() {
        return value != null;
    }

    boolean isA(String simpleName) {
        return value != null && value.getClass().getSimpleName().equals(simpleName);
    }

    /** Calls a method without arguments, and returns its result. If this object is absent, so is the result. */
    ReflectiveObject get(String name) {
        if (value == null) {
            return this;
        }
        Method getter = GETTERS.get(value.getClass()).computeIfAbsent(name, this::method);
        return invoke(getter);
    }

    ReflectiveObject get(String name, ReflectiveObject argument) {
        return invoke(method(name, argument.value().getClass()), argument.value());
    }

    /** Returns the elements of this collection or array. */
    List<ReflectiveObject> elements() {
        Collection<?> all = value instanceof Object[] ? Arrays.asList((Object[]) value) : (Collection<?>) value();
        return all.stream().map(ReflectiveObject::new).collect(Collectors.toList());
    }

    /** Returns the object as text, or the empty string if it is absent. */
    String text() {
        return value == null ? "" : value.toString();
    }

    Optional<Throwable> throwable() {
        return Optional.ofNullable((Throwable) value);
    }

    private Method method(String name, Class<?>... parameters) {
        try {
            Method method = value().getClass().getMethod(name, parameters);
            method.setAccessible(true);
            return method;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    private ReflectiveObject invoke(Method method, Object... arguments) {
        try {
            return new ReflectiveObject(method.invoke(value, arguments));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
