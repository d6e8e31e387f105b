package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.ScopeKind;
import java.util.ArrayDeque;
import java.util.Deque;

/** Keeps each {@linkplain ScopeKind scope} open while a method runs. */
final class Scopes {
    /** Stands for a call that opens no scope. */
    static final String NONE = "";

    private final TraceWriter trace;
    private final ThreadLocal<Deque<String>> entered = ThreadLocal.withInitial(ArrayDeque::new);

    /** Names the scope that a call opens, or returns {@link #NONE}. */
    interface Naming {
        String scopeOf(Object[] call) throws Exception;
    }

    Scopes(TraceWriter trace) {
        this.trace = trace;
    }

    /**
     * Keeps a scope open during each call of a library's methods, and notes that the caller {@linkplain #use uses} the
     * scope.
     */
    void around(JdkInstrumenter jdk, String types, String methods, Naming naming) {
        jdk.around(types, methods, call -> enter(naming.scopeOf(call)), call -> exit())
                .optional();
    }

    /** Keeps a scope open during each call of a library's methods, without making the caller depend on the scope. */
    void aroundWithoutUse(JdkInstrumenter jdk, String types, String methods, Naming naming) {
        jdk.around(types, methods, call -> open(naming.scopeOf(call)), call -> exit())
                .optional();
    }

    /** Opens a scope, and notes that the caller {@linkplain #use uses} it. */
    void enter(String scope) {
        if (!scope.isEmpty()) {
            use(scope);
        }
        open(scope);
    }

    /** Opens a scope, without making the caller depend on what the scope did earlier. */
    void open(String scope) {
        entered.get().push(scope);
        if (!scope.isEmpty()) {
            trace.open(scope);
        }
    }

    /** Closes the scope that this thread entered last, and returns it. */
    String exit() {
        String scope = entered.get().pop();
        if (!scope.isEmpty()) {
            trace.close(scope);
        }
        return scope;
    }

    /**
     * Notes that the running classes and the open scopes use the result of a scope, and so depend on all that it did.
     */
    void use(String scope) {
        trace.note(EventKind.SCOPE, scope);
    }

    /** Notes that whoever uses one scope also uses another, unless the other is {@link #NONE}. */
    void include(String scope, String other) {
        if (!other.isEmpty()) {
            trace.open(scope);
            use(other);
            trace.close(scope);
        }
    }

    /** Returns the innermost scope of a kind that this thread is in, or {@link #NONE}. */
    String innermost(ScopeKind kind) {
        for (String scope : entered.get()) {
            if (scope.startsWith(kind.name())) {
                return scope;
            }
        }
        return NONE;
    }
}
