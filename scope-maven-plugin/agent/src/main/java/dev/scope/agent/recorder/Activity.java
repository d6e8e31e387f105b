package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.ScopeKind;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** What a JVM has done while certain scopes were open, and has not written yet. */
final class Activity {
    final Set<String> scopes;
    final BitSet methods = new BitSet();
    final BitSet libraries = new BitSet();
    final Map<ProbeArrays.ProbeArray, BitSet> probes = new HashMap<>();
    final EventBuffer events;

    /** Creates an empty activity, which counts its events in a counter that all activities share. */
    Activity(Set<String> scopes, AtomicInteger buffered) {
        this.scopes = scopes;
        this.events = new EventBuffer(buffered);
    }

    /** Returns whether no code has run. */
    boolean isIdle() {
        return methods.isEmpty() && libraries.isEmpty() && probes.isEmpty();
    }

    boolean isOpen(ScopeKind kind) {
        for (String scope : scopes) {
            if (scope.startsWith(kind.name())) {
                return true;
            }
        }
        return false;
    }
}
