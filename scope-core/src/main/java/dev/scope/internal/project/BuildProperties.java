package dev.scope.internal.project;

import dev.scope.internal.support.files.Digest;
import java.util.List;
import java.util.regex.Pattern;

/** Decides which of a build's properties can affect its result, and how their values are stored. */
public final class BuildProperties {
    private static final Pattern HARMLESS = Pattern.compile(String.join(
            "|",
            "(scope|aether|maven\\.(wagon|resolver|logger|repo|build\\.cache))\\..*",
            "org\\.slf4j\\.simpleLogger\\.log\\.org\\.apache\\.maven\\..*",
            "style\\.color|session\\.(top|root)Directory",
            "maven\\.(ext\\.class\\.path|test\\.failure\\.ignore|plugin\\.validation|multiModuleProjectDirectory)"));

    private static final Pattern SECRET =
            Pattern.compile("(?i)passw|passphrase|pwd|secret|token|credential|(api|access|private)[._-]?key");

    /**
     * The length of a secret's digest. Four hexadecimal digits are enough to notice a change, and too few to reveal the
     * secret.
     */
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
