package dev.scope.maven.extension;

import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.MavenSession;
import org.codehaus.plexus.classworlds.realm.ClassRealm;
import org.codehaus.plexus.component.repository.exception.ComponentLookupException;
import org.codehaus.plexus.util.ReflectionUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the Maven build cache extension from storing a narrowed run as a full pass. */
final class BuildCache {
    private static final Logger LOG = LoggerFactory.getLogger(BuildCache.class);
    private static final String CONFIGURATION = "org.apache.maven.buildcache.xml.CacheConfig";
    private static final String ENABLED = "maven.build.cache.enabled";

    private BuildCache() {}

    static void preventSaving(MavenSession session) throws MavenExecutionException {
        session.getUserProperties().setProperty("maven.build.cache.skipSave", "true");
        if ("false".equals(session.getUserProperties().getProperty(ENABLED))
                || !(BuildCache.class.getClassLoader() instanceof ClassRealm own)) {
            return;
        }
        for (ClassRealm realm : own.getWorld().getRealms()) {
            if (holdsReleaseThatAlwaysSaves(realm)) {
                turnOff(session, realm);
                LOG.warn("Scope turns the build cache off for this build, as it would store skipped tests as passed."
                        + " To keep reading from it, use maven-build-cache-extension 1.2.0 or later.");
            }
        }
    }

    /** Turns the build cache off. Its extension has already read its properties, so it is made to read them again. */
    @SuppressWarnings("deprecation")
    private static void turnOff(MavenSession session, ClassRealm realm) throws MavenExecutionException {
        session.getUserProperties().setProperty(ENABLED, "false");
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(realm);
        try {
            Object configuration = session.getContainer().lookup(realm.loadClass(CONFIGURATION));
            ReflectionUtils.setVariableValueInObject(configuration, "state", null);
        } catch (ComponentLookupException | ReflectiveOperationException e) {
            throw new MavenExecutionException(
                    "The build cache would store skipped tests as passed. Use maven-build-cache-extension 1.2.0 or"
                            + " later, or pass -D" + ENABLED + "=false.",
                    e);
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    private static boolean holdsReleaseThatAlwaysSaves(ClassRealm realm) {
        Class<?> configuration = realm.loadClassFromSelf(CONFIGURATION);
        try {
            if (configuration != null) {
                configuration.getMethod("isSkipSave");
            }
            return false;
        } catch (NoSuchMethodException e) {
            return true;
        }
    }
}
