package dev.scope.it.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.fault.Fault.Kind;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultTest {
    private static final String CART = "src/main/java/Cart.java";
    private static final String SOURCE = """
            @Cart.Named("Cart") class Cart implements Runnable, Cloneable {
              static final int LIMIT = 3;
              private Size size = Size.S;
              @Override public void run() {}
              @Override public String toString() {
                return "é" + size + LIMIT;
              }
              enum Size { S, L }
              @interface Named { String value(); }
              static class Full extends RuntimeException {}
            }
            """;

    @TempDir
    static Path root;

    @TempDir
    static Path repository;

    private static TrackedText files;
    private static Map<Kind, List<Fault>> faults;

    @BeforeAll
    static void commitAProjectAndAFix() throws IOException {
        files = new TrackedText(root);
        files.git("init", "-q");
        files.write(CART, SOURCE.replace("= 3", "= 2"));
        files.write("src/test/java/Carts.java", "class Carts { static final int COUNT = 1; Cart cart; }");
        files.write("src/main/resources/rates.txt", "a\nb\n");
        files.write("src/main/resources/META-INF/MANIFEST.MF", "Main-Class: Cart\n");
        files.write(
                "pom.xml",
                "<build></build><dependency><groupId>x.y</groupId><artifactId>z</artifactId><version>2</version></dependency>");
        commit("Start");
        files.write(CART, SOURCE);
        files.write("src/test/java/CartTest.java", "class CartTest {}");
        commit("Fix the limit");
        Files.createFile(Files.createDirectories(repository.resolve("x/y/z/1")).resolve("z-1.jar"));
        faults = Fault.possibleIn(root, repository, path -> true, new Random(1));
    }

    private static void commit(String subject) {
        files.git("add", "-A");
        files.git("-c", "user.name=Scope", "-c", "user.email=scope@example.invalid", "commit", "-m", subject);
    }

    @AfterEach
    void takeTheFaultBack() {
        files.git("add", "-A");
        files.git("reset", "--hard");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CODE            | throw               | +if (Boolean.TRUE) { throw new Error(); } return
            HELPER          | raise               | COUNT = 1 + 1
            DELETE_CLASS    | delete Full         | -static class Full
            ADD_CLASS       | add a copy          | +@CartCopy.Named("Cart") class CartCopy
            ADD_CLASS       | hide                | +++ b/src/test/java/Cart.java
            RENAME_CLASS    | rename Cart at      | CartRenamed cart;
            REORDER_CLASSES | offset 42           | implements Cloneable, Runnable
            DELETE_MEMBER   | delete toString     | -@Override public String toString()
            ADD_MEMBER      | add a constant      | { PLANTED, S, L }
            RENAME_MEMBER   | rename size         | + sizeRenamed + LIMIT
            REORDER_MEMBERS | offset 245          | { L, S }
            ANNOTATION      | change              | +@Cart.Named("xCart")
            SUPERTYPE       | drop Runnable       | implements java.util.RandomAccess, Cloneable
            SUPERTYPE       | extend              | Full extends IllegalStateException
            RESOURCE        | drop the last line  | -b
            MANIFEST        | change              | +Main-Class: xCart
            DEPENDENCY      | give z              | </artifactId><version>1</version></dependency>
            POM             | lose the resources  | <build><resources>
            REVERTED_FIX    | Fix the limit       | +static final int LIMIT = 2;
            """)
    void aFaultMakesItsChangeAndCompiles(Kind kind, String description, String change, @TempDir Path classes)
            throws IOException {
        Fault fault = faults.get(kind).stream()
                .filter(one -> (one.description() + " at").contains(description))
                .findFirst()
                .orElseThrow(() -> new AssertionError(faults.get(kind)));

        assertThat(fault.plant()).isTrue();

        files.git("add", "-A");
        String diff = files.git("diff", "--cached", "--no-renames").output();
        assertThat(diff.replaceAll("(?m)^([-+]) +", "$1")).contains(change).doesNotContain("CartTest");
        compile("src/main/java", classes);
        compile("src/test/java", classes);
    }

    @Test
    void aFixThatWasRewrittenIsNotPlanted() {
        files.write(CART, SOURCE.replace("= 3", "= 4"));

        assertThat(faults.get(Kind.REVERTED_FIX)).singleElement().matches(fault -> !fault.plant());
    }

    @Test
    void whatOtherCodeNamesIsNotDeleted() {
        assertThat(faults.get(Kind.DELETE_CLASS))
                .map(Fault::toString)
                .noneMatch(fault -> fault.matches(".*(Cart.java: delete|Size.*|Named.*)"));
        assertThat(faults.get(Kind.DELETE_MEMBER))
                .map(Fault::description)
                .noneMatch(fault -> fault.matches("delete (LIMIT|size|run) .*"));
    }

    private static void compile(String folder, Path classes) throws IOException {
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-encoding", "UTF-8", "-cp", classes.toString(), "-d", classes.toString()));
        try (Stream<Path> sources = Files.list(root.resolve(folder))) {
            sources.forEach(source -> arguments.add(source.toString()));
        }
        StringWriter errors = new StringWriter();
        PrintWriter writer = new PrintWriter(errors);
        int exitCode =
                ToolProvider.findFirst("javac").orElseThrow().run(writer, writer, arguments.toArray(String[]::new));
        assertThat(exitCode).as("%s", errors).isZero();
    }
}
