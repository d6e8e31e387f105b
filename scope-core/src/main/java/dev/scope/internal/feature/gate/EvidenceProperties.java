package dev.scope.internal.feature.gate;

import dev.scope.internal.support.files.Digest;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Decides how a {@code -D} property enters the evidence. Surefire hands every such property to the tests, so each one
 * counts unless it is known to be meant for something else.
 */
public final class EvidenceProperties {
    private static final Pattern HARMLESS = Pattern.compile(String.join(
            "|",
            "(scope|aether|maven\\.(wagon|resolver|logger|repo|build\\.cache))\\..*",
            "org\\.slf4j\\.simpleLogger\\.log\\.org\\.apache\\.maven\\..*",
            "style\\.color|session\\.(top|root)Directory",
            "maven\\.(ext\\.class\\.path|test\\.failure\\.ignore|plugin\\.validation|multiModuleProjectDirectory)"));

    /** The switches of plugins that only check or publish, and so make nothing that a test could use. */
    private static final Pattern HARMLESS_SWITCH = Pattern.compile(
            "(checkstyle|pmd|cpd|spotbugs|spotless\\.check|enforcer|rat|animal\\.sniffer|japicmp|revapi|gpg"
                    + "|maven\\.(deploy|site))\\.skip");

    private static final Pattern SECRET =
            Pattern.compile("(?i)passw|passphrase|pwd|secret|token|credential|(api|access|private)[._-]?key");

    /** So few hexadecimal digits show that a secret has changed, and are shared by too many values to reveal it. */
    private static final int SECRET_DIGITS = 4;

    private EvidenceProperties() {}

    public static boolean canAlterTests(String name) {
        return !HARMLESS.matcher(name).matches()
                && !HARMLESS_SWITCH.matcher(name).matches();
    }

    /** Returns whether the property may turn a plugin off, and with it one of the gate's checks. */
    public static boolean mayBeSwitch(String name) {
        return name.matches("(?i).*skip.*") && !HARMLESS.matcher(name).matches();
    }

    /** Returns what the evidence stores in place of the property's value. */
    public static String digest(String name, String value) {
        String digest = Digest.of(List.of(value));
        return SECRET.matcher(name).find() ? digest.substring(0, SECRET_DIGITS) : digest;
    }
}
