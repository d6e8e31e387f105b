package dev.scope.internal.footprint.module;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.OutsideInputs;
import dev.scope.internal.footprint.Subject;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.selection.FootprintLookup;
import dev.scope.internal.selection.FootprintStatus;
import dev.scope.internal.selection.TestExecution;
import dev.scope.internal.selection.plan.RecordStatus;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * One test execution of a module, as it was when the module was recorded.
 *
 * @param indivisible why the execution cannot run only some of its classes, or empty if it can
 * @param openByClass for each class whose footprint held, why that footprint is open, or the empty string
 * @param inputs the {@linkplain OutsideInputs outside inputs} of those footprints
 * @param outputsUsed the modules in whose output folders those footprints name a file
 */
public record TestsRecord(
        ExecutionId id,
        List<String> classes,
        Optional<String> indivisible,
        Map<String, String> openByClass,
        Map<Subject, String> inputs,
        Set<String> outputsUsed) {

    /** Joins what two shards know of the same execution. A footprint that either calls open is open. */
    TestsRecord plus(TestsRecord other) {
        Map<String, String> open = new TreeMap<>(openByClass);
        other.openByClass.forEach((name, why) -> open.merge(name, why, (own, same) -> own.isEmpty() ? why : own));
        Map<Subject, String> allInputs = new TreeMap<>(inputs);
        other.inputs.forEach((subject, value) -> allInputs.merge(subject, value, OutsideInputs::agreed));
        return new TestsRecord(
                id,
                Stream.concat(classes.stream(), other.classes.stream())
                        .distinct()
                        .toList(),
                indivisible,
                open,
                allInputs,
                Stream.concat(outputsUsed.stream(), other.outputsUsed.stream()).collect(toSet()));
    }

    /** Returns this record without the footprints of some classes, or of a suite that they belong to. */
    TestsRecord without(Set<ClassKey> notPassed) {
        Map<String, String> open = new TreeMap<>(openByClass);
        notPassed.stream().filter(key -> key.execution().equals(id)).forEach(key -> {
            open.remove(key.name());
            open.remove(FootprintLookup.SUITE);
        });
        return new TestsRecord(id, classes, indivisible, open, inputs, outputsUsed);
    }

    RecordStatus.RecordedTests unchanged(List<Link> links) {
        return new RecordStatus.RecordedTests(
                new TestExecution(id, classes, links, indivisible),
                testClass -> Optional.ofNullable(openByClass.get(testClass))
                        .map(open -> FootprintStatus.unchanged(FootprintStatus.UNCHANGED, open)));
    }
}
