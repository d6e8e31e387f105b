package dev.scope.maven.surefire;

import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import org.apache.maven.plugin.Mojo;
import org.apache.maven.plugin.logging.Log;

/** Makes a mojo do nothing, without its "Tests are skipped", which would be false or give no reason. */
final class Silence {
    private static final String LOGGER = "consoleLogger";

    private Silence() {}

    static void impose(Mojo mojo) {
        Members members = new Members(mojo);
        if (members.hasField(LOGGER)) {
            try {
                Constructor<?> wrapper = members.typeOf(LOGGER).getConstructors()[0];
                members.set(LOGGER, wrapper.newInstance(mute(wrapper.getParameterTypes()[0])));
            } catch (ReflectiveOperationException | RuntimeException e) {
                throw new UnsupportedSurefireException(e);
            }
        }
        members.set("skipTests", true);
        mojo.setLog(mute(Log.class));
    }

    /** Surefire has used the loggers of Maven, Plexus and SLF4J in turn. All are interfaces. */
    private static <T> T mute(Class<T> logger) {
        return logger.cast(Proxy.newProxyInstance(
                logger.getClassLoader(),
                new Class<?>[] {logger},
                (proxy, method, arguments) -> method.getReturnType().equals(boolean.class) ? Boolean.FALSE : null));
    }
}
