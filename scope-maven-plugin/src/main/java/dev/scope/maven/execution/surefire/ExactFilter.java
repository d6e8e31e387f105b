package dev.scope.maven.execution.surefire;

import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V1_8;

import java.util.Set;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * Makes a Surefire {@code TestListResolver} that accepts a set of class files. Surefire tries every pattern on every
 * file, which takes over a minute for a long list. The subclass is generated because its superclass lives in the
 * user's Surefire, in a package that differs between versions.
 */
final class ExactFilter extends ClassLoader {
    private static final String NAME = "ScopeExactFilter";
    private static final String SET = Type.getDescriptor(Set.class);

    private ExactFilter(ClassLoader surefire) {
        super(surefire);
    }

    static Object accepting(Class<?> resolverType, Set<String> classFiles) {
        byte[] code = subclassOf(Type.getInternalName(resolverType));
        try {
            return new ExactFilter(resolverType.getClassLoader())
                    .defineClass(NAME, code, 0, code.length)
                    .getConstructor(Set.class)
                    .newInstance(classFiles);
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new UnsupportedSurefireException(e);
        }
    }

    /**
     * Generates a subclass of the resolver whose {@code shouldRun(file, method)} returns {@code files.contains(file)}.
     */
    private static byte[] subclassOf(String resolver) {
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.visit(V1_8, ACC_PUBLIC, NAME, null, resolver, null);
        type.visitField(ACC_PRIVATE, "files", SET, null, null);

        MethodVisitor constructor = type.visitMethod(ACC_PUBLIC, "<init>", "(" + SET + ")V", null, null);
        constructor.visitVarInsn(ALOAD, 0);
        constructor.visitLdcInsn("");
        constructor.visitMethodInsn(INVOKESPECIAL, resolver, "<init>", "(Ljava/lang/String;)V", false);
        constructor.visitVarInsn(ALOAD, 0);
        constructor.visitVarInsn(ALOAD, 1);
        constructor.visitFieldInsn(PUTFIELD, NAME, "files", SET);
        constructor.visitInsn(RETURN);
        constructor.visitMaxs(0, 0);

        MethodVisitor filter =
                type.visitMethod(ACC_PUBLIC, "shouldRun", "(Ljava/lang/String;Ljava/lang/String;)Z", null, null);
        filter.visitVarInsn(ALOAD, 0);
        filter.visitFieldInsn(GETFIELD, NAME, "files", SET);
        filter.visitVarInsn(ALOAD, 1);
        filter.visitMethodInsn(INVOKEINTERFACE, "java/util/Set", "contains", "(Ljava/lang/Object;)Z", true);
        filter.visitInsn(IRETURN);
        filter.visitMaxs(0, 0);
        return type.toByteArray();
    }
}
