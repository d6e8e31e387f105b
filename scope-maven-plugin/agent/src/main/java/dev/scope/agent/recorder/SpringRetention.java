package dev.scope.agent.recorder;

/**
 * How long a frame of Spring may keep what was read while a context starts, judged from the top of the stack down to
 * it.
 */
enum SpringRetention {
    /** Only helpers that hand the result on have been seen. */
    UNDECIDED,
    FOR_THE_CONTEXT,
    FOR_THE_JVM;

    private static final String[] HELPERS = {"util.", "core.", "cglib."};

    /**
     * The code that works anew for each context. Any other may have a static cache, as some of Boot's conditions do.
     */
    private static final String[] PER_CONTEXT = {
        "aop.",
        "beans.factory.",
        "boot.context.config.",
        "boot.context.properties.",
        "boot.env.",
        "boot.jdbc.init.",
        "boot.sql.init.",
        "context.annotation.",
        "context.support.",
        "data.",
        "jdbc.datasource.",
        "orm.",
        "test.context.support."
    };

    /** The static caches among the helpers, and around the code that works for each context. */
    private static final String[] STATIC_CACHES = {
        "core.io.support.SpringFactoriesLoader", "boot.logging.", "boot.test.context.AnnotatedClassFinder"
    };

    /** Returns the retention once the next class down the stack is known. */
    SpringRetention withCaller(String type) {
        if (!type.startsWith(SpringInterceptors.PACKAGE)) {
            return this;
        }
        String name = type.substring(SpringInterceptors.PACKAGE.length());
        if (Names.startsWithAny(name, STATIC_CACHES)) {
            return FOR_THE_JVM;
        } else if (Names.startsWithAny(name, PER_CONTEXT)) {
            return FOR_THE_CONTEXT;
        }
        return this == UNDECIDED && !Names.startsWithAny(name, HELPERS) ? FOR_THE_JVM : this;
    }
}
