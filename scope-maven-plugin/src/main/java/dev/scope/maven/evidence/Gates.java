package dev.scope.maven.evidence;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.evidence.EvidenceStore;
import dev.scope.internal.evidence.Gate;
import dev.scope.internal.git.Checkout;
import dev.scope.internal.git.Trees;
import dev.scope.internal.selection.Impact;
import dev.scope.maven.settings.Settings;
import dev.scope.maven.survey.Trust;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Sets a gate up from the project's files. */
public final class Gates {
    private Gates() {}

    /** Empty if everything runs. */
    public static String baseOf(Impact impact) {
        return impact.base()
                .filter(base -> impact.fallback().isEmpty())
                .map(Base::commit)
                .orElse("");
    }

    public static Gate.Now now(Invocation invocation, CheckoutState checkout, String base) throws IOException {
        return new Gate.Now(checkout, base, invocation.environment());
    }

    public static EvidenceStore.Content stored(Settings settings) throws IOException {
        Optional<String> distrust = Trust.whyNot(settings);
        return distrust.isPresent()
                ? new EvidenceStore.Content(List.of(), 0, List.of("The evidence " + distrust.get()))
                : new EvidenceStore(settings.store()).read();
    }

    public static Gate of(Gate.Now now, EvidenceStore.Content stored, Settings settings) {
        Trees trees = new Trees(new Checkout(settings.root()));
        Map<String, List<String>> changes = new ConcurrentHashMap<>();
        return new Gate(
                now,
                stored,
                tree -> changes.computeIfAbsent(
                        tree, then -> trees.differences(then, now.checkout().tree())));
    }
}
