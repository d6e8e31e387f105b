package dev.scope.maven.feature.gate;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.change.git.Checkout;
import dev.scope.internal.change.git.GitTrees;
import dev.scope.internal.feature.gate.EvidenceStore;
import dev.scope.internal.feature.gate.Gate;
import dev.scope.internal.selection.Impact;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.StoreTrust;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Sets up a gate from the project's files. */
public final class GateFactory {
    private GateFactory() {}

    /** Returns the base commit that tests are selected against, or the empty string if everything runs. */
    public static String baseOf(Impact impact) {
        return impact.base()
                .filter(base -> impact.fallback().isEmpty())
                .map(Base::commit)
                .orElse("");
    }

    public static Gate.Conditions conditions(MavenInvocation invocation, CheckoutState checkout, String base)
            throws IOException {
        return new Gate.Conditions(checkout, base, invocation.environment());
    }

    /** Returns the paths that keep the checkout from being clean. */
    public static List<String> uncommitted(Settings settings) {
        return new Checkout(settings.root()).compare("HEAD") instanceof Fallback unclean ? unclean.paths() : List.of();
    }

    public static EvidenceStore.Content stored(Settings settings) throws IOException {
        Optional<String> distrust = StoreTrust.whyUntrusted(settings);
        return distrust.isPresent()
                ? new EvidenceStore.Content(List.of(), 0, List.of("The evidence " + distrust.get()))
                : new EvidenceStore(settings.store()).read();
    }

    public static Gate of(Gate.Conditions conditions, EvidenceStore.Content stored, Settings settings) {
        GitTrees trees = new GitTrees(new Checkout(settings.root()));
        Map<String, List<String>> changes = new ConcurrentHashMap<>();
        return new Gate(
                conditions,
                stored,
                tree -> changes.computeIfAbsent(
                        tree,
                        then -> trees.differences(then, conditions.checkout().tree())));
    }
}
