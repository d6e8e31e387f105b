package dev.scope.internal.footprint.recording;

import static java.util.Objects.requireNonNull;

import dev.scope.internal.footprint.bytecode.ClassReferences;
import dev.scope.internal.footprint.bytecode.DataFlow;
import dev.scope.internal.footprint.bytecode.ForeignState;
import dev.scope.internal.footprint.bytecode.Member;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Says which fields and parameters can hold state that one test class leaves to another. */
final class FieldKinds {
    private final CodeIndex code;

    FieldKinds(CodeIndex code) {
        this.code = code;
    }

    /** Returns whether a final field holds a library's service, such as a client or a template, rather than a cache. */
    boolean holdsALibrarysObject(Member field) {
        Type type = Type.getType(declarationOf(field).descriptor());
        return declarationOf(field).is(Opcodes.ACC_FINAL)
                && type.getSort() == Type.OBJECT
                && !code.has(type.getInternalName())
                && !type.getInternalName().matches("java/.*|.*(Cache|Map)");
    }

    boolean isStaticField(Member field) {
        return declarationOf(field).is(Opcodes.ACC_STATIC);
    }

    /** Returns whether a field's value, or anything that it leads to, can change. The table of a switch cannot. */
    boolean canChange(Member field) {
        ClassReferences.Field declared = declarationOf(field);
        boolean isConstant =
                declared.is(Opcodes.ACC_STATIC) && (declared.is(Opcodes.ACC_SYNTHETIC) || startsEmpty(field));
        return !declared.is(Opcodes.ACC_FINAL) || (holdsState(field) && !isConstant);
    }

    private boolean startsEmpty(Member field) {
        Member initialiser = new Member(field.owner(), Member.INITIALISER);
        return code.declares(initialiser)
                && code.flow(initialiser).stored().contains(new DataFlow.Store(new DataFlow.Empty(), field))
                && code.flow(initialiser).stored().stream()
                                .filter(store -> store.field().equals(field))
                                .count()
                        == 1;
    }

    /** Returns whether a field holds a container, or stands for the state of a class outside the project. */
    boolean holdsState(Member field) {
        return field.key().isEmpty()
                || isContainer(Type.getType(declarationOf(field).descriptor()));
    }

    /** Returns whether a method's parameter, counted as in a {@link DataFlow}, is a container. */
    boolean isContainer(Member method, int index) {
        Type[] parameters =
                Type.getArgumentTypes(method.key().substring(method.key().indexOf('(')));
        int position = index - (code.isInstanceMethod(method) ? 1 : 0);
        return position < 0
                ? isContainer(Type.getObjectType(method.owner()))
                : position < parameters.length && isContainer(parameters[position]);
    }

    /**
     * Returns whether an object can hold state that no field of the project shows: it is an array, or of a changeable
     * type of the JDK or a library, or may inherit from one.
     */
    private boolean isContainer(Type type) {
        if (type.getSort() != Type.OBJECT || !code.has(type.getInternalName())) {
            return type.getSort() >= Type.ARRAY && !ForeignState.isAValue(type.getInternalName());
        }
        return code.hierarchy(type.getInternalName()).stream()
                .flatMap(one -> code.supertypes(one).stream())
                .anyMatch(supertype ->
                        !code.has(supertype) && !supertype.matches("java/(lang/(?!ThreadLocal|ref/).*|io/.*)"));
    }

    private ClassReferences.Field declarationOf(Member field) {
        return requireNonNull(code.of(field.owner()).fields().get(field.key()));
    }
}
