package dev.scope.maven.execution.surefire;

import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.util.function.Consumer;
import org.apache.maven.plugin.Mojo;
import org.apache.maven.plugin.logging.Log;

/** Makes a mojo do nothing, without its "Tests are skipped", which would be false or give no reason. */
final class MojoSilencer {
    private static final String LOGGER = "consoleLogger";

    private MojoSilencer() {}

    static void silence(Mojo mojo) {
        divert(mojo, line -> {});
        new PrivateMembers(mojo).set("skipTests", true);
    }

    /** Sends what it would log, apart from debugging, elsewhere. */
    static void divert(Mojo mojo, Consumer<String> lines) {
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

    /** Surefire has used the loggers of Maven, Plexus and SLF4J in turn. All are interfaces. */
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
