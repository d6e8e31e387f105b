package dev.scope.maven.execution.surefire;

import static java.util.stream.Collectors.groupingBy;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives access to the private members of an object, inherited ones included. */
record PrivateMembers(Object target) {
    private static final ClassValue<Declared> DECLARED = new ClassValue<>() {
        @Override
        protected Declared computeValue(Class<?> type) {
            return Declared.of(type);
        }
    };

    /** A class's fields, and its methods without parameters, by name. Inherited ones come last. */
    private record Declared(Map<String, List<Field>> fields, Map<String, List<Method>> methods) {
        static Declared of(Class<?> type) {
            List<Class<?>> types = Stream.<Class<?>>iterate(
                            type, one -> !one.equals(Object.class), Class::getSuperclass)
                    .toList();
            return new Declared(
                    types.stream()
                            .flatMap(one -> Stream.of(one.getDeclaredFields()))
                            .collect(groupingBy(Field::getName)),
                    types.stream()
                            .flatMap(one -> Stream.of(one.getDeclaredMethods()))
                            .filter(method -> method.getParameterCount() == 0)
                            .collect(groupingBy(Method::getName)));
        }
    }

    boolean hasField(String name) {
        return findField(name).isPresent();
    }

    boolean hasMethod(String name) {
        return findMethod(name).isPresent();
    }

    Class<?> typeOf(String field) {
        return field(field).getType();
    }

    /** Returns a field's value, or empty if the value is null or this version of Surefire has no such field. */
    <T> Optional<T> get(String name, Class<T> type) {
        try {
            return hasField(name) ? Optional.ofNullable(type.cast(field(name).get(target))) : Optional.empty();
        } catch (IllegalAccessException | ClassCastException e) {
            throw new UnsupportedSurefireException(e);
        }
    }

    void set(String name, @Nullable Object value) {
        try {
            field(name).set(target, value);
        } catch (IllegalAccessException | IllegalArgumentException e) {
            throw new UnsupportedSurefireException(e);
        }
    }

    void setIfPresent(String name, @Nullable Object value) {
        if (hasField(name)) {
            set(name, value);
        }
    }

    /** Calls a method that takes no arguments. */
    <T> T call(String name, Class<T> type) {
        try {
            return type.cast(
                    findMethod(name).orElseThrow(() -> missing(name + "()")).invoke(target));
        } catch (ReflectiveOperationException | ClassCastException e) {
            throw new UnsupportedSurefireException(e);
        }
    }

    private Field field(String name) {
        return findField(name).orElseThrow(() -> missing(name));
    }

    private Optional<Field> findField(String name) {
        return accessible(DECLARED.get(target.getClass()).fields().get(name));
    }

    private Optional<Method> findMethod(String name) {
        return accessible(DECLARED.get(target.getClass()).methods().get(name));
    }

    private static <M extends AccessibleObject> Optional<M> accessible(@Nullable List<M> named) {
        return named == null
                ? Optional.empty()
                : named.stream().filter(AccessibleObject::trySetAccessible).findFirst();
    }

    private UnsupportedSurefireException missing(String member) {
        return new UnsupportedSurefireException(target.getClass().getSimpleName() + " has no " + member);
    }
}
