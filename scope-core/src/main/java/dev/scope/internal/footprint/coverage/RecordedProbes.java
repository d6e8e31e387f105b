package dev.scope.internal.footprint.coverage;

import dev.scope.internal.footprint.bytecode.AnonymousNames;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.project.reactor.ExecutionId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jacoco.core.internal.data.CRC64;

/** Numbers the probes that a recording saw, and knows the method of each. Each class file is read once. */
public final class RecordedProbes {
    private final ProjectClasses classes;
    private final AnonymousNames names;
    private final ProbeSpace space = new ProbeSpace(List.of());
    private final Map<Long, Optional<Integer>> firstProbes = new HashMap<>();
    private final List<Member> methodsByProbe = new ArrayList<>();
    private final Map<Integer, List<Member>> staticFieldsByProbe = new HashMap<>();
    private boolean miscounted;

    public RecordedProbes(ProjectClasses classes, AnonymousNames names) {
        this.classes = classes;
        this.names = names;
    }

    /** Adds the numbers of the hit probes in the chosen methods. JaCoCo reports no class that differs from its file. */
    public void add(ProbeHits hits, Predicate<Member> methods, BitSet numbers) {
        firstProbes
                .computeIfAbsent(hits.id(), id -> classes.parse(hits.type(), copies -> count(hits, copies)))
                .ifPresent(first -> hits.hit().stream()
                        .filter(probe -> methods.test(methodsByProbe.get(first + probe)))
                        .forEach(probe -> numbers.set(first + probe)));
    }

    private Optional<Integer> count(ProbeHits hits, List<byte[]> copies) {
        for (int copy = 0; copy < copies.size(); copy++) {
            if (CRC64.classId(copies.get(copy)) == hits.id()) {
                ProbeCounter.Counted counted = ProbeCounter.count(hits.type(), copy, copies.get(copy), names);
                if (counted.layout().count() == hits.count()) {
                    index(counted);
                    return Optional.of(space.add(counted.layout()));
                }
                miscounted = true;
            }
        }
        return Optional.empty();
    }

    private void index(ProbeCounter.Counted counted) {
        for (int i = 0; i < counted.keys().size(); i++) {
            Member method = new Member(counted.layout().type(), counted.keys().get(i));
            MethodEdges edges = counted.edges().get(i);
            List<String> probes = counted.layout().methods().get(i).eachEdge();
            Set<String> all = Set.copyOf(probes);
            for (String probe : probes) {
                List<Member> fields = edges.leadingTo(probe, all).stream()
                        .flatMap(edge -> edges.staticFieldAt(edge).stream())
                        .filter(field -> classes.has(field.owner()))
                        .toList();
                if (!fields.isEmpty()) {
                    staticFieldsByProbe.put(methodsByProbe.size(), fields);
                }
                methodsByProbe.add(method);
            }
        }
    }

    /** Returns the project's static fields that code must have used, for it to hit these probes. */
    public Stream<Member> staticFieldsUsedFor(BitSet numbers) {
        return numbers.stream().boxed().flatMap(probe -> staticFieldsByProbe.getOrDefault(probe, List.of()).stream());
    }

    /** Returns whether the project's JaCoCo counted the probes of a class otherwise than Scope's copy of it does. */
    public boolean isMiscounted() {
        return miscounted;
    }

    /** Returns the coverage of the classes, whose probes have the numbers that this object gave them. */
    public CoverageSet toSet(ExecutionId execution, Map<String, ClassCoverage> byClass) {
        return new CoverageSet(execution, space.layouts(), byClass);
    }
}
