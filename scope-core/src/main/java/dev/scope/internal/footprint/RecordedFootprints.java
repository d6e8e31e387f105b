package dev.scope.internal.footprint;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.execution.ClassResult;
import dev.scope.internal.footprint.recording.ClassUsage;
import dev.scope.internal.footprint.recording.TraceAnalysis;
import dev.scope.internal.footprint.recording.TraceSpan;
import dev.scope.internal.selection.TestExecution;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * The footprints that the traces of one execution give.
 *
 * @param unrecorded the classes that earned a footprint and got none, by the reason
 */
public record RecordedFootprints(FootprintSet footprints, Map<String, List<String>> unrecorded) {
    /**
     * Makes a footprint for each class that earned one.
     *
     * @param traces one file for each JVM
     * @param start when the tests started, in milliseconds since the epoch
     */
    public static RecordedFootprints of(
            TestExecution execution, List<ClassResult> earned, List<Path> traces, CurrentInputs inputs, long start)
            throws IOException {
        TraceAnalysis analysis = new TraceAnalysis(
                inputs.classes(),
                execution.candidates(),
                earned.stream().map(ClassResult::name).collect(toSet()));
        for (Path trace : traces) {
            analysis.add(TraceSpan.read(trace));
        }
        FootprintFactory factory = new FootprintFactory(inputs, start);
        Map<String, Footprint> byClass = new HashMap<>();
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
        }
        return new RecordedFootprints(new FootprintSet(execution.id(), byClass), unrecorded);
    }
}
