package dev.scope.maven.project.settings;

import static java.util.stream.Collectors.toMap;

import dev.scope.internal.change.BaseSource;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.change.LocalBase;
import dev.scope.internal.change.Revision;
import dev.scope.internal.feature.ci.CiSystems;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.policy.PolicyException;
import dev.scope.internal.project.policy.PolicyReader;
import dev.scope.internal.selection.shard.Shard;
import dev.scope.internal.support.files.OutputFolder;
import dev.scope.internal.support.text.EnumCodes;
import dev.scope.internal.support.text.Spelling;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * The {@code scope.*} properties of a build: from the plugin's configuration in the top POM, else the command line,
 * else the JVM, else that POM's properties.
 */
public final class Settings {
    /** The folder that outlives {@code mvn clean}. */
    public static final String STORE = ".scope";

    private static final String PREFIX = "scope.";
    private static final String ENVIRONMENT = "env.";
    private static final List<String> KEYS =
            Stream.of(Property.values()).map(Property::key).toList();

    private final Path root;
    private final Map<Property, String> values;

    private final Map<String, String> environment;

    private Settings(Path root, Map<Property, String> values, Map<String, String> environment) {
        this.environment = environment;
        this.root = root;
        this.values = values;
    }

    /** Reads the settings of a session. Until Maven has read the POMs, the result lacks the values that they set. */
    public static Settings of(MavenSession session) throws UsageException {
        MavenProject top = TopProject.of(session);
        Properties pom = top == null ? new Properties() : top.getProperties();
        Properties user = new Properties();
        user.putAll(session.getUserProperties());
        if (top != null) {
            user.putAll(PluginConfiguration.properties(session, top));
        }
        return of(root(session), user, session.getSystemProperties(), pom);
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
        Map<String, String> environment = system.stringPropertyNames().stream()
                .filter(key -> key.startsWith(ENVIRONMENT))
                .collect(Collectors.toMap(key -> key.substring(ENVIRONMENT.length()), system::getProperty));
        Settings settings = new Settings(root, values, environment);
        if (!settings.skip()) {
            checkSpelling(user, false);
            checkSpelling(system, false);
            checkSpelling(pom, true);
        }
        return settings;
    }

    private static Path root(MavenSession session) {
        return ProjectPaths.canonical(
                session.getRequest().getMultiModuleProjectDirectory().toPath());
    }

    /**
     * Throws if a property has Scope's prefix but is not one of Scope's. A POM may use the prefix for its own purposes,
     * as in {@code scope.version}, so there only a near miss is a mistake.
     */
    private static void checkSpelling(Properties properties, boolean onlyNearMisses) throws UsageException {
        for (String key : new TreeSet<>(properties.stringPropertyNames())) {
            if (!key.toLowerCase(Locale.ROOT).startsWith(PREFIX) || KEYS.contains(key)) {
                continue;
            }
            Optional<String> meant = Spelling.closest(
                    key.substring(PREFIX.length()),
                    Stream.of(Property.values()).map(Property::parameter).toList());
            if (meant.isPresent()) {
                throw new UsageException(
                        "Scope has no property " + key + ". Did you mean " + PREFIX + meant.get() + "?");
            } else if (!onlyNearMisses) {
                throw new UsageException("Scope has no property " + key + ". It has " + String.join(", ", KEYS) + ".");
            }
        }
    }

    /** Returns these settings with a goal's parameter in place of the property, unless the parameter is null. */
    public Settings with(Property property, @Nullable String value) {
        Map<Property, String> all = new EnumMap<>(values);
        if (value != null) {
            all.put(property, value.strip());
        }
        return new Settings(root, all, environment);
    }

    public Settings withRoot(Path other) {
        return new Settings(other, values, environment);
    }

    /** Returns the session's environment variables. Under mvnd, the JVM's own are those of an earlier build. */
    public Map<String, String> environment() {
        return environment;
    }

    /** Returns the folder that holds {@code .mvn}, or else the one that the build started in. */
    public Path root() {
        return root;
    }

    /** Returns the revision to compare with, or the empty string if none is set. */
    public String base() {
        return text(Property.CHANGED_SINCE).orElse("");
    }

    /** Returns whether the build selects, as it names a base or has {@code scope.local}. */
    public boolean hasBase() throws UsageException {
        return !base().isEmpty() || local();
    }

    /**
     * Returns where the base comes from. With {@code scope.skip} there is no base, so Scope's goals say that everything
     * runs.
     */
    public BaseSource baseSource() {
        if (Boolean.parseBoolean(values.get(Property.SKIP))) {
            return Fallback.byDesign("Scope is turned off by scope.skip", "");
        }
        BaseSource named = base().equalsIgnoreCase("auto") ? CiSystems.baseSource(environment) : Revision.typed(base());
        if (Boolean.parseBoolean(values.get(Property.LOCAL))) {
            return new LocalBase(Optional.of(named).filter(any -> !base().isEmpty()));
        }
        return base().isEmpty() && Boolean.parseBoolean(values.get(Property.RECORD))
                ? Fallback.byDesign(Fallback.noBase().reason(), "")
                : named;
    }

    public Optional<Shard> shard() throws UsageException {
        Optional<String> typed = text(Property.SHARD);
        if (typed.isPresent() && Shard.parse(typed.get()).isEmpty()) {
            throw new UsageException("scope.shard is \"" + typed.get()
                    + "\". Write it as 2/4, for the second of four shards. They count from 1, up to " + Shard.MOST
                    + ".");
        }
        return typed.flatMap(Shard::parse);
    }

    public int shardSeconds() throws UsageException {
        return number(Property.SHARD_SECONDS, 300, "seconds");
    }

    public int maxShards() throws UsageException {
        return Math.min(Shard.MOST, number(Property.MAX_SHARDS, 8, "shards"));
    }

    /** Reads the policy, and throws if it is invalid. */
    public Policy policy() throws UsageException {
        Optional<Path> file = path(Property.POLICY);
        try {
            return file.isPresent() ? PolicyReader.read(root, file.get()) : PolicyReader.read(root);
        } catch (PolicyException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }

    public boolean countUncommitted() throws UsageException {
        return flag(Property.UNCOMMITTED) || local();
    }

    public boolean allowPartial() throws UsageException {
        return flag(Property.ALLOW_PARTIAL) || local();
    }

    public boolean local() throws UsageException {
        return flag(Property.LOCAL);
    }

    /** Returns the seconds for which a build waits for the team's store. */
    public int storeTimeout() throws UsageException {
        return number(Property.STORE_TIMEOUT, 4, "seconds");
    }

    public boolean skip() throws UsageException {
        return flag(Property.SKIP);
    }

    public boolean updateTimings() throws UsageException {
        return flag(Property.UPDATE_TIMINGS);
    }

    public boolean audit() throws UsageException {
        return flag(Property.AUDIT);
    }

    public boolean record() throws UsageException {
        return flag(Property.RECORD);
    }

    public boolean isolate() throws UsageException {
        return flag(Property.ISOLATE);
    }

    public boolean prune() throws UsageException {
        return flag(Property.PRUNE);
    }

    public boolean reuse() throws UsageException {
        return flag(Property.REUSE);
    }

    public boolean runChecks() throws UsageException {
        return flag(Property.RUN_CHECKS);
    }

    public int releasesAtOnce() throws UsageException {
        return number(Property.RELEASES_AT_ONCE, 4, "releases");
    }

    public int commits() throws UsageException {
        return number(Property.COMMITS, 50, "commits");
    }

    public boolean order() throws UsageException {
        return flagThatDefaultsToTrue(Property.ORDER);
    }

    public boolean carryCoverage() throws UsageException {
        return flagThatDefaultsToTrue(Property.CARRY_COVERAGE);
    }

    public boolean recover() throws UsageException {
        return flagThatDefaultsToTrue(Property.RECOVER);
    }

    /** Returns the time limit of a test class in seconds, or 0 for no limit. */
    public int classTimeout() throws UsageException {
        return number(Property.CLASS_TIMEOUT, 0, "seconds");
    }

    public OutputFolder store() {
        return new OutputFolder(root.resolve(STORE));
    }

    public Optional<Path> path(Property property) {
        return text(property).map(this::file);
    }

    /**
     * Resolves a path that the user typed. A relative path starts where Maven was called if a file is there, and
     * otherwise at the root.
     */
    private Path file(String typed) {
        Path path = Path.of(typed.replace('\\', '/'));
        return (Files.exists(path) ? path.toAbsolutePath() : root.resolve(path)).normalize();
    }

    public Optional<String> text(Property property) {
        return Optional.ofNullable(values.get(property)).filter(value -> !value.isEmpty());
    }

    /** Returns the constant whose code the property has, in any letter case. */
    public <E extends Enum<E>> Optional<E> choice(Property property, Class<E> type) throws UsageException {
        Map<String, E> byCode = Stream.of(type.getEnumConstants()).collect(toMap(EnumCodes::of, constant -> constant));
        Optional<String> typed = text(property).map(value -> value.toLowerCase(Locale.ROOT));
        if (typed.isPresent() && !byCode.containsKey(typed.get())) {
            throw new UsageException(
                    property.key() + " is \"" + typed.get() + "\". " + Spelling.advice(typed.get(), byCode.keySet()));
        }
        return typed.map(byCode::get);
    }

    private int number(Property property, int defaultValue, String unit) throws UsageException {
        String value = text(property).orElse(String.valueOf(defaultValue));
        if (!value.matches("[0-9]{1,9}")) {
            throw new UsageException(
                    property.key() + " is \"" + value + "\". Set it to a whole number of " + unit + ".");
        }
        return Integer.parseInt(value);
    }

    private boolean flagThatDefaultsToTrue(Property property) throws UsageException {
        return text(property).isEmpty() || flag(property);
    }

    private boolean flag(Property property) throws UsageException {
        String value = text(property).orElse("false");
        if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
            throw new UsageException(property.key() + " is \"" + value + "\". Set it to true or false.");
        }
        return Boolean.parseBoolean(value);
    }
}
