package dev.scope.agent.recorder;

/**
 * Recognises the calls that Mockito makes to build a mock. They use less of a class than the same calls from other code
 * could.
 */
final class MockitoCalls {
    private static final String CREATION = "org.mockito.internal.creation.";

    private MockitoCalls() {}

    /** Returns whether Mockito looks up a class that it was given, which it does only to initialise it. */
    static boolean looksUp(CallStack stack) {
        return stack.nearestNonJdkClass().startsWith(CREATION);
    }

    /** Returns whether Mockito retransforms a class, which it does only to add a call to each method. */
    static boolean retransforms(CallStack stack) {
        return stack.isInside(CREATION + "bytebuddy.InlineBytecodeGenerator.triggerRetransformation");
    }
}
