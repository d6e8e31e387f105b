package dev.scope.it.fault;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.scope.it.fault.Fault.Kind;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Deletes, adds, renames and reorders a type's members, and changes annotations, in ways that are likely to compile.
 */
record MemberFaults(TrackedText files, JavaType type) {
    private static final List<Map.Entry<String, String>> ADDITIONS = List.of(
            Map.entry("planted", "private int planted = 1;"),
            Map.entry("getPlanted", "public int getPlanted() { return 1; }"),
            Map.entry("toString", "@Override public String toString() { return \"planted\"; }"),
            Map.entry("equals", "@Override public boolean equals(Object other) { return other != null; }"));
    private static final String ONLY_FOR_TOOLS =
            "(.*\\.)?(Override|Suppress.*|Deprecated|SafeVarargs|FunctionalInterface|Null.*|Non[Nn]ull|CanIgnore.*)";

    Stream<Fault> all() {
        return Stream.of(deletions(), additions(), renamings(), reorderings(), annotations())
                .flatMap(faults -> faults);
    }

    private Stream<Fault> deletions() {
        return type.members().stream()
                .filter(this::mayGo)
                .map(member -> edit(Kind.DELETE_MEMBER, "delete " + name(member), type.span(member), ""));
    }

    /** An initialiser can go, as can a method that is also inherited, and a member that no other code names. */
    private boolean mayGo(Tree member) {
        if (member instanceof MethodTree method
                && method.getModifiers().toString().contains("@Override")) {
            return type.tree().getExtendsClause() != null || name(member).matches("toString|equals|hashCode");
        }
        return member instanceof BlockTree
                || (isNamed(member) && !isEnumConstant(member) && files.isUsedOnlyIn(type.code(member), name(member)));
    }

    private Stream<Fault> additions() {
        if (!type.is(Tree.Kind.CLASS)) {
            return type.members().stream()
                    .filter(this::isEnumConstant)
                    .limit(1)
                    .map(first -> edit(
                            Kind.ADD_MEMBER,
                            "add a constant",
                            Span.at(type.span(first).start()),
                            TrackedText.renamed(type.code(first), name(first), "PLANTED") + ", "));
        }
        Span end = Span.at(type.span(type.tree()).end() - 1);
        return ADDITIONS.stream()
                .filter(added -> type.members().stream().map(MemberFaults::name).noneMatch(added.getKey()::equals))
                .map(added -> edit(Kind.ADD_MEMBER, "add " + added.getKey(), end, added.getValue()));
    }

    /** A member is renamed if its name is unlikely to belong to a library too. */
    private Stream<Fault> renamings() {
        return type.members().stream()
                .filter(MemberFaults::isNamed)
                .filter(member -> isEnumConstant(member)
                        || files.isUsedOnlyIn(type.text(), name(member))
                        || isPrivateField(member))
                .filter(member -> !type.code(member).startsWith("@Override"))
                .map(member -> Fault.of(Kind.RENAME_MEMBER, type.path(), "rename " + name(member), () -> {
                    String name = name(member);
                    if (isEnumConstant(member)) {
                        files.renameEverywhere(name, name + "Renamed");
                    } else {
                        files.write(type.path(), TrackedText.renamed(type.text(), name, name + "Renamed"));
                    }
                }));
    }

    private Stream<Fault> reorderings() {
        Stream<? extends Tree> fields =
                type.members().stream().filter(member -> member instanceof VariableTree && !isEnumConstant(member));
        // Only reflection sees the order of methods, and it mostly looks for annotated ones.
        Stream<? extends Tree> methods = type.members().stream()
                .filter(member -> member instanceof MethodTree method
                        && annotationsOf(method.getModifiers()).findAny().isPresent());
        return Stream.of(type.members().stream().filter(this::isEnumConstant), fields, methods)
                .flatMap(members -> type.swaps(files, Kind.REORDER_MEMBERS, members));
    }

    /** An annotation is removed, or its first string or its retention changes. */
    private Stream<Fault> annotations() {
        return Stream.concat(
                        Stream.of(type.tree().getModifiers()),
                        type.members().stream().flatMap(MemberFaults::modifiersIn))
                .flatMap(this::annotationsOf)
                .flatMap(span -> {
                    String code = span.in(type.text());
                    String changed = code.replaceFirst("\"", "\"x")
                            .replaceFirst("(\\w+\\.)*RUNTIME", "java.lang.annotation.RetentionPolicy.CLASS");
                    return Stream.of("", changed)
                            .filter(other -> !other.equals(code))
                            .map(other -> edit(Kind.ANNOTATION, other.isEmpty() ? "remove" : "change", span, other));
                });
    }

    private Stream<Span> annotationsOf(ModifiersTree modifiers) {
        return modifiers.getAnnotations().stream()
                .filter(annotation -> !annotation.getAnnotationType().toString().matches(ONLY_FOR_TOOLS))
                .map(type::span);
    }

    private static Stream<ModifiersTree> modifiersIn(Tree member) {
        if (member instanceof MethodTree method) {
            return Stream.concat(
                    Stream.of(method.getModifiers()),
                    method.getParameters().stream().map(VariableTree::getModifiers));
        }
        return member instanceof VariableTree field ? Stream.of(field.getModifiers()) : Stream.empty();
    }

    private boolean isEnumConstant(Tree member) {
        return type.is(Tree.Kind.ENUM) && member instanceof VariableTree field && !type.isWritten(field.getType());
    }

    private static boolean isPrivateField(Tree member) {
        return member instanceof VariableTree field
                && field.getModifiers().getFlags().contains(Modifier.PRIVATE);
    }

    private static boolean isNamed(Tree member) {
        return !name(member).startsWith("<");
    }

    private static String name(Tree member) {
        if (member instanceof MethodTree method) {
            return method.getName().toString();
        }
        return member instanceof VariableTree field ? field.getName().toString() : "<block>";
    }

    private Fault edit(Kind kind, String what, Span span, String replacement) {
        return files.edit(kind, type.path(), what, span, replacement);
    }
}
