package dev.scope.maven.project.settings;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The Maven repository that {@code scope.store} names.
 *
 * @param id the id of the server in {@code settings.xml} that has its credentials
 */
public record StoreAddress(String id, String url) {
    private static final Pattern TYPED = Pattern.compile("(?:([\\w.-]+)::)?([a-zA-Z][\\w+.-]+:[^:].*)");
    private static final Pattern WITH_LOGIN = Pattern.compile("(?is)(?!.*\\bfile:).*//[^?]*@.*");

    /**
     * Reads the address, or returns empty if none is set. No error message repeats the value, as it may hold a
     * password.
     */
    public static Optional<StoreAddress> of(Settings settings) throws UsageException {
        Optional<String> typed = settings.text(Property.STORE);
        if (typed.isEmpty()) {
            return Optional.empty();
        }
        Matcher parts = TYPED.matcher(typed.get());
        if (WITH_LOGIN.matcher(typed.get()).matches()) {
            throw new UsageException("The URL in scope.store holds a login, which would show in logs. Put it in a"
                    + " <server> of settings.xml, and write the store as that server's id, two colons and the URL.");
        } else if (!parts.matches()) {
            throw new UsageException("scope.store is not a URL. Write it as team::https://example.org/snapshots, where"
                    + " team is a server in settings.xml, or as file:///shared/scope.");
        }
        return Optional.of(new StoreAddress(Objects.requireNonNullElse(parts.group(1), "scope"), parts.group(2)));
    }
}
