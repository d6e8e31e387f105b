package dev.scope.it.fault;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import dev.scope.it.fault.Fault.Kind;
import java.util.List;
import java.util.stream.Stream;

/** Deletes, adds, renames and reorders classes, and changes their supertypes, in ways that are likely to compile. */
record ClassFaults(TrackedText files, JavaType type) {
    Stream<Fault> all() {
        return Stream.of(deletion(), additions(), renaming(), reorderings(), superclass(), interfaces())
                .flatMap(faults -> faults);
    }

    /** Only a class that no other code names can go, such as a bean or a service provider. */
    private Stream<Fault> deletion() {
        if (!files.isUsedOnlyIn(type.code(type.tree()), type.name())) {
            return Stream.empty();
        }
        return Stream.of(
                type.namesItsFile()
                        ? Fault.of(Kind.DELETE_CLASS, type.path(), "delete", () -> files.delete(type.path()))
                        : edit(Kind.DELETE_CLASS, "delete " + type.name(), type.span(type.tree()), ""));
    }

    /** A scanner finds a copy of an annotated class. A broken copy in the test tree hides the main class. */
    private Stream<Fault> additions() {
        Stream.Builder<Fault> faults = Stream.builder();
        if (type.namesItsFile() && !type.tree().getModifiers().getAnnotations().isEmpty()) {
            faults.add(Fault.of(Kind.ADD_CLASS, type.path(), "add a copy", () -> copyAs(type.name() + "Copy")));
        }
        if (type.namesItsFile() && type.is(Tree.Kind.CLASS) && type.path().matches(JavaType.MAIN)) {
            int end = type.span(type.tree()).end() - 1;
            faults.add(Fault.of(
                    Kind.ADD_CLASS,
                    type.path(),
                    "hide behind a broken copy",
                    () -> files.write(
                            type.path().replace("src/main/", "src/test/"),
                            new StringBuilder(type.text())
                                    .insert(end, "static { " + TextFaults.THROW + " }")
                                    .toString())));
        }
        return faults.build();
    }

    private Stream<Fault> renaming() {
        String name = type.name() + "Renamed";
        return Stream.of(Fault.of(Kind.RENAME_CLASS, type.path(), "rename " + type.name(), () -> {
            files.renameEverywhere(type.name(), name);
            if (type.namesItsFile()) {
                copyAs(name);
                files.delete(type.path());
            }
        }));
    }

    private void copyAs(String name) {
        files.write(
                type.path().replace("/" + type.name() + ".java", "/" + name + ".java"),
                TrackedText.renamed(type.text(), type.name(), name));
    }

    private Stream<Fault> reorderings() {
        return Stream.concat(
                type.swaps(files, Kind.REORDER_CLASSES, type.members().stream().filter(ClassTree.class::isInstance)),
                type.swaps(files, Kind.REORDER_CLASSES, type.tree().getImplementsClause().stream()));
    }

    /** A superclass gives way to a related one of the JDK, or to none. */
    private Stream<Fault> superclass() {
        Tree parent = type.tree().getExtendsClause();
        if (parent == null) {
            return Stream.empty();
        }
        String code = type.code(parent);
        String other = "Object";
        if (code.matches(".*(Exception|Error)")) {
            other = code.equals("RuntimeException") ? "IllegalStateException" : "RuntimeException";
        } else if (code.matches("(?s)(LinkedHash(Map|Set)|ArrayList)<.*")) {
            other = "java.util." + code.replaceFirst("^Linked", "").replaceFirst("^Array", "Linked");
        } else if (type.code(type.tree()).matches("(?s).*(@Override|\\bsuper\\b).*")) {
            return Stream.empty();
        }
        return Stream.of(edit(Kind.SUPERTYPE, "extend " + other, type.span(parent), other));
    }

    /** An interface gives way to a marker interface, and the annotations that would then not compile are removed. */
    private Stream<Fault> interfaces() {
        List<? extends Tree> interfaces = type.tree().getImplementsClause();
        int end = type.span(type.tree()).end();
        return interfaces.stream()
                .map(type::span)
                .map(span -> edit(
                        Kind.SUPERTYPE,
                        "drop " + span.in(type.text()),
                        new Span(span.start(), end),
                        "java.util.RandomAccess"
                                + type.text().substring(span.end(), end).replace("@Override", "")));
    }

    private Fault edit(Kind kind, String what, Span span, String replacement) {
        return files.edit(kind, type.path(), what, span, replacement);
    }
}
