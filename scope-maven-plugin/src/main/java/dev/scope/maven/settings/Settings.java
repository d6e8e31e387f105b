package dev.scope.maven.settings;

import dev.scope.internal.store.Folder;
import dev.scope.internal.text.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** The {@code scope.*} properties of a build: from the command line, else the JVM, else the top POM. */
public final class Settings {
    /** The folder that outlives {@code mvn clean}. */
    public static final String STORE = ".scope";

    private static final String PREFIX = "scope.";
    private static final List<String> KEYS =
            Stream.of(Property.values()).map(Property::key).toList();

    private final Path root;
    private final Map<Property, String> values;

    private Settings(Path root, Map<Property, String> values) {
        this.root = root;
        this.values = values;
    }

    /** Before the POMs are read, this lacks their properties. */
    public static Settings of(MavenSession session) throws UsageException {
        MavenProject top = session.getTopLevelProject();
        Properties pom = top == null ? new Properties() : top.getProperties();
        return of(root(session), session.getUserProperties(), session.getSystemProperties(), pom);
    }

    static Settings of(Path root, Properties user, Properties system, Properties pom) throws UsageException {
        Map<Property, String> values = new EnumMap<>(Property.class);
        for (Properties source : List.of(pom, system, user)) {
            for (Property property : Property.values()) {
                String value = source.getProperty(property.key());
                if (value != null) {
                    values.put(property, value.strip());
                }
            }
        }
        Settings settings = new Settings(root, values);
        if (!settings.skip()) {
            checkSpelling(user, false);
            checkSpelling(system, false);
            checkSpelling(pom, true);
        }
        return settings;
    }

    private static Path root(MavenSession session) {
        try {
            return session.getRequest()
                    .getMultiModuleProjectDirectory()
                    .getCanonicalFile()
                    .toPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A POM may use the prefix for its own ends, as in scope.version, so there only a near miss is a mistake. */
    private static void checkSpelling(Properties properties, boolean onlyNearMisses) throws UsageException {
        for (String key : new TreeSet<>(properties.stringPropertyNames())) {
            if (!key.toLowerCase(Locale.ROOT).startsWith(PREFIX) || KEYS.contains(key)) {
                continue;
            }
            Optional<String> meant = Spelling.closest(
                    key.substring(PREFIX.length()),
                    KEYS.stream().map(known -> known.substring(PREFIX.length())).toList());
            if (meant.isPresent()) {
                throw new UsageException(
                        "Scope has no property " + key + ". Did you mean " + PREFIX + meant.get() + "?");
            } else if (!onlyNearMisses) {
                throw new UsageException("Scope has no property " + key + ". It has " + String.join(", ", KEYS) + ".");
            }
        }
    }

    /** Overlays a goal's parameters, which a POM can also set in the plugin's configuration. */
    public Settings withParameters(@Nullable String base, @Nullable String uncommitted, @Nullable String policy) {
        Map<Property, String> all = new EnumMap<>(values);
        Optional.ofNullable(base).ifPresent(value -> all.put(Property.CHANGED_SINCE, value.strip()));
        Optional.ofNullable(uncommitted).ifPresent(value -> all.put(Property.UNCOMMITTED, value.strip()));
        Optional.ofNullable(policy).ifPresent(value -> all.put(Property.POLICY, value.strip()));
        return new Settings(root, all);
    }

    /** The folder that holds {@code .mvn}, or else the one that the build started in. */
    public Path root() {
        return root;
    }

    /** The revision to compare with, or the empty string. */
    public String base() {
        return text(Property.CHANGED_SINCE).orElse("");
    }

    public boolean countUncommitted() throws UsageException {
        return flag(Property.UNCOMMITTED);
    }

    public boolean allowPartial() throws UsageException {
        return flag(Property.ALLOW_PARTIAL);
    }

    public boolean skip() throws UsageException {
        return flag(Property.SKIP);
    }

    public boolean updateTimings() throws UsageException {
        return flag(Property.UPDATE_TIMINGS);
    }

    public boolean order() throws UsageException {
        return text(Property.ORDER).isEmpty() || flag(Property.ORDER);
    }

    /** In seconds, or 0 for no limit. */
    public int classTimeout() throws UsageException {
        return number(Property.CLASS_TIMEOUT, 0, "seconds");
    }

    public Folder store() {
        return new Folder(root.resolve(STORE));
    }

    public Optional<Path> timingsFile() {
        return text(Property.TIMINGS).map(this::file);
    }

    public Optional<Path> policyFile() {
        return text(Property.POLICY).map(this::file);
    }

    /** A relative path starts where Maven was called if a file is there, and otherwise at the root. */
    private Path file(String typed) {
        Path path = Path.of(typed.replace('\\', '/'));
        return (Files.exists(path) ? path.toAbsolutePath() : root.resolve(path)).normalize();
    }

    private Optional<String> text(Property property) {
        return Optional.ofNullable(values.get(property)).filter(value -> !value.isEmpty());
    }

    private int number(Property property, int absent, String unit) throws UsageException {
        String value = text(property).orElse(String.valueOf(absent));
        if (!value.matches("[0-9]{1,9}")) {
            throw new UsageException(
                    property.key() + " is \"" + value + "\". Set it to a whole number of " + unit + ".");
        }
        return Integer.parseInt(value);
    }

    private boolean flag(Property property) throws UsageException {
        String value = text(property).orElse("false");
        if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
            throw new UsageException(property.key() + " is \"" + value + "\". Set it to true or false.");
        }
        return Boolean.parseBoolean(value);
    }
}
