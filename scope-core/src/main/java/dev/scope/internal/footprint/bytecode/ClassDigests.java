package dev.scope.internal.footprint.bytecode;

import dev.scope.internal.support.files.Digest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.ModuleVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Digests of the parts of one class file. Each part is written as a class file of its own, which makes it independent
 * of the rest, of the constant pool's order and of line numbers.
 *
 * @param header the digest of everything but the fields, methods and member classes
 * @param members the declarations of methods, lambdas and nested classes, in their order
 * @param bodies the digest of each method, including its lambdas and the names of its variables and its source file, as
 *     stack traces and the messages of null pointers show those
 */
record ClassDigests(String header, List<Declaration> fields, List<Declaration> members, Map<String, String> bodies) {
    /**
     * What reflection shows of one member.
     *
     * @param label how a message names it, such as "the field notes"
     * @param hidden whether it is a private method without an annotation, a lambda or an anonymous class
     */
    record Declaration(String label, String digest, boolean hidden) {}

    static ClassDigests of(byte[] type) {
        Splitter splitter = new Splitter(new ClassWriter(0));
        new ClassReader(type).accept(splitter, ClassReader.SKIP_FRAMES);
        Map<String, String> bodies = new HashMap<>();
        splitter.bodies.keySet().stream()
                .filter(key -> !Member.isLambda(key))
                .forEach(key -> bodies.put(key, splitter.withLambdas(key, new HashSet<>())));
        return new ClassDigests(Digest.of(splitter.header.toByteArray()), splitter.fields, splitter.members, bodies);
    }

    static String labelOfField(String name) {
        return "the field " + name;
    }

    static String labelOfMethod(String name) {
        if (name.startsWith("<")) {
            return name.equals("<init>") ? "a constructor" : "a static initialiser";
        }
        return Member.isLambda(name) ? "a lambda" : "the method " + name;
    }

    /** Returns a digest of all that the class file holds, but for line numbers. */
    static String whole(byte[] type) {
        ClassReader reader = new ClassReader(type);
        ClassWriter copy = new ClassWriter(reader, 0);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, copy) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] thrown) {
                        return new MethodVisitor(
                                Opcodes.ASM9, super.visitMethod(access, name, descriptor, signature, thrown)) {
                            @Override
                            public void visitLineNumber(int line, Label start) {}
                        };
                    }
                },
                0);
        return Digest.of(copy.toByteArray());
    }

    private static ClassWriter part() {
        ClassWriter part = new ClassWriter(0);
        part.visit(Opcodes.V17, 0, "Part", null, null, null);
        return part;
    }

    private static final class Splitter extends ClassVisitor {
        private final ClassWriter header;
        private final List<Declaration> fields = new ArrayList<>();
        private final List<Declaration> members = new ArrayList<>();
        private final Map<String, Body> bodies = new HashMap<>();
        private String self = "";
        private String sourceFile = "";

        Splitter(ClassWriter header) {
            super(Opcodes.ASM9, header);
            this.header = header;
        }

        String withLambdas(String key, Set<String> seen) {
            Body body = bodies.get(key);
            if (body == null || !seen.add(key)) {
                return "";
            }
            List<String> parts = new ArrayList<>(List.of(body.digest));
            body.lambdas.forEach(lambda -> parts.add(withLambdas(lambda, seen)));
            return parts.size() == 1 ? body.digest : Digest.of(parts);
        }

        @Override
        public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
            self = name;
            super.visit(version, access & ~Opcodes.ACC_DEPRECATED, name, signature, parent, interfaces);
        }

        @Override
        public ModuleVisitor visitModule(String name, int access, String version) {
            return new ModuleVisitor(Opcodes.ASM9, super.visitModule(name, access, null)) {
                @Override
                public void visitRequire(String module, int flags, String compiledVersion) {
                    super.visitRequire(module, flags, null);
                }

                @Override
                public void visitPackage(String packageName) {}
            };
        }

        @Override
        public void visitSource(String source, String debug) {
            sourceFile = String.valueOf(source);
        }

        @Override
        public void visitNestMember(String member) {
            members.add(new Declaration("a nested class", member, true));
        }

        @Override
        public void visitInnerClass(String name, String outer, String simpleName, int access) {
            if (name.equals(self)) {
                super.visitInnerClass(name, outer, simpleName, access);
            } else if (self.equals(outer)) {
                members.add(new Declaration("the class " + simpleName, name + " " + access, false));
            }
        }

        @Override
        public FieldVisitor visitField(int access, String name, String descriptor, String signature, Object value) {
            ClassWriter part = part();
            return new FieldVisitor(
                    Opcodes.ASM9,
                    part.visitField(access & ~Opcodes.ACC_DEPRECATED, name, descriptor, signature, value)) {
                @Override
                public void visitEnd() {
                    fields.add(new Declaration(labelOfField(name), Digest.of(part.toByteArray()), false));
                }
            };
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] thrown) {
            ClassWriter part = part();
            int flags = access & ~Opcodes.ACC_DEPRECATED;
            Body body = new Body(
                    part,
                    part.visitMethod(flags, Member.isLambda(name) ? "lambda" : name, descriptor, signature, thrown));
            body.parameterSlots =
                    (Type.getArgumentsAndReturnSizes(descriptor) >> 2) - ((access & Opcodes.ACC_STATIC) == 0 ? 0 : 1);
            body.declared.add(name);
            body.hidden = ((access & Opcodes.ACC_PRIVATE) != 0 && !name.equals("<init>"))
                    || name.startsWith("access$")
                    || name.equals("<clinit>");
            body.onEnd = () -> members.add(new Declaration(labelOfMethod(name), Digest.of(body.declared), body.hidden));
            body.names.add(sourceFile);
            bodies.put(name + descriptor, body);
            return body;
        }
    }

    private static final class Body extends MethodVisitor {
        private final ClassWriter part;
        private final List<String> lambdas = new ArrayList<>();
        private final List<String> names = new ArrayList<>();
        private final List<String> declared = new ArrayList<>();
        private Runnable onEnd = () -> {};
        private boolean hidden;
        private int parameterSlots;

        private String digest = "";
        private boolean hasCode;

        Body(ClassWriter part, MethodVisitor method) {
            super(Opcodes.ASM9, method);
            this.part = part;
        }

        @Override
        public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
            hidden &= !visible;
            return super.visitAnnotation(descriptor, visible);
        }

        @Override
        public void visitCode() {
            hasCode = true;
            declared.add(Digest.of(part.toByteArray()));
            super.visitCode();
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle factory, Object... arguments) {
            Object[] unnumbered = arguments.clone();
            for (int i = 0; i < arguments.length; i++) {
                if (arguments[i] instanceof Handle target && Member.isLambda(target.getName())) {
                    lambdas.add(target.getName() + target.getDesc());
                    unnumbered[i] = new Handle(
                            target.getTag(), target.getOwner(), "lambda", target.getDesc(), target.isInterface());
                }
            }
            super.visitInvokeDynamicInsn(name, descriptor, factory, unnumbered);
        }

        @Override
        public void visitLineNumber(int line, Label start) {}

        /**
         * Counts the names of parameters as part of the declaration, because frameworks that read class files take them
         * from the local variable table.
         */
        @Override
        public void visitLocalVariable(
                String name, String descriptor, String signature, Label start, Label end, int slot) {
            names.add(slot + " " + name);
            if (slot < parameterSlots) {
                declared.add(slot + " " + name);
            }
        }

        @Override
        public void visitEnd() {
            String content = Digest.of(part.toByteArray());
            if (!hasCode) {
                declared.add(content);
            }
            digest = Digest.of(List.of(content, Digest.of(names)));
            onEnd.run();
        }
    }
}
