package dev.scope.internal.footprint.bytecode;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * The supertypes and methods that a class declares, over all of its copies on the class path.
 *
 * @param methods the access flags of each method, by name and descriptor
 */
public record ClassDeclaration(List<String> supertypes, Map<String, Integer> methods) {
    static ClassDeclaration of(List<byte[]> copies) {

        Map<String, Integer> methods = new HashMap<>();
        for (byte[] copy : copies) {
            new ClassReader(copy)
                    .accept(
                            new ClassVisitor(Opcodes.ASM9) {
                                @Override
                                public @Nullable MethodVisitor visitMethod(
                                        int access,
                                        String method,
                                        String descriptor,
                                        String signature,
                                        String[] thrown) {
                                    methods.put(method + descriptor, access);
                                    return null;
                                }
                            },
                            ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
        }
        return new ClassDeclaration(supertypesOf(copies), methods);
    }

    /** Returns the direct supertypes of all copies of a class, the superclass first. */
    static List<String> supertypesOf(List<byte[]> copies) {
        return copies.stream()
                .map(ClassReader::new)
                .flatMap(reader ->
                        Stream.concat(Stream.ofNullable(reader.getSuperName()), Stream.of(reader.getInterfaces())))
                .distinct()
                .toList();
    }

    /**
     * Returns whether the class declares this method so that it can override or hide another, or be overridden or
     * hidden.
     */
    boolean canOverride(String key) {
        return !key.startsWith("<") && (methods.getOrDefault(key, Opcodes.ACC_PRIVATE) & Opcodes.ACC_PRIVATE) == 0;
    }
}
