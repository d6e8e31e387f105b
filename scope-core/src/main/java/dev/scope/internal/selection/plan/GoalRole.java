package dev.scope.internal.selection.plan;

/** What a goal does for the build of its module. */
public enum GoalRole {
    /** It sets properties or source roots that other goals may need, checks among them. */
    SET_UP,
    /** It makes the module's main artifact from its declared inputs, or sets a property that any goal may use. */
    MAIN,
    /** It compiles or packages the test code. */
    TEST_CODE,
    /** It runs tests, or prepares or judges their run. */
    TESTS,
    /** It checks the text of files, and needs nothing to be compiled. */
    SOURCE_CHECK,
    /** It checks classes, artifacts or the POM. */
    OUTPUT_CHECK,
    /** The policy calls it prunable, so it may check either text or output. */
    PRUNABLE,
    /** It packages sources or Javadoc. */
    DOCUMENTATION,
    UNKNOWN
}
