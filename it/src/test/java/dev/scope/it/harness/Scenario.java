package dev.scope.it.harness;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** The base of tests that each build a project of their own. */
public abstract class Scenario {
    /** Classes with this {@code @Order} start first, so that no core idles while the last long test ends. */
    public static final int SLOW = 0;

    protected static final String RECORD = "-Dscope.record";

    @TempDir
    protected Path scratch;

    protected Project project(Pom top, Pom... modules) {
        return new Project(scratch, top, modules);
    }

    /** Returns a project with CartTest and PriceTest, of which CartTest has been edited since the base. */
    protected Project editedCart(Pom pom) {
        return project(pom).tests("CartTest", "PriceTest").base().editTest("CartTest");
    }
}
