package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Notes reflection on the project's classes, by how much of a class it can show. */
final class ReflectionInterceptors {
    private static final String CLASS = "java.lang.Class";
    private static final String CONSTRUCTOR = "<init>";
    private static final String LOOKUP = "java.lang.invoke.MethodHandles$Lookup";

    private final RecorderConfig config;
    private final TraceWriter trace;
    /** A cache of qualified method names. It holds no class, since a test may check that a class can be unloaded. */
    private final Map<String, Map<String, String>> methodNamesByClass = new ConcurrentHashMap<>();

    ReflectionInterceptors(RecorderConfig config, TraceWriter trace) {
        this.config = config;
        this.trace = trace;
    }

    void register(JdkInstrumenter jdk) {
        registerMethods(jdk);
        registerConstructors(jdk);
        jdk.before(
                CLASS,
                "getFields getDeclaredFields getField getDeclaredField",
                call -> noteClass(EventKind.FIELDS, call[0]));
        jdk.before(
                LOOKUP,
                "findGetter findSetter findStaticGetter findStaticSetter findVarHandle findStaticVarHandle",
                call -> noteClass(EventKind.FIELDS, call[1]));
        jdk.before(
                CLASS,
                "getAnnotation getAnnotations getAnnotationsByType"
                        + " getDeclaredAnnotation getDeclaredAnnotations getDeclaredAnnotationsByType getInterfaces"
                        + " getGenericInterfaces getGenericSuperclass getEnumConstantsShared enumConstantDirectory"
                        + " getPermittedSubclasses getTypeParameters getAnnotatedSuperclass getAnnotatedInterfaces",
                call -> noteClass(EventKind.USE, call[0]));
        jdk.after(
                CLASS,
                "getDeclaringClass getEnclosingClass getNestHost",
                call -> noteClass(EventKind.USE, JdkInstrumenter.resultOf(call)));
        jdk.before("java.io.ObjectStreamClass", "lookup", call -> {
            noteClass(EventKind.REFLECT, call[1]);
            noteClass(EventKind.FIELDS, call[1]);
        });
        jdk.onNumberedName(CLASS, "getName", call -> {
            if (config.isProjectClass((String) call[0])) {
                noteName((String) call[0]);
            }
        });
    }

    private void registerMethods(JdkInstrumenter jdk) {
        jdk.before(CLASS, "getDeclaredMethods getDeclaredMethod", call -> noteDeclaredMethods((Class<?>) call[0]));
        jdk.before(CLASS, "getNestMembers getRecordComponents", call -> noteClass(EventKind.REFLECT, call[0]))
                .optional();
        jdk.before(
                CLASS,
                "getMethods getClasses getDeclaredClasses",
                call -> noteClass(EventKind.REFLECT_VISIBLE, call[0]));
        jdk.before(CLASS, "getMethod", call -> {
            // That is how the JDK finds an enum's constants.
            boolean constants = "values".equals(call[1]) && ((Class<?>) call[0]).isEnum();
            noteClass(constants ? EventKind.USE : EventKind.REFLECT_VISIBLE, call[0]);
        });
        jdk.after(CLASS, "getEnclosingMethod getEnclosingConstructor", call -> {
            Object enclosing = JdkInstrumenter.resultOf(call);
            noteClass(EventKind.REFLECT, enclosing == null ? null : ((Executable) enclosing).getDeclaringClass());
        });
        jdk.before(LOOKUP, "findStatic findVirtual findSpecial", call -> {
            noteClass(EventKind.REFLECT, call[1]);
            noteInvoked((Class<?>) call[1], String.valueOf(call[2]));
        });
        jdk.before(LOOKUP, "bind", call -> noteClass(EventKind.REFLECT, call[1] == null ? null : call[1].getClass()));
        jdk.before("java.beans.Introspector", "getBeanInfo", call -> noteClass(EventKind.REFLECT_VISIBLE, call[1]))
                .optional();
        jdk.before(
                "java.lang.reflect.Method",
                "invoke",
                call -> noteInvoked(((Method) call[0]).getDeclaringClass(), ((Method) call[0]).getName()));
    }

    /**
     * Intercepts reflection on constructors. They are not inherited, so those of a generated subclass show nothing of
     * the project.
     */
    private void registerConstructors(JdkInstrumenter jdk) {
        jdk.before(
                CLASS,
                "getConstructors getDeclaredConstructors getConstructor getDeclaredConstructor",
                call -> noteConstructors((Class<?>) call[0]));
        jdk.before(CLASS, "newInstance", call -> noteInstantiation((Class<?>) call[0]));
        jdk.before(LOOKUP, "findConstructor", call -> noteInstantiation((Class<?>) call[1]));
        jdk.before(
                LOOKUP, "unreflectConstructor", call -> noteInstantiation(((Executable) call[1]).getDeclaringClass()));
        jdk.before("java.lang.reflect.Constructor", "newInstance", call -> {
            Class<?> type = ((Executable) call[0]).getDeclaringClass();
            if (config.isProjectClass(type.getName()) && !SpringInterceptors.isMakingABean(trace)) {
                noteInvoked(type, CONSTRUCTOR);
            }
        });
    }

    private void noteConstructors(Class<?> type) {
        if (config.isProjectClass(type.getName())) {
            trace.noteOfClass(EventKind.REFLECT_VISIBLE, type.getName());
        }
    }

    private void noteInstantiation(Class<?> type) {
        noteConstructors(type);
        noteInvoked(type, CONSTRUCTOR);
    }

    /**
     * Notes a listing of a class's declared methods. Spring's container ignores the private ones that have no
     * annotation, so only the others count for it.
     */
    private void noteDeclaredMethods(Class<?> type) {
        boolean matters = type.getClassLoader() != null && !trace.isNoted(EventKind.REFLECT, type.getName());
        if (matters && isOrExtendsProjectClass(type)) {
            CallStack stack = trace.callersOf(EventKind.REFLECT_VISIBLE, "declared in " + type.getName());
            if (stack != null) {
                noteClass(SpringInterceptors.isReflecting(stack) ? EventKind.REFLECT_VISIBLE : EventKind.REFLECT, type);
            }
        }
    }

    private boolean isOrExtendsProjectClass(@Nullable Class<?> type) {
        if (type == null || type.getClassLoader() == null) {
            return false;
        }
        boolean found = config.isProjectClass(type.getName()) || isOrExtendsProjectClass(type.getSuperclass());
        for (Class<?> implemented : type.getInterfaces()) {
            found = found || isOrExtendsProjectClass(implemented);
        }
        return found;
    }

    /**
     * Notes that code asked for a class's name. The linking of lambdas and the class loaders ask too, but do not reveal
     * the name, and are left out.
     */
    private void noteName(String type) {
        CallStack stack =
                trace.isNoted(EventKind.CLASS_NAME, type) ? null : trace.callersOf(EventKind.CLASS_NAME, type);
        if (stack != null && !stack.cameThrough("java.lang.invoke.", "java.lang.Class.getPackage")) {
            trace.note(EventKind.CLASS_NAME, type);
        }
    }

    /**
     * Notes reflection on a class. For a class outside the project, such as a proxy or a mock, its supertypes count, as
     * it shows their members.
     */
    private void noteClass(EventKind kind, @Nullable Object target) {
        if (!(target instanceof Class)) {
            return;
        }
        Class<?> type = (Class<?>) target;
        if (config.isProjectClass(type.getName())) {
            trace.noteOfClass(kind, type.getName());
        } else if (kind != EventKind.USE && type.getClassLoader() != null) {
            noteClass(kind, type.getSuperclass());
            for (Class<?> implemented : type.getInterfaces()) {
                noteClass(kind, implemented);
            }
        }
    }

    private void noteInvoked(Class<?> owner, String method) {
        String type = owner.getName();
        if (config.isProjectClass(type)) {
            Map<String, String> names = methodNamesByClass.get(type);
            if (names == null) {
                names = new ConcurrentHashMap<>();
                methodNamesByClass.put(type, names);
            }
            String name = names.get(method);
            if (name == null) {
                name = type.replace('.', '/') + "." + method;
                names.put(method, name);
            }
            trace.note(EventKind.INVOKE, name);
        }
    }
}
