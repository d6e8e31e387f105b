package dev.scope.internal.selection.plan;

import dev.scope.internal.selection.FootprintLookup;
import dev.scope.internal.selection.TestExecution;
import java.util.List;

/** What the record that the main branch made of a module says about the module as it is now. */
public sealed interface RecordStatus {
    /** The module has no record. */
    record Absent() implements RecordStatus {}

    /**
     * The module would be built in another way, which can change its artifacts.
     *
     * @param what the part that differs, such as "the JDK"
     */
    record SetUpChanged(String what) implements RecordStatus {}

    /**
     * The module is built as it was recorded, but the record does not show that its footprints hold.
     *
     * @param why a clause whose subject is the module
     */
    record Unverified(String why) implements RecordStatus {}

    /** Nothing that the record covers has changed, unless a tracked file did. */
    record Holds(List<RecordedTests> tests) implements RecordStatus {}

    /** A test execution as it was recorded, and the footprints that its classes had then. */
    record RecordedTests(TestExecution execution, FootprintLookup footprints) {}
}
