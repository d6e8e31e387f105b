package dev.scope.maven.project.settings;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** The version of Scope that is running. */
public final class ScopeVersion {
    private ScopeVersion() {}

    public static String get() {
        try (InputStream in =
                ScopeVersion.class.getResourceAsStream("/META-INF/maven/dev.scope/scope-maven-plugin/pom.properties")) {
            Properties pom = new Properties();
            pom.load(in);
            return pom.getProperty("version", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
