package dev.scope.maven;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.change.git.Checkout;
import dev.scope.internal.feature.store.SharedFiles;
import dev.scope.internal.support.text.Escape;
import dev.scope.internal.support.text.Words;
import dev.scope.maven.feature.gate.GateFactory;
import dev.scope.maven.feature.store.StoreUpload;
import dev.scope.maven.project.settings.Property;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.StoreAddress;
import dev.scope.maven.project.settings.StoreTrust;
import dev.scope.maven.project.settings.UsageException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/**
 * Adds the footprints, coverage and timings in .scope to the team's store, from which builds with a base then read
 * them. Run it on the main branch only: whoever can write to the store can hide a failing test.
 */
@Mojo(name = "publish", aggregator = true, threadSafe = true)
public final class PublishMojo extends ScopeMojo {
    /** The store: a Maven repository that takes snapshots, as a URL or as id::URL for a server in settings.xml. */
    @Parameter(property = "scope.store")
    private @Nullable String store;

    /** The seconds for which the store may stay silent. The default is 4. */
    @Parameter(property = "scope.storeTimeout")
    private @Nullable String storeTimeout;

    private final RepositorySystem repositories;

    @Inject
    public PublishMojo(MavenSession session, RepositorySystem repositories) {
        super(session);
        this.repositories = repositories;
    }

    @Override
    Settings configure(Settings settings) {
        return settings.with(Property.STORE, store).with(Property.STORE_TIMEOUT, storeTimeout);
    }

    @Override
    void run(Settings settings) throws UsageException, IOException {
        StoreAddress address = StoreAddress.of(settings)
                .orElseThrow(() -> new UsageException(
                        "Name the store to publish to, as in -Dscope.store=team::https://example.org/snapshots"));
        requireACleanCheckout(settings);
        requireATrustedStore(settings);
        int files = SharedFiles.in(settings.store().path()).size();
        if (files == 0) {
            throw new UsageException("There is nothing to publish. First run mvn verify -Dscope.record");
        } else if (session.isOffline()) {
            getLog().warn("Scope did not publish, as Maven is offline.");
            return;
        }
        try {
            StoreUpload.run(repositories, session, settings, address);
            getLog().info(Escape.console("Scope published " + Words.count(files, "file") + " to " + address.url()));
        } catch (IOException e) {
            getLog().warn(Escape.console("Scope could not publish to " + address.url() + ": " + e.getMessage()));
        }
    }

    private static void requireACleanCheckout(Settings settings) throws UsageException {
        Optional<CheckoutState> state =
                new Checkout(settings.root()).inspect(Fallback.noBase(), false).state();
        if (state.filter(CheckoutState::isClean).isEmpty()) {
            List<String> paths = GateFactory.uncommitted(settings);
            throw new UsageException("Scope publishes only from a clean git checkout"
                    + (paths.isEmpty() ? "." : ". Commit or ignore " + Words.list(paths, 5) + "."));
        }
    }

    private static void requireATrustedStore(Settings settings) throws UsageException {
        Optional<String> distrust = StoreTrust.whyUntrusted(settings);
        if (distrust.isPresent()) {
            throw new UsageException("The folder " + Settings.STORE + " " + distrust.get());
        }
    }
}
