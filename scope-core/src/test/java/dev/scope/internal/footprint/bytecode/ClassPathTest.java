package dev.scope.internal.footprint.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.BinaryFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ModuleVisitor;
import org.objectweb.asm.Opcodes;

class ClassPathTest {
    @TempDir
    Path folder;

    private static ClassPath open(Path own, Path... libraries) throws IOException {
        return new ClassPathCache().open(List.of(own), List.of(), List.of(libraries), true);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aModuleHoldsTheSameAsAJarAndAsAFolder(boolean packaged) throws IOException {
        String[] entries = {
            "module-info.class", "shop/cart/Cart.class", "shop/rates.csv=1", "META-INF/versions/21/shop/Fast.class"
        };
        Path module = packaged
                ? BinaryFiles.jar(folder.resolve("shop.jar"), entries)
                : BinaryFiles.folder(folder.resolve("classes"), entries);

        try (ClassPath path = open(module)) {
            assertThat(path.classes()).containsExactlyInAnyOrder("shop/cart/Cart", "shop/Fast");
            assertThat(path.files()).hasSameSizeAs(entries).contains("shop/rates.csv");
            assertThat(path.namesIn("")).containsExactly("META-INF", "module-info.class", "shop");
            assertThat(path.namesIn("shop")).containsExactly("cart", "rates.csv");
            assertThat(path.read("shop/rates.csv")).containsExactly(new byte[] {'1'});
            assertThat(path.read("shop/Fast.class")).hasSize(1);
            assertThat(path.read("shop/cart")).isEmpty();
        }
    }

    @Test
    void librariesKeepTheirOrderAndCountByTheirEntriesButNotTheirTimestamps() throws IOException {
        Path first = BinaryFiles.jar(folder.resolve("z.jar"), "a=1");
        Path rebuilt = BinaryFiles.jar(folder.resolve("a.jar"), "a=1");
        Path edited = BinaryFiles.jar(folder.resolve("m.jar"), "a=2");

        try (ClassPath path = open(folder.resolve("classes"), first, rebuilt, edited)) {
            Map<Path, String> digests = path.libraries();

            assertThat(digests.keySet()).containsExactly(first, rebuilt, edited);
            assertThat(digests.get(first)).isEqualTo(digests.get(rebuilt)).isNotEqualTo(digests.get(edited));
        }
    }

    @Test
    void onlyAClassThatALibraryHasTooIsShadowed() throws IOException {
        String[] both = {"pool/Pool.class", "pool/package-info.class", "pool/pool.xml", "module-info.class"};
        Path own = BinaryFiles.folder(BinaryFiles.folder(folder.resolve("classes"), both), "pool/Own.class");

        try (ClassPath path = open(own, BinaryFiles.jar(folder.resolve("pool.jar"), both))) {
            assertThat(path.shadowedClasses()).containsExactly("pool/Pool.class");
        }
    }

    @Test
    void aLibrarysClassIsTakenFromTheFirstJarThatHasIt() throws IOException {
        try (ClassPath path = open(
                folder.resolve("classes"),
                BinaryFiles.jar(folder.resolve("1.jar"), "pool/Queue.class"),
                BinaryFiles.jar(folder.resolve("2.jar"), "pool/Pool.class=first:1"),
                BinaryFiles.jar(folder.resolve("3.jar"), "pool/Pool.class=second:1"))) {
            ProjectClasses classes = new ProjectClasses(path);

            assertThat(classes.declaration("pool/Pool").orElseThrow().methods())
                    .containsOnlyKeys("first()Ljava/lang/String;");
            assertThat(classes.declaration("pool/Missing")).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"java/util/List, true, true", "java/util/List, false, false", "java/lang/Object, false, true"})
    void mavensJdkSaysNothingAboutTheClassesThatMayDifferInAnother(String type, boolean sameJdk, boolean known)
            throws IOException {
        try (ClassPath path = new ClassPathCache().open(List.of(folder), List.of(), List.of(), sameJdk)) {
            assertThat(path.libraryClass(type).isPresent()).isEqualTo(known);
        }
    }

    @Test
    void aResourceIsFoundUnderAnotherLetterCaseExactlyIfTheDiskFindsIt() throws IOException {
        Path own = BinaryFiles.folder(folder.resolve("classes"), "rates.csv=1");

        try (ClassPath path = open(own)) {
            assertThat(path.readResource("RATES.csv")).hasSize(Files.exists(own.resolve("RATES.csv")) ? 1 : 0);
        }
    }

    private String descriptor(String version, String required, String packageName) throws IOException {
        ClassWriter type = new ClassWriter(0);
        type.visit(Opcodes.V17, Opcodes.ACC_MODULE, "module-info", null, null, null);
        ModuleVisitor module = type.visitModule("shop", 0, version);
        module.visitRequire(required, 0, version);
        module.visitPackage(packageName);
        Files.write(folder.resolve("module-info.class"), type.toByteArray());
        try (ClassPath path = open(folder)) {
            return new ClassViews(new ProjectClasses(path)).moduleDescriptors();
        }
    }

    @Test
    void aModuleDescriptorCountsWithoutTheVersionsAndPackagesThatTheBuildAdds() throws IOException {
        assertThat(descriptor("1.0", "java.sql", "shop"))
                .isEqualTo(descriptor("2.0", "java.sql", "shop/cart"))
                .isNotEqualTo(descriptor("1.0", "java.xml", "shop"));
    }

    @ParameterizedTest
    @CsvSource({
        "shop/Cart,      '',        true",
        "shop/Cart,      classes,   false",
        "pool/Pool,      '',        true",
        "pool/Pool,      pool.jar,  false",
        "pool/Missing,   '',        false",
        "java/util/List, pool.jar,  true"
    })
    void aClassIsSureToLoadOnlyFromTheJdkOrAnEntryThatIsNotExcluded(String type, String excluded, boolean offered)
            throws IOException {
        Path own = BinaryFiles.folder(folder.resolve("classes"), "shop/Cart.class");
        Path library = BinaryFiles.jar(folder.resolve("pool.jar"), "pool/Pool.class");

        try (ClassPath path = open(own, library).excluding(Set.of(folder.resolve(excluded)))) {
            assertThat(path.offers(type)).isEqualTo(offered);
        }
    }
}
