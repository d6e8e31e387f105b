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
        return new Code(collected.code().computeIfAbsent(name + descriptor, first -> new HashSet<>()));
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

        Code(Set<Reference> references) {
            super(Opcodes.ASM9);
            this.references = references;
        }

        private void add(Kind kind, String owner, String key) {
            if (owner.startsWith("[")) {
                typesIn(owner).forEach(element -> add(Kind.TYPE, element, ""));
            } else {
                references.add(new Reference(kind, new Member(owner, key)));
            }
        }

        @Override
        public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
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
            switch (opcode) {
                case Opcodes.GETSTATIC -> add(Kind.GET_STATIC, owner, name);
                case Opcodes.PUTSTATIC -> add(Kind.PUT_STATIC, owner, name);
                default -> add(Kind.TYPE, owner, "");
            }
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
            Stream.of(arguments).forEach(this::visitLdcInsn);
        }

        @Override
        public void visitLdcInsn(Object value) {
            if (value instanceof Type type) {
                typesIn(type.getDescriptor()).forEach(named -> add(Kind.TYPE, named, ""));
            } else if (value instanceof String text && CLASS_NAME.matcher(text).matches()) {
                add(Kind.TEXT, text.replace('.', '/'), "");
            } else if (value instanceof Handle target && target.getTag() >= Opcodes.H_INVOKEVIRTUAL) {
                boolean virtual =
                        target.getTag() == Opcodes.H_INVOKEVIRTUAL || target.getTag() == Opcodes.H_INVOKEINTERFACE;
                add(virtual ? Kind.VIRTUAL_CALL : Kind.CALL, target.getOwner(), target.getName() + target.getDesc());
            }
        }
    }
}
