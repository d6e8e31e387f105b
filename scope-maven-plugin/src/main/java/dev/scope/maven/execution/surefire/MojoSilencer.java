package dev.scope.maven.execution.surefire;

import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.util.function.Consumer;
import org.apache.maven.plugin.Mojo;
import org.apache.maven.plugin.logging.Log;

/** Makes a mojo do nothing, and suppresses its message "Tests are skipped", which would be false or give no reason. */
final class MojoSilencer {
    private static final String LOGGER = "consoleLogger";

    private MojoSilencer() {}

    static void silence(Mojo mojo) {
        redirectLog(mojo, line -> {});
        new PrivateMembers(mojo).set("skipTests", true);
    }

    static void restore(Mojo mojo) {
        new PrivateMembers(mojo).set("skipTests", false);
    }

    /** Sends the mojo's log lines to the consumer instead of Maven's log, and drops its debug lines. */
    static void redirectLog(Mojo mojo, Consumer<String> lines) {
        PrivateMembers members = new PrivateMembers(mojo);
        if (members.hasField(LOGGER)) {
            try {
                Constructor<?> wrapper = members.typeOf(LOGGER).getConstructors()[0];
                members.set(LOGGER, wrapper.newInstance(logger(wrapper.getParameterTypes()[0], lines)));
            } catch (ReflectiveOperationException | RuntimeException e) {
                throw new UnsupportedSurefireException(e);
            }
        }
        mojo.setLog(logger(Log.class, lines));
    }

    /**
     * Returns a proxy of a logger interface that passes lines to the consumer. Surefire has used the loggers of Maven,
     * Plexus and SLF4J in turn, and all are interfaces.
     */
    private static <T> T logger(Class<T> logger, Consumer<String> lines) {
        return logger.cast(Proxy.newProxyInstance(
                logger.getClassLoader(), new Class<?>[] {logger}, (proxy, method, arguments) -> {
                    if (method.getName().matches("info|warn|error")) {
                        lines.accept(String.valueOf(arguments[0]));
                    }
                    return method.getReturnType().equals(boolean.class) ? Boolean.FALSE : null;
                }));
    }
}
