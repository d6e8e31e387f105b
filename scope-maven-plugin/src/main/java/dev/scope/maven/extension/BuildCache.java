package dev.scope.maven.extension;

import org.apache.maven.execution.MavenSession;
import org.codehaus.plexus.classworlds.realm.ClassRealm;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the Maven build cache extension from storing a narrowed run as a full pass. */
final class BuildCache {
    private static final Logger LOG = LoggerFactory.getLogger(BuildCache.class);
    private static final String CONFIGURATION = "org.apache.maven.buildcache.xml.CacheConfig";

    private BuildCache() {}

    static void preventSaving(MavenSession session) {
        session.getUserProperties().setProperty("maven.build.cache.skipSave", "true");
        if (BuildCache.class.getClassLoader() instanceof ClassRealm own
                && own.getWorld().getRealms().stream().anyMatch(BuildCache::holdsReleaseThatAlwaysSaves)) {
            session.getUserProperties().setProperty("maven.build.cache.enabled", "false");
            LOG.warn("Scope turns the build cache off for this build, as it would store skipped tests as passed."
                    + " To keep reading from it, use maven-build-cache-extension 1.2.0 or later.");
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
