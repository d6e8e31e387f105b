package dev.scope.internal.footprint;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.execution.ClassResult;
import dev.scope.internal.footprint.coverage.ClassCoverage;
import dev.scope.internal.footprint.coverage.CoverageSet;
import dev.scope.internal.footprint.coverage.RecordedProbes;
import dev.scope.internal.footprint.recording.ClassUsage;
import dev.scope.internal.footprint.recording.TraceAnalysis;
import dev.scope.internal.footprint.recording.TraceSpan;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.selection.FootprintLookup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The footprints that the traces of one execution give.
 *
 * @param coverage the coverage of those classes, as far as the traces hold JaCoCo's probes
 * @param unrecorded the classes that earned a footprint and got none, by the reason
 */
public record RecordedFootprints(FootprintSet footprints, CoverageSet coverage, Map<String, List<String>> unrecorded) {
    public static RecordedFootprints none(ExecutionId execution) {
        return new RecordedFootprints(FootprintSet.empty(execution), CoverageSet.empty(execution), Map.of());
    }

    /**
     * Makes a footprint for each class that earned one.
     *
     * @param traces one file for each JVM
     */
    public static RecordedFootprints of(
            ExecutionId execution,
            List<ClassResult> earned,
            List<Path> traces,
            CurrentInputs inputs,
            RecordingStart start)
            throws IOException {
        RecordedProbes probes = new RecordedProbes(inputs.classes(), inputs.names());
        TraceAnalysis analysis = new TraceAnalysis(
                inputs.classes(), earned.stream().map(ClassResult::name).collect(toSet()), Optional.of(probes));

        for (Path trace : traces) {
            analysis.add(TraceSpan.read(trace));
        }
        FootprintFactory factory = new FootprintFactory(inputs, start);
        Map<String, Footprint> byClass = new HashMap<>();
        Map<String, Optional<ClassCoverage>> coverage = new HashMap<>();
        Map<String, List<String>> unrecorded = new TreeMap<>();
        for (ClassResult result : earned) {
            String name = result.name();
            boolean started = result.finalAttempt().isPresent();
            Consumer<String> leaveOut = why ->
                    unrecorded.computeIfAbsent(why, first -> new ArrayList<>()).add(name);
            Optional<ClassUsage> usage = started ? analysis.usageOf(name) : analysis.usageOfTestless(name);
            if (started && usage.isEmpty()) {
                leaveOut.accept(analysis.whyNoUsage(name));
            }
            try {
                usage.map(factory::create).ifPresent(footprint -> byClass.put(name, footprint));
            } catch (UncheckedIOException e) {
                leaveOut.accept(String.valueOf(e.getMessage()));
            }
            coverage.put(name, started ? analysis.coverageOf(name) : Optional.of(ClassCoverage.NONE));
        }
        return of(
                new FootprintSet(execution, byClass),
                name -> coverage.getOrDefault(name, Optional.empty()),
                probes,
                unrecorded);
    }

    private static RecordedFootprints of(
            FootprintSet footprints,
            Function<String, Optional<ClassCoverage>> coverageOf,
            RecordedProbes probes,
            Map<String, List<String>> unrecorded) {
        Map<String, ClassCoverage> coverage = new HashMap<>();
        footprints
                .byClass()
                .forEach((name, footprint) -> coverageOf
                        .apply(name)
                        .filter(any -> !probes.isMiscounted())
                        .ifPresent(found -> coverage.put(name, found.withFootprint(footprint.checksum()))));
        return new RecordedFootprints(footprints, probes.toSet(footprints.execution(), coverage), unrecorded);
    }

    /** Makes one footprint of all that the JVMs did, and stores it for the suite and for each class that it ran. */
    public static RecordedFootprints ofSuite(
            ExecutionId execution,
            List<ClassResult> members,
            List<Path> traces,
            CurrentInputs inputs,
            RecordingStart start)
            throws IOException {
        String suite = FootprintLookup.SUITE;
        RecordedProbes probes = new RecordedProbes(inputs.classes(), inputs.names());
        TraceAnalysis analysis = new TraceAnalysis(inputs.classes(), Set.of(suite), Optional.of(probes));
        for (Path trace : traces) {
            analysis.add(TraceSpan.read(trace).stream()
                    .map(span -> span.under(suite))
                    .toList());
        }
        Optional<Footprint> footprint = analysis.usageOf(suite).map(new FootprintFactory(inputs, start)::create);
        if (footprint.isEmpty()) {
            return new RecordedFootprints(
                    FootprintSet.empty(execution),
                    CoverageSet.empty(execution),
                    Map.of(analysis.whyNoUsage(suite), List.of(suite)));
        }
        Map<String, Footprint> byClass = new HashMap<>(Map.of(suite, footprint.get()));
        members.forEach(member -> byClass.put(member.name(), footprint.get()));
        return of(
                new FootprintSet(execution, byClass),
                name -> analysis.coverageOf(name).filter(any -> name.equals(suite)),
                probes,
                Map.of());
    }
}
