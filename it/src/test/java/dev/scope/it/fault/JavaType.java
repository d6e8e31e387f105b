package dev.scope.it.fault;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A top-level or nested type in main code or in a test helper, as javac parses it. */
record JavaType(String path, String text, ClassTree tree, CompilationUnitTree unit, SourcePositions positions) {
    static final String MAIN = "(.*/)?src/main/java/.*\\.java";
    static final String HELPER = "(.*/)?src/test/java/(?!.*(Test|Tests|IT)\\.java).*\\.java";

    static List<JavaType> allIn(TrackedText files) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (JavaFileManager manager = javac.getStandardFileManager(null, null, null)) {
            return files.paths(MAIN + "|" + HELPER)
                    .flatMap(path -> parse(javac, manager, path, files.text(path)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Stream<JavaType> parse(JavaCompiler javac, JavaFileManager manager, String path, String text) {
        JavaFileObject source = new SimpleJavaFileObject(URI.create("text:///Any.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }
        };
        JavacTask task = (JavacTask) javac.getTask(null, manager, problem -> {}, null, null, List.of(source));
        try {
            CompilationUnitTree unit = task.parse().iterator().next();
            SourcePositions positions = Trees.instance(task).getSourcePositions();
            return withNested(unit.getTypeDecls()).map(tree -> new JavaType(path, text, tree, unit, positions));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Stream<ClassTree> withNested(List<? extends Tree> trees) {
        return trees.stream()
                .filter(ClassTree.class::isInstance)
                .map(ClassTree.class::cast)
                .flatMap(type -> Stream.concat(Stream.of(type), withNested(type.getMembers())));
    }

    String name() {
        return tree.getSimpleName().toString();
    }

    boolean namesItsFile() {
        return path.endsWith("/" + name() + ".java");
    }

    boolean is(Tree.Kind kind) {
        return tree.getKind() == kind;
    }

    /** Returns the members that are written out, which the fields of a record's components are not. */
    List<? extends Tree> members() {
        return tree.getMembers().stream().filter(this::isWritten).toList();
    }

    boolean isWritten(Tree part) {
        return span(part).end() > span(part).start();
    }

    Span span(Tree part) {
        return new Span((int) positions.getStartPosition(unit, part), (int) positions.getEndPosition(unit, part));
    }

    String code(Tree part) {
        return span(part).in(text);
    }

    /** Returns the faults that exchange each of the parts with the next. */
    Stream<Fault> swaps(TrackedText files, Fault.Kind kind, Stream<? extends Tree> parts) {
        List<Span> spans = parts.map(this::span).toList();
        return IntStream.range(1, spans.size())
                .filter(i -> spans.get(i - 1).end() <= spans.get(i).start())
                .mapToObj(i -> files.swap(kind, path, spans.get(i - 1), spans.get(i)));
    }
}
