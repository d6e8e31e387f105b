package dev.scope.internal.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Release 0.1.0 stored these names, values and orders. A change to one makes its evidence or footprints useless. */
class EnvironmentTest {
    private static Environment with(Map<String, String> variables) {
        return new Environment(
                "Debian 17.0.9", "Linux amd64", "Europe/Berlin", "de_DE", "UTF-8", "ISO-8859-1", variables);
    }

    @Test
    void evidenceHoldsTheMachineWithItsDefaultCharsetAndNoOtherVariable() {
        assertThat(with(Map.of("LANG", "C", "LC_ALL", "C", "LC_CTYPE", "C", "HOME", "home"))
                        .forEvidence())
                .containsExactly(
                        entry("JDK", "Debian 17.0.9"),
                        entry("OS", "Linux amd64"),
                        entry("locale", "de_DE UTF-8"),
                        entry("time zone", "Europe/Berlin"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"TZ", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "MAVEN_OPTS"})
    void evidenceHoldsADigestOfAVariableThatIsSetEvenToNothing(String name) {
        assertThat(with(Map.of(name, "abc")).forEvidence()).hasSize(5).containsEntry(name, "ba7816bf8f01cfea414140de");
        assertThat(with(Map.of(name, "")).forEvidence()).containsEntry(name, "e3b0c44298fc1c149afbf4c8");
    }

    @Test
    void footprintsHoldTheTestsJdkTheNativeCharsetAndUnsetVariables() {
        assertThat(with(Map.of("TZ", "CET", "LC_ALL", "C", "_JAVA_OPTIONS", "-Xmx1g", "MAVEN_OPTS", "-Xmx2g"))
                        .forFootprints("0123abcd"))
                .containsOnly(
                        entry("the JDK", "0123abcd"),
                        entry("the OS", "Linux amd64"),
                        entry("the time zone", "Europe/Berlin"),
                        entry("the locale", "de_DE ISO-8859-1"),
                        entry("the variable TZ", "CET"),
                        entry("the variable LANG", ""),
                        entry("the variable LC_ALL", "C"),
                        entry("the variable LC_CTYPE", ""),
                        entry("the variable JAVA_TOOL_OPTIONS", ""),
                        entry("the variable JDK_JAVA_OPTIONS", ""),
                        entry("the variable _JAVA_OPTIONS", "-Xmx1g"));
    }

    @Test
    void thisJvmIsDescribedFromTheSameSourcesAsInTheFirstRelease() {
        assertThat(Environment.current(Map.of("TZ", "CET")))
                .isEqualTo(new Environment(
                        System.getProperty("java.vendor") + " " + System.getProperty("java.version"),
                        System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                        TimeZone.getDefault().getID(),
                        Locale.getDefault().toString(),
                        Charset.defaultCharset().name(),
                        System.getProperty("native.encoding"),
                        Map.of("TZ", "CET")));
    }

    @ParameterizedTest
    @CsvSource({
        "the JDK, Debian 17.0.15+6-Debian-1deb12u1, Eclipse Adoptium 17.0.18+8, true",
        "the JDK, Temurin 1.8.0_452-b09, 1.8.0_392, true",
        "the JDK, Debian 17.0.15+6, Debian 21.0.1+12, false",
        "the JDK, an unknown version, an unknown version, false",
        "the OS, Linux amd64, Mac OS X aarch64, true",
        "the variable LANG, not set, de_DE.UTF-8, true",
        "the variable JAVA_TOOL_OPTIONS, a, b, false",
        "the property user.timezone, UTC, CET, false"
    })
    void onlyTheMachineMayDifferOnALaptop(String setting, String recorded, String now, boolean tolerated) {
        assertThat(Environment.differsByMachine(setting, recorded, now)).isEqualTo(tolerated);
    }
}
