package dev.scope.internal.footprint.bytecode;

import dev.scope.internal.footprint.bytecode.Reference.Kind;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Collects the references of one class file into a {@link ClassReferences}. */
final class ReferenceCollector extends ClassVisitor {
    private static final Pattern TYPE_IN_SIGNATURE = Pattern.compile("L([^;<>:()]+)[;<]");
    private static final Pattern CLASS_NAME = Pattern.compile("[\\p{javaJavaIdentifierPart}.]{1,300}");

    private final ClassReferences collected;
    private final Annotations annotations = new Annotations();
    private String self = "";

    ReferenceCollector(ClassReferences collected) {
        super(Opcodes.ASM9);
        this.collected = collected;
    }

    private static Stream<String> typesIn(@Nullable String signature) {
        return signature == null
                ? Stream.empty()
                : TYPE_IN_SIGNATURE.matcher(signature).results().map(found -> found.group(1));
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
        self = name;
        typesIn(signature).forEach(collected.signatures()::add);
    }

    @Override
    public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
        return annotations.visitAnnotation("", descriptor);
    }

    @Override
    public void visitInnerClass(String name, String outer, String simpleName, int access) {
        if (self.equals(outer)) {
            collected.memberClasses().add(name);
        }
    }

    @Override
    public FieldVisitor visitField(int access, String name, String descriptor, String signature, Object value) {
        collected.fields().put(name, new ClassReferences.Field(access, descriptor));
        Stream.concat(typesIn(descriptor), typesIn(signature)).forEach(collected.signatures()::add);
        return new FieldVisitor(Opcodes.ASM9) {
            @Override
            public AnnotationVisitor visitAnnotation(String type, boolean visible) {
                return annotations.visitAnnotation("", type);
            }
        };
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        Stream.concat(typesIn(descriptor), typesIn(signature)).forEach(collected.signatures()::add);
        return new Code(name + descriptor);
    }

    private final class Annotations extends AnnotationVisitor {
        Annotations() {
            super(Opcodes.ASM9);
        }

        @Override
        public void visit(String name, Object value) {
            if (value instanceof Type type) {
                typesIn(type.getDescriptor()).forEach(collected.annotations()::add);
            }
        }

        @Override
        public void visitEnum(String name, String descriptor, String value) {
            typesIn(descriptor).forEach(collected.annotations()::add);
        }

        @Override
        public AnnotationVisitor visitAnnotation(String name, String descriptor) {
            typesIn(descriptor).forEach(collected.annotations()::add);
            return this;
        }

        @Override
        public AnnotationVisitor visitArray(String name) {
            return this;
        }
    }

    private final class Code extends MethodVisitor {
        private final Set<Reference> references;

        private final String key;

        Code(String key) {
            super(Opcodes.ASM9);
            this.key = key;
            this.references = collected.code().computeIfAbsent(key, first -> new HashSet<>());
        }

        private void add(Kind kind, String owner, String member) {
            if (owner.startsWith("[")) {
                typesIn(owner).forEach(element -> add(Kind.TYPE, element, ""));
            } else {
                references.add(new Reference(kind, new Member(owner, member)));
            }
        }

        @Override
        public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
            if (visible) {
                collected
                        .methodAnnotations()
                        .computeIfAbsent(key, first -> new HashSet<>())
                        .add(Type.getType(descriptor).getInternalName());
            }
            return annotations.visitAnnotation("", descriptor);
        }

        @Override
        public AnnotationVisitor visitParameterAnnotation(int parameter, String descriptor, boolean visible) {
            return annotations.visitAnnotation("", descriptor);
        }

        @Override
        public AnnotationVisitor visitAnnotationDefault() {
            return annotations;
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            add(Kind.TYPE, type, "");
        }

        @Override
        public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
            add(Kind.TYPE, descriptor, "");
        }

        @Override
        public void visitTryCatchBlock(Label start, Label end, Label handler, @Nullable String type) {
            if (type != null) {
                add(Kind.TYPE, type, "");
            }
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            add(
                    opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC ? Kind.STATIC_FIELD : Kind.FIELD,
                    owner,
                    name);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            boolean virtual = opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE;
            add(virtual ? Kind.VIRTUAL_CALL : Kind.CALL, owner, name + descriptor);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle factory, Object... arguments) {
            // A lambda is an object of its interface, and runs that interface's default methods.
            typesIn(Type.getReturnType(descriptor).getDescriptor()).forEach(made -> add(Kind.CALL, made, "<init>()V"));
            if (!factory.getOwner().startsWith("java/lang/")) {
                visitLdcInsn(factory);
            }
            for (Object argument : arguments) {
                visitLdcInsn(argument);
                if (argument instanceof Handle target && target.getTag() >= Opcodes.H_INVOKEVIRTUAL) {
                    collected
                            .functions()
                            .computeIfAbsent(key, first -> new HashSet<>())
                            .add(new ClassReferences.Function(
                                    Type.getReturnType(descriptor).getInternalName(), callOf(target)));
                }
            }
        }

        @Override
        public void visitLdcInsn(Object value) {
            if (value instanceof Type type) {
                Kind kind = type.getSort() == Type.METHOD ? Kind.TYPE : Kind.LITERAL;
                typesIn(type.getDescriptor()).forEach(named -> add(kind, named, ""));
            } else if (value instanceof String text && CLASS_NAME.matcher(text).matches()) {
                add(Kind.TEXT, text.replace('.', '/'), "");
            } else if (value instanceof Handle target) {
                Reference use = target.getTag() >= Opcodes.H_INVOKEVIRTUAL
                        ? callOf(target)
                        : new Reference(Kind.FIELD, new Member(target.getOwner(), target.getName()));
                add(use.kind(), use.target().owner(), use.target().key());
            }
        }

        private static Reference callOf(Handle target) {
            boolean virtual =
                    target.getTag() == Opcodes.H_INVOKEVIRTUAL || target.getTag() == Opcodes.H_INVOKEINTERFACE;
            return new Reference(
                    virtual ? Kind.VIRTUAL_CALL : Kind.CALL,
                    new Member(target.getOwner(), target.getName() + target.getDesc()));
        }
    }
}
