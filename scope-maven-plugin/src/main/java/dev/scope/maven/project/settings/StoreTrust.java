package dev.scope.maven.project.settings;

import dev.scope.internal.change.git.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Decides whether to trust what {@code .scope} holds. A pull request could commit files there that skip its own tests.
 */
public final class StoreTrust {
    private StoreTrust() {}

    /**
     * Returns why the store is not trusted, or empty if it is. The text continues a sentence about something stored,
     * such as "The evidence".
     */
    public static Optional<String> whyUntrusted(Settings settings) {
        Path folder = settings.store().path();
        if (Files.exists(folder) && new Checkout(settings.root()).tracks(Settings.STORE)) {
            return Optional.of(
                    "is not trusted, as git tracks files in its folder. Run: git rm -r --cached " + Settings.STORE);
        }
        return Files.exists(folder) && Files.isSymbolicLink(folder) && isInCheckout(settings)
                ? Optional.of("is not trusted, as " + Settings.STORE
                        + " is a link to a folder of the project. Remove the link")
                : Optional.empty();
    }

    private static boolean isInCheckout(Settings settings) {
        try {
            return settings.store().path().toRealPath().startsWith(settings.root());
        } catch (IOException e) {
            return true;
        }
    }
}
