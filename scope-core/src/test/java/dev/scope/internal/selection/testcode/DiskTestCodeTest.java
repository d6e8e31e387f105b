package dev.scope.internal.selection.testcode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.Repo;
import dev.scope.internal.project.reactor.ReactorModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiskTestCodeTest {
    private static final List<ReactorModule> MODULES = List.of(ReactorModule.standard("top", "", List.of()));

    @TempDir
    Path root;

    private final List<String> javac = new ArrayList<>();

    @BeforeEach
    void writeTheChangedClass() {
        source("shop.CartTest", "public class CartTest { public static final int N = 1; public static class Case {} }");
    }

    private void source(String name, String body) {
        write("src/test/java/", name, body);
    }

    private void write(String folder, String name, String body) {
        String path = folder + name.replace('.', '/') + ".java";
        String packageName = ClassNames.packageOf(name);
        new Repo(root).write(path, (packageName.isEmpty() ? "" : "package " + packageName + "; ") + body);
        javac.add(root.resolve(path).toString());
    }

    private AffectedTestCode affected() {
        return affected("shop.CartTest");
    }

    private AffectedTestCode affected(String changed) {
        javac.addAll(
                List.of("-proc:none", "-d", root.resolve("target/test-classes").toString()));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac.toArray(String[]::new)))
                .isZero();
        return code().affectedBy(Set.of(changed), MODULES);
    }

    private TestCode code() {
        return new DiskTestCode(root, MODULES, true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class UserTest extends shop.CartTest {}",
                "class UserTest { java.util.List<shop.CartTest.Case> cases; }",
                "class UserTest { String source = \"shop.CartTest#cases\"; }",
                "class UserTest { String source = \"src/test/java/shop/CartTest.java\"; }",
                "class UserTest { String name(String in) { return in + \".CartTest\"; } }",
                "class UserTest { String folded = \"shop.Cart\" + \"Test\"; }",
                "class UserTest { @interface Size { int value(); } @Size(shop.CartTest.N) int inlined; }",
                "class UserTest { @interface SelectPackages {} @SelectPackages int suite; }"
            })
    void aClassRefersToTheChangedOneByTypeTextConstantOrPackageScan(String source) {
        source("other.UserTest", source);

        assertThat(affected().origins()).containsEntry("other.UserTest", "shop.CartTest");
    }

    @Test
    void namesakesCommentsAndLongerNamesAreNoReferences() {
        source("other.CartTest", "public class CartTest { CartTest self; }");
        source("other.UserTest", "/** Like shop.CartTest. */ class UserTest extends CartTest {}");
        source("shop.BigCartTest", "class BigCartTest { String name = \"shop.CartTests\"; }");

        AffectedTestCode affected = affected();

        assertThat(affected.origins()).containsOnlyKeys("shop.CartTest");
        assertThat(affected.untracedUse()).isEmpty();
    }

    @Test
    void referencesCarryThroughHelpers() {
        source("shop.Fixtures", "class Fixtures { static Object cart() { return new CartTest(); } }");
        source("shop.UserTest", "class UserTest { Object cart = Fixtures.cart(); }");

        AffectedTestCode affected = affected();

        assertThat(affected.origins()).containsEntry("shop.UserTest", "shop.CartTest");
        assertThat(affected.untracedUse()).isEmpty();
    }

    @Test
    void aDeletedClassIsStillFoundByItsName() {
        source("shop.UserTest", "class UserTest { String source = \"shop.GoneTest#cases\"; }");

        assertThat(affected("shop.GoneTest").origins()).containsKey("shop.UserTest");
    }

    @Test
    void generatedCodeIsFollowedThroughItsDescriptorsAndWidensTheRun() {
        source("PlainTest", "class PlainTest {}");
        write("target/generated/", "Generated", "interface Generated { void take(int n, PlainTest test); }");

        assertThat(affected("PlainTest").untracedUse().orElseThrow().how())
                .isEqualTo("is used by Generated, which has no source in a known test root");
    }

    @Test
    void aHelperThatAFrameworkCanFindWidensTheRun() {
        source("shop.Configuration", "@interface Configuration {}");
        source("shop.Beans", "@Configuration class Beans { int n = CartTest.N; }");
        source("shop.UserTest", "class UserTest { Beans beans; }");

        assertThat(affected().untracedUse().orElseThrow().how()).contains("shop.Beans", "@Configuration");
    }

    @Test
    void aHelperThatNothingRefersToWidensTheRun() {
        source("shop.Listener", "class Listener { int n = CartTest.N; }");

        assertThat(affected().untracedUse().orElseThrow().how()).contains("shop.Listener", "no test refers to");
    }

    @Test
    void aClassThatAResourceNamesWidensTheRun() {
        new Repo(root).write("target/test-classes/META-INF/services/shop.Plugin", "shop.CartTest$Case\r\n");

        assertThat(affected().untracedUse().orElseThrow().how()).isEqualTo("is named in shop.Plugin");
    }

    @Test
    void aSourceThatWasNotCompiledWidensTheRun() throws IOException {
        Files.createDirectories(root.resolve("target/test-classes"));

        assertThat(code().affectedBy(Set.of("shop.CartTest"), MODULES)
                        .untracedUse()
                        .orElseThrow()
                        .how())
                .isEqualTo("maps to no compiled class");
    }
}
