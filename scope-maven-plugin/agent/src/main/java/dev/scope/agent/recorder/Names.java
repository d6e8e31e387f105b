package dev.scope.agent.recorder;

/** Compares the names of classes and methods. */
final class Names {
    private Names() {}

    static boolean startsWithAny(String name, String... prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
