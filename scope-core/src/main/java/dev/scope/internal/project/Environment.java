package dev.scope.internal.project;

import dev.scope.internal.support.files.Digest;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The machine that a build runs on. Evidence and footprints are valid only in the environment that they were made in.
 * Each of the two stores its own view of the environment, whose names and values are part of its stored format.
 *
 * @param jdk the vendor and version of Maven's JDK
 * @param variables all environment variables of the build
 */
public record Environment(
        String jdk,
        String os,
        String timeZone,
        String locale,
        String defaultCharset,
        String nativeCharset,
        Map<String, String> variables) {
    private static final List<String> JVM_VARIABLES =
            List.of("TZ", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");
    private static final List<String> MAVEN_VARIABLES = List.of("MAVEN_OPTS");
    private static final List<String> LOCALE_VARIABLES = List.of("LANG", "LC_ALL", "LC_CTYPE");

    /** Finds 17 in "Debian 17.0.15+6", and 8 in "Temurin 1.8.0_452". */
    private static final Pattern RELEASE = Pattern.compile("(?:^| )(?:1\\.)?(\\d+)\\S*$");

    /** Describes this JVM. The variables are passed in, as under mvnd the JVM's own are those of an earlier build. */
    public static Environment current(Map<String, String> variables) {
        return new Environment(
                System.getProperty("java.vendor") + " " + System.getProperty("java.version"),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                TimeZone.getDefault().getID(),
                Locale.getDefault().toString(),
                Charset.defaultCharset().toString(),
                System.getProperty("native.encoding"),
                variables);
    }

    /** Returns the entries that evidence stores. A variable is stored as a digest, as it may hold a secret. */
    public Map<String, String> forEvidence() {
        Map<String, String> entries = new TreeMap<>(
                Map.of("JDK", jdk, "OS", os, "time zone", timeZone, "locale", locale + " " + defaultCharset));
        Stream.concat(JVM_VARIABLES.stream(), MAVEN_VARIABLES.stream())
                .filter(variables::containsKey)
                .forEach(name -> entries.put(name, Digest.of(List.of(variable(name)))));
        return entries;
    }

    /** Returns the settings that every footprint depends on, given a digest of the JDK that runs the tests. */
    public Map<String, String> forFootprints(String testJdk) {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("the JDK", testJdk);
        settings.put("the OS", os);
        settings.put("the time zone", timeZone);
        settings.put("the locale", locale + " " + nativeCharset);
        Stream.concat(JVM_VARIABLES.stream(), LOCALE_VARIABLES.stream())
                .forEach(name -> settings.put("the variable " + name, variable(name)));
        return settings;
    }

    /** Returns the values of those settings that a message may show, given the name of the JDK that runs the tests. */
    public Map<String, String> shownForFootprints(String testJdk) {
        Map<String, String> shown = forFootprints(testJdk);
        shown.keySet().removeIf(setting -> setting.endsWith("_OPTIONS"));
        shown.replaceAll((setting, value) -> value.isEmpty() ? "not set" : value);
        return shown;
    }

    /**
     * Returns whether a setting of a footprint differs only as one developer's machine differs from another: in the
     * JDK's vendor or patch, the OS, the time zone or the locale. The values are those that a message may show.
     */
    public static boolean differsByMachine(String setting, String recorded, String now) {
        if (setting.equals("the JDK")) {
            return releaseOf(recorded).isPresent() && releaseOf(recorded).equals(releaseOf(now));
        }
        return Set.of("the OS", "the time zone", "the locale", "the variable TZ")
                        .contains(setting)
                || LOCALE_VARIABLES.stream().anyMatch(name -> setting.equals("the variable " + name));
    }

    private static Optional<String> releaseOf(String jdk) {
        return RELEASE.matcher(jdk).results().findFirst().map(found -> found.group(1));
    }

    private String variable(String name) {
        return variables.getOrDefault(name, "");
    }
}
