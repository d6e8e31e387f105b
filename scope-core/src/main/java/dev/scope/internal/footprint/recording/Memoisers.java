package dev.scope.internal.footprint.recording;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.support.Lazy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds the methods that take another path once a field has been filled, among all that one JVM ran. A lazy getter is
 * such a method, and so is one that looks into a map before it computes a value and puts it there.
 */
final class Memoisers {
    private final CodeIndex code;
    private final Callers callers;
    private final FieldUses uses;
    private final Map<Member, Cache> caches = new HashMap<>();
    private final Map<Member, Cache> completeCaches = new HashMap<>();
    private final Lazy<Map<Member, List<Member>>> staticSources = new Lazy<>(this::findStaticSources);

    /**
     * What the code does with one field.
     *
     * @param writers the methods that set the field, or change what it holds
     * @param deciders the methods whose path depends on the field
     * @param aliases the other fields that may hold the same container
     */
    record Cache(Member field, Set<Member> writers, Set<Member> deciders, Set<Member> aliases) {}

    Memoisers(CodeIndex code, List<TraceSpan> trace) {
        Set<Member> ran = trace.stream()
                .flatMap(span -> span.ran().stream())
                .distinct()
                .filter(code::declares)
                .collect(toSet());
        this.code = code;
        this.callers = new Callers(code, ran);
        this.uses = new FieldUses(code, callers, ran);
    }

    /** Returns the caches in static fields, and in the state that libraries and the JDK keep. */
    Stream<Cache> ofTheJvm() {
        return cachesOf(uses.staticFields());
    }

    /** Returns the caches in the instance fields that a class declares. */
    Stream<Cache> ofObjectsOf(String type) {
        return cachesOf(uses.instanceFieldsOf(type));
    }

    private Stream<Cache> cachesOf(Set<Member> fields) {
        return fields.stream()
                .map(this::withWritersOfAliases)
                .filter(cache -> !cache.deciders().isEmpty()
                        || !cache.writers().isEmpty()
                        || !cache.aliases().isEmpty());
    }

    /**
     * Returns a field's cache, with the writers of the other fields that may hold the same container or a view of it.
     */
    private Cache withWritersOfAliases(Member field) {
        return completeCaches.computeIfAbsent(field, first -> {
            Cache cache = cacheIn(field);
            Set<Member> writers = new HashSet<>(cache.writers());
            Stream.of(
                            cache.aliases().stream(),
                            staticSources.get().getOrDefault(field, List.of()).stream(),
                            uses.instanceFieldsOf(field.owner()).stream()
                                    .filter(other -> cacheIn(other).aliases().contains(field)))
                    .flatMap(fields -> fields)
                    .forEach(other -> cacheIn(other).writers().stream()
                            .filter(writer -> !assignersOf(other).contains(writer))
                            .forEach(writers::add));
            return new Cache(field, writers, cache.deciders(), cache.aliases());
        });
    }

    /** Returns, for each field, the static fields whose container may be put into it. */
    private Map<Member, List<Member>> findStaticSources() {
        Map<Member, List<Member>> sources = new HashMap<>();
        uses.staticFields()
                .forEach(source -> cacheIn(source)
                        .aliases()
                        .forEach(alias -> sources.computeIfAbsent(alias, first -> new ArrayList<>())
                                .add(source)));
        return sources;
    }

    Cache cacheIn(Member field) {
        return caches.computeIfAbsent(field, first -> {
            Set<FieldUses.Use> all = uses.of(field, true, any -> true);
            Set<Member> writers = new HashSet<>(uses.assignersOf(field));
            Set<Member> aliases = new HashSet<>();
            if (code.fields().holdsState(field)) {
                all.stream().filter(uses::changes).map(FieldUses.Use::method).forEach(writers::add);
                all.stream()
                        .flatMap(uses::storedIn)
                        .filter(other -> !other.equals(field) && !field.key().isEmpty())
                        .forEach(aliases::add);
            }
            return new Cache(field, writers, decidersAmong(all, writers), aliases);
        });
    }

    private Set<Member> decidersAmong(Set<FieldUses.Use> some, Set<Member> writers) {
        return some.stream()
                .filter(use -> uses.decides(use) || (writers.contains(use.method()) && uses.decidesInAHelper(use)))
                .map(FieldUses.Use::method)
                .collect(toSet());
    }

    /** Returns the methods whose path depends on a field, if only the given methods run. */
    Set<Member> deciders(Cache cache, Set<Member> running) {
        return Collections.disjoint(running, cache.deciders())
                ? Set.of()
                : decidersAmong(uses.of(cache.field(), true, running::contains), cache.writers());
    }

    /**
     * Returns those deciders that are in the field's own class, and that write it or call a writer themselves.
     *
     * @param assigned whether the field's own value counts, and not only what is in it
     */
    Stream<Member> ownMemoisers(Cache cache, boolean assigned, Set<Member> running) {
        Predicate<Member> own = method ->
                running.contains(method) && code.isPartOf(cache.field().owner(), method.owner());
        return (Collections.disjoint(running, cache.deciders())
                        ? Set.<Member>of()
                        : decidersAmong(uses.of(cache.field(), assigned, own), cache.writers()))
                .stream()
                        .filter(method -> cache.writers().contains(method)
                                || cache.writers().stream().anyMatch(writer -> callers.calls(method, writer)));
    }

    Callers callers() {
        return callers;
    }

    Set<Member> assignersOf(Member field) {
        return uses.assignersOf(field);
    }

    /** Returns whether one of the given methods does anything with a field's value. */
    boolean isRead(Member field, Set<Member> running) {
        return uses.readersOf(field).anyMatch(running::contains);
    }
}
