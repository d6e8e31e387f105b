package dev.scope.it.harness;

import java.io.EOFException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/**
 * The program of a {@link Daemon}. It takes the steps of Maven's command line for each request, but keeps the
 * container, and with it Scope and the plugins. Those steps are private, hence the reflection.
 */
final class DaemonMain {
    /** This text, the exit code and a line break end the output of a build. */
    static final String END = "The daemon's build ended with ";

    record Request(String folder, Map<String, String> environment, List<String> arguments) implements Serializable {}

    private final Object world;
    private final ClassLoader core;
    private final Object cli;
    private Object container;

    private DaemonMain() throws Exception {
        Object launcher = Class.forName("org.codehaus.plexus.classworlds.launcher.Launcher")
                .getConstructor()
                .newInstance();
        try (InputStream realms = Files.newInputStream(Path.of(System.getProperty("maven.home"), "bin/m2.conf"))) {
            call(launcher, "configure", realms);
        }
        world = call(launcher, "getWorld");
        core = (ClassLoader) call(launcher, "getMainRealm");
        Thread.currentThread().setContextClassLoader(core);
        cli = core.loadClass("org.apache.maven.cli.MavenCli").getConstructor().newInstance();
    }

    public static void main(String[] none) {
        try {
            DaemonMain daemon = new DaemonMain();
            Map<String, String> inherited = Map.copyOf(System.getenv());
            Properties properties = System.getProperties();
            while (true) {
                Request request = (Request) new ObjectInputStream(System.in).readObject();
                System.setProperties((Properties) properties.clone());
                daemon.setEnvironment(inherited, request.environment());
                int exitCode = daemon.build(request);
                System.out.println(END + exitCode);
            }
        } catch (EOFException testsEnded) {
            System.exit(0);
        } catch (Throwable e) {
            e.printStackTrace();
            System.exit(1);
        }
    }

    /**
     * Replaces the variables that Java code and Surefire's forks see. A process that merely inherits its environment
     * gets the original ones.
     */
    @SuppressWarnings("unchecked")
    private void setEnvironment(Map<String, String> inherited, Map<String, String> added) throws Exception {
        Map<String, String> variables =
                (Map<String, String>) field(System.getenv().getClass(), "m").get(System.getenv());
        variables.clear();
        variables.putAll(inherited);
        variables.putAll(added);
        field(core.loadClass("org.apache.maven.properties.internal.EnvironmentUtils"), "envVars")
                .set(null, null);
    }

    private int build(Request request) throws Exception {
        System.setProperty("user.dir", request.folder());
        System.setProperty("maven.multiModuleProjectDirectory", request.folder());
        Constructor<?> constructor =
                core.loadClass("org.apache.maven.cli.CliRequest").getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        Object cliRequest = constructor.newInstance(request.arguments().toArray(String[]::new), world);
        for (String step : List.of("initialize", "cli", "properties", "logging")) {
            call(cli, step, cliRequest);
        }
        if (container == null) {
            container = call(cli, "container", cliRequest);
        }
        // The projects share their coordinates, so one would get the modules of another.
        Method lookup = container.getClass().getMethod("lookup", String.class);
        call(lookup.invoke(container, "org.apache.maven.project.artifact.ProjectArtifactsCache"), "flush");
        for (String step : List.of("commands", "configure", "toolchains", "populateRequest")) {
            call(cli, step, cliRequest);
        }
        return (int) call(cli, "execute", cliRequest);
    }

    private static Object call(Object target, String name, Object... arguments) throws Exception {
        for (Method method : target.getClass().getDeclaredMethods()) {
            if (method.getName().equals(name) && method.getParameterCount() == arguments.length) {
                method.setAccessible(true);
                return method.invoke(target, arguments);
            }
        }
        throw new NoSuchMethodException(name);
    }

    private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
