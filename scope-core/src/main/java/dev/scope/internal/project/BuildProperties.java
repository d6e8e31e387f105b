package dev.scope.internal.project;

import dev.scope.internal.support.files.Digest;
import java.util.List;
import java.util.regex.Pattern;

/** Which of a build's properties can bear on its result, and how they are stored. */
public final class BuildProperties {
    private static final Pattern HARMLESS = Pattern.compile(String.join(
            "|",
            "(scope|aether|maven\\.(wagon|resolver|logger|repo|build\\.cache))\\..*",
            "org\\.slf4j\\.simpleLogger\\.log\\.org\\.apache\\.maven\\..*",
            "style\\.color|session\\.(top|root)Directory",
            "maven\\.(ext\\.class\\.path|test\\.failure\\.ignore|plugin\\.validation|multiModuleProjectDirectory)"));

    private static final Pattern SECRET =
            Pattern.compile("(?i)passw|passphrase|pwd|secret|token|credential|(api|access|private)[._-]?key");

    /** So few hexadecimal digits show that a secret has changed, and are shared by too many values to reveal it. */
    private static final int SECRET_DIGITS = 4;

    private BuildProperties() {}

    /** Returns whether the property is meant for Scope, or for Maven's logging or repositories. */
    public static boolean onlySteersMaven(String name) {
        return HARMLESS.matcher(name).matches();
    }

    /** Returns what is stored in place of the property's value. */
    public static String digest(String name, String value) {
        String digest = Digest.of(List.of(value));
        return SECRET.matcher(name).find() ? digest.substring(0, SECRET_DIGITS) : digest;
    }
}
