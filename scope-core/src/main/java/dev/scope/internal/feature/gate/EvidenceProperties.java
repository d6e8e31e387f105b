package dev.scope.internal.feature.gate;

import dev.scope.internal.project.BuildProperties;
import java.util.regex.Pattern;

/**
 * Decides how a {@code -D} property enters the evidence. Surefire hands every such property to the tests, so each one
 * counts unless it is known to be meant for something else.
 */
public final class EvidenceProperties {
    /** The switches of plugins that only check or publish, and so make nothing that a test could use. */
    private static final Pattern HARMLESS_SWITCH = Pattern.compile(
            "(checkstyle|pmd|cpd|spotbugs|spotless\\.check|enforcer|rat|animal\\.sniffer|japicmp|revapi|gpg"
                    + "|maven\\.(deploy|site))\\.skip");

    private EvidenceProperties() {}

    public static boolean canAlterTests(String name) {
        return !BuildProperties.onlySteersMaven(name)
                && !HARMLESS_SWITCH.matcher(name).matches();
    }

    /** Returns whether the property may turn a plugin off, and with it one of the gate's checks. */
    public static boolean mayBeSwitch(String name) {
        return name.matches("(?i).*skip.*") && !BuildProperties.onlySteersMaven(name);
    }
}
