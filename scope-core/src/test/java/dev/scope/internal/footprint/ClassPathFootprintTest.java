package dev.scope.internal.footprint;

import static dev.scope.internal.footprint.RecordedProject.HOLDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.BinaryFiles;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.recording.ClassUsage;
import dev.scope.internal.footprint.recording.Sharing;
import dev.scope.internal.footprint.recording.TraceEvent;
import dev.scope.internal.project.path.Globs;
import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.Purpose;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which edits of classes, resources and jars make a class run. */
class ClassPathFootprintTest {
    private static final ClassUsage NOTHING = RecordedProject.usageOf();

    private RecordedProject project;

    @BeforeEach
    void build(@TempDir Path machine) throws IOException {
        project = new RecordedProject(machine);
    }

    private boolean runsAfter(Footprint footprint, String edit) throws IOException {
        assertThat(project.check(footprint)).isEqualTo(HOLDS);
        return !project.edit(edit).check(footprint).equals(HOLDS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rates/eu.csv | write app/target/classes rates/eu.csv=2                                              | true
            rates/eu.csv | write app/target/test-classes rates/us.csv=1                                         | false
            rates/eu.csv | delete app/target/classes/rates/eu.csv; write app/target/test-classes rates/eu.csv=1 | true
            texts/en.txt | jar lib/target/lib.jar other.txt; write app/target/classes texts/en.txt=1            | true
            texts/en.txt | jar lib/target/lib.jar texts/en.txt=2                                                | true
            texts/en.txt | jar lib/target/lib.jar texts/en.txt=1 texts/de.txt=1                                 | false
            texts/en.txt | jar lib/target/lib.jar texts/en.txt=1 META-INF/versions/21/texts/en.txt=2            | true
            texts/de.txt | jar lib/target/lib.jar texts/en.txt=1 texts/de.txt=1                                 | true
            empty        | write app/target/classes/empty                                                       | true
            rates/eu.csv | chmod app/target/classes/rates/eu.csv rwxr-xr-x                                      | true
            texts        | jar lib/target/lib.jar other.txt                                                     | true
            texts        | write app/target/classes texts/de.txt                                                | true
            texts        | jar lib/target/lib.jar texts/de.txt                                                  | false
            """)
    void aResourceCountsByItsContentAndByWhereItLies(String name, String edit, boolean runs) throws IOException {
        assertThat(runsAfter(project.record(EventKind.RESOURCE, name), edit)).isEqualTo(runs);
    }

    @Test
    void aSiblingsResourceIsTheSameInItsJarAndInItsFolder() throws IOException {
        Footprint footprint = project.record(EventKind.RESOURCE, "texts/en.txt");
        project.sibling = "lib/target/classes";

        assertThat(project.edit("write lib/target/classes texts/en.txt=1").check(footprint))
                .isEqualTo(HOLDS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            write app/target/classes rates/us.csv      | true
            delete app/target/classes/rates/eu.csv     | true
            write app/target/test-classes rates/eu.csv | true
            write app/target/classes rates/eu.csv=22   | false
            write app/target/classes other.csv         | false
            """)
    void aListedPackageCountsByTheNamesInEachOfItsFolders(String edit, boolean runs) throws IOException {
        project.edit("write app/target/test-classes rates/test.csv");

        assertThat(runsAfter(project.record(EventKind.LIST, "app/target/classes/rates"), edit))
                .isEqualTo(runs);
    }

    @ParameterizedTest
    @CsvSource({
        "JAR,   false, texts/en.txt=2,          true",
        "JAR,   false, texts/en.txt=1,          false",
        "NAMES, false, texts/en.txt=2,          true",
        "READ,  true,  texts/en.txt=2,          true",
        "NAMES, true,  texts/en.txt=2,          false",
        "NAMES, true,  texts/en.txt=1 texts/de, true",
        "JAR,   true,  texts/en.txt=1 texts/de, false"
    })
    void aScannerDependsOnTheNamesInAJarAndAnyoneElseOnAllItsEntries(
            EventKind kind, boolean byScanner, String rebuilt, boolean runs) throws IOException {
        Footprint footprint = project.record(project.event(kind, "lib/target/lib.jar", byScanner));

        assertThat(runsAfter(footprint, "jar lib/target/lib.jar " + rebuilt)).isEqualTo(runs);
    }

    @ParameterizedTest
    @CsvSource({
        "Cart.class,           false, Cart.class=total:2,         true",
        "Cart.class,           true,  Cart.class=total:2,         false",
        "Cart.class,           true,  'Cart.class=total:1,tax:1', true",
        "Order.class,          true,  Order.class,                true",
        "META-INF/MANIFEST.MF, false, META-INF/MANIFEST.MF=2,     true",
        "META-INF/MANIFEST.MF, true,  META-INF/MANIFEST.MF=2,     false",
        "orders.csv,           true,  orders.csv=2,               true"
    })
    void aScannerDependsNeitherOnTheBodiesOfMethodsNorOnManifests(
            String resource, boolean byScanner, String written, boolean runs) throws IOException {
        Footprint footprint = project.record(project.event(EventKind.RESOURCE, resource, byScanner));

        assertThat(runsAfter(footprint, "write app/target/classes " + written)).isEqualTo(runs);
    }

    private static ClassUsage usageOfCart(String how, Sharing sharing) {
        return how.equals("RUNS")
                ? new ClassUsage(
                        Map.of(new Member("Cart", "total()Ljava/lang/String;"), sharing), Map.of(), Map.of(), List.of())
                : new ClassUsage(
                        Map.of(), Map.of(), Map.of(TraceEvent.of(EventKind.valueOf(how), "Cart"), sharing), List.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RUNS    | total:2            | runs Cart.total, which changed
            RUNS    | tax:1              | runs Cart.total, which is gone
            RUNS    | total:1,tax:1      | holds
            LOAD    | total:1,toString:1 | holds
            USE     | total:2,tax:1      | holds
            USE     | total:1,toString:1 | uses Cart, which gained an override of toString
            REFLECT | total:2            | holds
            REFLECT | total:1,tax:1      | inspects Cart, which gained the method tax
            REFLECT | tax:1              | inspects Cart, which gained the method tax
            REFLECT | ''                 | inspects Cart, which lost the method total
            FIELDS  | total:1,tax:1      | holds
            """)
    void aClassDependsOnThePartOfAnotherThatItUsed(String how, String methods, String expected) throws IOException {
        Footprint footprint = project.record(usageOfCart(how, Sharing.NONE));

        assertThat(project.edit("write app/target/classes Cart.class=" + methods)
                        .check(footprint))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RUNS    | VetTest | shares a context with VetTest, which ran Cart.total, and that changed
            REFLECT | VetTest | shares a context with VetTest, which inspected Cart, and that gained the method tax
            RUNS    | ''      | shares a context, without which it may need Cart.total, and that changed
            """)
    void aReasonNamesTheClassThatDidTheSharedWork(String how, String other, String expected) throws IOException {
        Footprint footprint = project.record(usageOfCart(how, new Sharing("a context", other)));

        assertThat(project.edit("write app/target/classes Cart.class=total:2,tax:1")
                        .check(footprint))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "RESOURCE, Cart.class, 'Cart.class=total:2,tax:1', false",
        "RESOURCE, Order.class, Order.class, true",
        "RESOURCE, rates/, rates/Order.class, true",
        "RESOURCE, rates/, rates/old/Order.class, true",
        "RESOURCE, rates/, rates/Order$1.class, false",
        "RESOURCE, rates/, Order.class, false",
        "LIST, app/target/classes/rates, rates/notes.txt, false"
    })
    void aComponentScanDependsOnTheNamedClassesAndNotOnTheirMethods(
            EventKind kind, String subject, String written, boolean runs) throws IOException {
        Footprint footprint = project.record(new TraceEvent(
                kind, project.event(kind, subject, true).subject(), "", "Scanner", Purpose.COMPONENTS, Set.of()));

        assertThat(runsAfter(footprint, "write app/target/classes " + written)).isEqualTo(runs);
    }

    @Test
    void aFootprintOfTheFirstVersionDependsOnTheWholeClassFile() throws IOException {
        List<Fact> facts = new ArrayList<>(
                project.record(usageOfCart("RUNS", Sharing.NONE)).facts());
        facts.add(new Fact(new Subject(Subject.Kind.JARS, ""), "digested otherwise", ""));
        Footprint legacy = new Footprint(facts, "", 1);

        assertThat(project.check(legacy)).isEqualTo(RecordedProject.UNDECIDED);
        assertThat(project.edit("write app/target/classes Cart.class=total:1,tax:1")
                        .check(legacy))
                .isEqualTo("depends on the class file of Cart, which changed");
    }

    @ParameterizedTest
    @CsvSource({"org/pool/Pool.class=size:2, true", "org/pool/Queue.class, true", "org/pool/Own.class, false"})
    void aClassThatReplacesALibrarysCountsForEveryTest(String written, boolean runs) throws IOException {
        project.library("pool", "1", "org/pool/Pool.class", "org/pool/Queue.class")
                .edit("write app/target/classes org/pool/Pool.class=size:1");

        assertThat(runsAfter(project.record(NOTHING), "write app/target/classes " + written))
                .isEqualTo(runs);
    }

    @ParameterizedTest
    @CsvSource({
        "app/src/main/resources/app.properties, write app/target/classes app.properties=2,     false",
        "app/target/classes/app.properties,     write app/target/classes app.properties=2,     false",
        "app/src/main/resources/app.properties, write app/src/main/resources app.properties=2, true",
        "app/src/main/resources/db.properties,  write app/target/classes app.properties=2,     true"
    })
    void aResourceThatThePolicyCallsVolatileCountsByItsSource(String declared, String edit, boolean runs)
            throws IOException {
        project.volatileInputs = Globs.of(declared);
        project.edit("write app/target/classes app.properties=1; write app/src/main/resources app.properties=1");

        assertThat(runsAfter(project.record(EventKind.RESOURCE, "app.properties"), edit))
                .isEqualTo(runs);
    }

    @Test
    void aJarThatOnlyAManifestPutsOnTheClassPathCounts() throws IOException {
        BinaryFiles.jar(
                project.path("lib/target/lib.jar"), "META-INF/MANIFEST.MF=Class-Path: gone.jar my%20impl.jar\n");
        Path linked = BinaryFiles.jar(project.path("lib/target/my impl.jar"), "a.txt=1");
        Footprint footprint = project.record(EventKind.RESOURCE, "rates/eu.csv");
        BinaryFiles.jar(linked, "a.txt=1");
        assertThat(project.check(footprint)).isEqualTo("holds");

        BinaryFiles.jar(linked, "a.txt=2");

        assertThat(project.check(footprint)).contains("the manifests of the project's jars");
    }
}
