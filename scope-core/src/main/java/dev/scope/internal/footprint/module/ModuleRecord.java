package dev.scope.internal.footprint.module;

import dev.scope.internal.footprint.OutsideInputs;
import dev.scope.internal.footprint.Subject;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.selection.plan.Phases;
import dev.scope.internal.selection.plan.RecordStatus;
import dev.scope.internal.support.text.Differences;
import dev.scope.internal.support.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * How a module was built when it last passed in a recording build.
 *
 * @param phase the last phase that the build ran
 * @param setUp the parts of its {@link SetUp}
 * @param placeholders the properties that its files name, as for filtering
 * @param inputs the {@linkplain OutsideInputs outside inputs} of its goals
 * @param output digests of its classes and of each artifact, or none if no module uses it
 * @param footprints the digest of its stored footprints
 */
public record ModuleRecord(
        String phase,
        Map<String, String> setUp,
        Set<String> placeholders,
        Map<Subject, String> inputs,
        Libraries libraries,
        Map<String, String> output,
        List<TestsRecord> tests,
        String footprints) {

    /**
     * The module as it is now. Its libraries are costly to resolve, so that is done only if its set-up and inputs are
     * unchanged.
     *
     * @param laterTests the test executions that are bound to a phase which the build does not reach
     */
    public record Current(
            String phase,
            Set<ExecutionId> laterTests,
            SetUp setUp,
            Supplier<Libraries> libraries,
            String footprints,
            OutsideInputs inputs) {}

    public RecordStatus status(Current now) {
        List<String> changed = Differences.of(setUp, now.setUp.partsFor(placeholders));
        Optional<String> other = changed.isEmpty()
                ? now.inputs
                        .firstChanged(inputs)
                        .or(() -> Optional.of("its libraries")
                                .filter(any -> !libraries
                                        .digest()
                                        .equals(now.libraries.get().digest())))
                : Optional.of(Words.list(changed, 3));
        if (other.isPresent()) {
            return new RecordStatus.SetUpChanged(other.get());
        } else if (Phases.rank(phase) < Phases.rank(now.phase)) {
            return new RecordStatus.SetUpChanged("its goals after the phase " + phase);
        } else if (!footprints.equals(now.footprints)) {
            return new RecordStatus.Unverified("has tests that were recorded again, or failed, since it was recorded");
        }
        List<TestsRecord> running =
                tests.stream().filter(one -> !now.laterTests.contains(one.id())).toList();
        return running.stream()
                .flatMap(one -> now.inputs.firstChanged(one.inputs()).stream())
                .findFirst()
                .<RecordStatus>map(
                        input -> new RecordStatus.Unverified("has a test that used " + input + ", which changed"))
                .orElseGet(() -> new RecordStatus.Holds(running.stream()
                        .map(one -> one.unchanged(now.libraries.get().links()))
                        .toList()));
    }

    /** Returns a link to each module in whose output folder a test used a file. */
    public Stream<Link> linksByFiles() {
        return tests.stream()
                .flatMap(one -> one.outputsUsed().stream())
                .map(module -> new Link(module, Link.Kind.BUILT_FROM_TESTS));
    }

    /** Returns whether a build made what was recorded. It may have stopped before the artifacts were packaged. */
    public boolean hasOutput(Map<String, String> built) {
        return !built.isEmpty() && output.entrySet().containsAll(built.entrySet());
    }

    ModuleRecord with(List<TestsRecord> otherTests, String otherFootprints) {
        return new ModuleRecord(phase, setUp, placeholders, inputs, libraries, output, otherTests, otherFootprints);
    }
}
