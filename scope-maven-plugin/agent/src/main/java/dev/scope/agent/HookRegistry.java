package dev.scope.agent;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Calls handlers when chosen methods of Surefire and the test frameworks start or return. */
public final class HookRegistry implements ClassFileTransformer {
    /**
     * The entry point for woven code, which finds this field by reflection since its class loader may not see the
     * agent.
     */
    public static final BiConsumer<Integer, Object[]> CALL = HookRegistry::call;

    private static final List<Consumer<Object[]>> HANDLERS = new CopyOnWriteArrayList<>();

    private final Map<String, List<HookWeaver.Point>> pointsByClass = new HashMap<>();
    private final LedgerWriter ledger;

    HookRegistry(LedgerWriter ledger) {
        this.ledger = ledger;
    }

    /**
     * Registers a handler for the start of a method. The handler gets the method's arguments, with null for primitives
     * and arrays.
     */
    void before(String type, String method, Consumer<Object[]> handler) {
        add(type, new HookWeaver.Point(method, false, HANDLERS.size()), handler);
    }

    /**
     * Registers a handler for each normal return from a method. The handler gets the method's arguments, or for a
     * constructor the new object.
     */
    void after(String type, String method, Consumer<Object[]> handler) {
        add(type, new HookWeaver.Point(method, true, HANDLERS.size()), handler);
    }

    private void add(String type, HookWeaver.Point point, Consumer<Object[]> handler) {
        pointsByClass
                .computeIfAbsent(type.replace('.', '/'), name -> new ArrayList<>())
                .add(point);
        HANDLERS.add(arguments -> {
            try {
                handler.accept(arguments);
            } catch (RuntimeException | LinkageError | VirtualMachineError e) {
                ledger.markUnreliable(e);
            }
        });
    }

    /**
     * Installs this transformer as one that can retransform. That makes it run after JaCoCo's, which must see the
     * classes unchanged.
     */
    void install(Instrumentation instrumentation) {
        instrumentation.addTransformer(this, true);
    }

    private static void call(Integer handler, Object[] arguments) {
        HANDLERS.get(handler).accept(arguments);
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            ProtectionDomain domain,
            byte[] code) {
        List<HookWeaver.Point> points = pointsByClass.get(name);
        try {
            return points == null ? null : HookWeaver.weave(code, points);
        } catch (RuntimeException e) {
            ledger.markUnreliable(e);
            return null;
        }
    }
}
