package dev.scope.internal.selection.dependency;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What one class file declares, without what it inherits. All class names are binary names. */
final class CompiledClass {
    private static final String TESTNG = "org.testng.annotations.";
    private static final int CLASS_CONSTANT = 7;

    /** An annotation, with the values of each attribute as text. */
    record Annotation(String type, Map<String, List<String>> attributes) {
        /** Returns the simple name of one of TestNG's annotations, and the empty string for any other. */
        String testNgName() {
            return type.startsWith(TESTNG) ? type.substring(TESTNG.length()) : "";
        }

        List<String> values(String attribute) {
            return attributes.getOrDefault(attribute, List.of());
        }
    }

    record Method(String name, String descriptor, boolean isPublic, List<Annotation> annotations) {}

    final String name;
    final boolean isAbstract;
    final List<String> supertypes;
    final List<Annotation> annotations = new ArrayList<>();
    private final List<Annotation> fieldAnnotations = new ArrayList<>();
    final List<Method> methods = new ArrayList<>();
    final List<String> publicMembers = new ArrayList<>();
    final List<String> referencedClasses = new ArrayList<>();

    private CompiledClass(ClassReader reader) {
        this.name = binary(reader.getClassName());
        this.isAbstract = (reader.getAccess() & Opcodes.ACC_ABSTRACT) != 0;
        this.supertypes = Stream.concat(Stream.ofNullable(reader.getSuperName()), Stream.of(reader.getInterfaces()))
                .map(CompiledClass::binary)
                .toList();
    }

    static CompiledClass of(byte[] bytes) {
        ClassReader reader = new ClassReader(bytes);
        CompiledClass compiled = new CompiledClass(reader);
        reader.accept(compiled.new Members(), ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
        char[] buffer = new char[reader.getMaxStringLength()];
        for (int item = 1; item < reader.getItemCount(); item++) {
            int offset = reader.getItem(item);
            if (offset > 0 && reader.readByte(offset - 1) == CLASS_CONSTANT) {
                Type type = Type.getObjectType(reader.readUTF8(offset, buffer));
                compiled.referencedClasses.add(
                        (type.getSort() == Type.ARRAY ? type.getElementType() : type).getClassName());
            }
        }
        return compiled;
    }

    /** Returns the annotations of the class and of its members. */
    Stream<Annotation> allAnnotations() {
        return Stream.concat(
                Stream.concat(annotations.stream(), fieldAnnotations.stream()),
                methods.stream().flatMap(method -> method.annotations().stream()));
    }

    private static String binary(String internalName) {
        return internalName.replace('/', '.');
    }

    private static AnnotationVisitor collect(String descriptor, List<Annotation> into) {
        Annotation annotation = new Annotation(Type.getType(descriptor).getClassName(), new HashMap<>());
        into.add(annotation);
        return new Values(annotation, "");
    }

    private final class Members extends ClassVisitor {
        Members() {
            super(Opcodes.ASM9);
        }

        @Override
        public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
            return collect(descriptor, annotations);
        }

        @Override
        public void visitInnerClass(String inner, @Nullable String outer, @Nullable String simple, int access) {
            if (outer != null && binary(outer).equals(name) && (access & Opcodes.ACC_PUBLIC) != 0) {
                publicMembers.add(binary(inner));
            }
        }

        @Override
        public FieldVisitor visitField(
                int access, String field, String descriptor, @Nullable String signature, @Nullable Object value) {
            return new FieldVisitor(Opcodes.ASM9) {
                @Override
                public AnnotationVisitor visitAnnotation(String annotation, boolean visible) {
                    return collect(annotation, fieldAnnotations);
                }
            };
        }

        @Override
        public MethodVisitor visitMethod(
                int access,
                String methodName,
                String descriptor,
                @Nullable String signature,
                String @Nullable [] thrown) {
            Method method = new Method(methodName, descriptor, (access & Opcodes.ACC_PUBLIC) != 0, new ArrayList<>());
            // A public class has a bridge for each method that it inherits from a package-private one.
            if ((access & Opcodes.ACC_SYNTHETIC) == 0) {
                methods.add(method);
            }
            return new MethodVisitor(Opcodes.ASM9) {
                @Override
                public AnnotationVisitor visitAnnotation(String annotation, boolean visible) {
                    return collect(annotation, method.annotations());
                }
            };
        }
    }

    private static final class Values extends AnnotationVisitor {
        private final Annotation annotation;
        private final String array;

        Values(Annotation annotation, String array) {
            super(Opcodes.ASM9);
            this.annotation = annotation;
            this.array = array;
        }

        @Override
        public void visit(@Nullable String attribute, Object value) {
            annotation
                    .attributes()
                    .computeIfAbsent(attribute == null ? array : attribute, first -> new ArrayList<>())
                    .add(value instanceof Type type ? type.getClassName() : value.toString());
        }

        @Override
        public AnnotationVisitor visitArray(String attribute) {
            return new Values(annotation, attribute);
        }
    }
}
