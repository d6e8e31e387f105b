package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.Purpose;
import dev.scope.internal.support.protocol.ScopeKind;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** What the recorder knows of Spring 5.3 to 7: its scopes, and what its scans look at. */
final class SpringInterceptors {
    static final String PACKAGE = "org.springframework.";

    private static final String ASPECTJ = "org.aspectj.";
    private static final String CONTEXTS = PACKAGE + "test.context.cache.DefaultCacheAwareContextLoaderDelegate";
    private static final String CLASS_READING = PACKAGE + "core.type.classreading.";
    private static final String TEST_FILTER = PACKAGE + "boot.test.context.filter.TestTypeExcludeFilter";

    private static final String[] METADATA_READERS = {
        CLASS_READING + "SimpleMetadataReader", CLASS_READING + "ClassFileMetadataReader"
    };
    private static final String[] COMPONENT_SCANS = {
        PACKAGE + "context.annotation.ClassPathScanningCandidateComponentProvider",
        PACKAGE + "orm.jpa.persistenceunit.PersistenceManagedTypesScanner",
        PACKAGE + "orm.jpa.persistenceunit.DefaultPersistenceUnitManager"
    };
    private static final String[] OTHER_SCANS = {
        CLASS_READING,
        PACKAGE + "core.io.support.PathMatchingResourcePatternResolver",
        PACKAGE + "core.LocalVariableTableParameterNameDiscoverer",
        PACKAGE + "boot.web.servlet.server.StaticResourceJars",
        PACKAGE + "boot.web.server.servlet.StaticResourceJars"
    };

    private final RecorderConfig config;
    private final TraceWriter trace;
    private final Scopes scopes;
    private final AtomicInteger started = new AtomicInteger();
    /**
     * The scope of each context and bean factory. A dirty context is started again from an equal configuration, so the
     * configuration cannot be the key.
     */
    private final Map<Object, String> scopesByContextOrFactory = Collections.synchronizedMap(new WeakHashMap<>());

    private final ThreadLocal<Boolean> inTestFilter = new ThreadLocal<>();

    SpringInterceptors(RecorderConfig config, TraceWriter trace, Scopes scopes) {
        this.config = config;
        this.trace = trace;
        this.scopes = scopes;
    }

    /** Returns whether the container is calling a constructor. It keeps that object in its context alone. */
    static boolean isMakingABean(TraceWriter trace) {
        if (!trace.isOpen(ScopeKind.SPRING_CONTEXT)) {
            return false;
        }
        CallStack stack = trace.callStack();
        return stack.nearestNonJdkClass().equals(PACKAGE + "beans.BeanUtils")
                && stack.isInside(PACKAGE + "beans.factory.support.SimpleInstantiationStrategy.instantiate");
    }

    /** Returns whether the container is reflecting, by itself or through AspectJ to match its pointcuts. */
    static boolean isReflecting(CallStack stack) {
        return stack.nearestNonJdkClass().startsWith(PACKAGE)
                || (stack.nearestNonJdkClass().startsWith(ASPECTJ) && stack.purpose() == Purpose.POINTCUTS);
    }

    /** Returns what a caller wants, given what the code that it called is known to want. */
    static Purpose purposeOf(String caller, String callee, Purpose ofCallee) {
        if (Names.startsWithAny(caller, COMPONENT_SCANS)
                && (ofCallee != Purpose.UNKNOWN || callee.startsWith(PACKAGE + "core.io."))) {
            return Purpose.COMPONENTS;
        } else if (Names.startsWithAny(caller, METADATA_READERS) && ofCallee != Purpose.COMPONENTS) {
            return Purpose.METADATA;
        } else if (caller.startsWith(PACKAGE + "aop.aspectj.")
                && callee.startsWith(ASPECTJ)
                && ofCallee == Purpose.UNKNOWN) {
            return Purpose.POINTCUTS;
        }
        return ofCallee == Purpose.UNKNOWN && Names.startsWithAny(caller, OTHER_SCANS)
                ? Purpose.DECLARATIONS
                : ofCallee;
    }

    void register(JdkInstrumenter jdk) {
        jdk.around(
                        CONTEXTS,
                        "loadContextInternal loadContextInAotMode",
                        call -> {
                            String number = Integer.toString(started.incrementAndGet());
                            scopes.enter(ScopeKind.SPRING_CONTEXT.scope(number));
                            scopes.open(ScopeKind.SPRING_START.scope(number));
                        },
                        call -> {
                            scopes.exit();
                            scopesByContextOrFactory.put(JdkInstrumenter.resultOf(call), scopes.exit());
                        })
                .optional();
        jdk.after(CONTEXTS, "loadContext", call -> noteContextUse(JdkInstrumenter.resultOf(call)))
                .optional();
        scopes.around(
                jdk,
                PACKAGE + "beans.factory.support.AbstractAutowireCapableBeanFactory",
                "doCreateBean",
                call -> scopeOfNewBean(call[0]));
        scopes.around(
                jdk,
                PACKAGE + "cache.interceptor.CacheAspectSupport " + PACKAGE
                        + "cache.jcache.interceptor.JCacheAspectSupport",
                "execute",
                call -> call[3] instanceof Method
                        ? ScopeKind.SPRING_CACHE.scope(((Method) call[3]).getName())
                        : Scopes.NONE);
        jdk.before(
                        PACKAGE + "cache.interceptor.AbstractCacheInvoker",
                        "doGet doRetrieve",
                        call -> scopes.use(scopeOfCache(call[1])))
                .optional();
        jdk.before(
                        PACKAGE + "cache.interceptor.AbstractCacheInvoker",
                        "doPut",
                        call -> scopes.include(scopeOfCache(call[1]), scopes.innermost(ScopeKind.SPRING_CACHE)))
                .optional();
        // That is how the container finds an init or destroy method by its name, which may be private.
        jdk.before(
                        PACKAGE + "beans.BeanUtils",
                        "findMethod findMethodWithMinimalParameters",
                        call -> noteAllMethods(call[1]))
                .optional();
        registerMetadata(jdk);
    }

    private void noteAllMethods(Object searched) {
        for (Class<?> type = searched instanceof Class ? (Class<?>) searched : null;
                type != null;
                type = type.getSuperclass()) {
            if (config.isProjectClass(type.getName())) {
                trace.noteOfClass(EventKind.REFLECT, type.getName());
            }
        }
    }

    /** Returns the scope of a cache. It is apart from the scopes of methods, as several methods may fill one cache. */
    private static String scopeOfCache(Object cache) throws ReflectiveOperationException {
        Class<?> type =
                Class.forName(PACKAGE + "cache.Cache", false, cache.getClass().getClassLoader());
        return ScopeKind.SPRING_CACHE.scope("named " + type.getMethod("getName").invoke(cache));
    }

    private void noteContextUse(Object context) {
        String scope = scopesByContextOrFactory.get(context);
        if (scope == null) {
            trace.markIncomplete("it used a Spring context whose start the recorder did not see");
        } else {
            scopes.use(scope);
        }
    }

    /**
     * Returns the scope to enter for a new bean, or {@link Scopes#NONE} if the thread is in it already. A bean factory
     * belongs to the context that was starting when it made its first bean.
     */
    private String scopeOfNewBean(Object factory) {
        String open = scopes.innermost(ScopeKind.SPRING_CONTEXT);
        String own = scopesByContextOrFactory.computeIfAbsent(factory, first -> open);
        return own.equals(open) ? Scopes.NONE : own;
    }

    /**
     * Intercepts the questions about a scanned class's members. Spring Boot's question whether the class has a test is
     * left out, as the digest of a scanned class already holds the answer.
     */
    private void registerMetadata(JdkInstrumenter jdk) {
        jdk.around(TEST_FILTER, "isTestClass", call -> inTestFilter.set(true), call -> inTestFilter.remove())
                .optional();
        String metadata = CLASS_READING + "SimpleAnnotationMetadata " + CLASS_READING + "ClassFileAnnotationMetadata "
                + CLASS_READING + "ClassFileClassMetadata";
        jdk.before(metadata, "getAnnotatedMethods getMemberClassNames", call -> {
                    if (inTestFilter.get() == null) {
                        noteScanned(EventKind.REFLECT_VISIBLE, call[0]);
                    }
                })
                .optional();
        jdk.before(metadata, "getDeclaredMethods", call -> noteScanned(EventKind.REFLECT, call[0]))
                .optional();
    }

    private void noteScanned(EventKind kind, Object metadata) throws ReflectiveOperationException {
        Method getter = metadata.getClass().getMethod("getClassName");
        getter.setAccessible(true);
        String type = String.valueOf(getter.invoke(metadata));
        if (config.isProjectClass(type)) {
            trace.noteOfClass(kind, type);
        }
    }
}
