package dev.scope.internal.footprint.bytecode;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * What a class refers to, over all of its copies.
 *
 * @param code the references of each method and lambda
 * @param functions the lambdas and method references that each method or lambda creates
 * @param methodAnnotations the annotations that reflection shows on each method
 * @param lambdaOwners for each lambda, the methods that it is a part of
 * @param annotations the types of all annotations in the class, and the classes that their values name
 * @param signatures the types in the declarations of the class's fields and methods
 */
public record ClassReferences(
        boolean isFinal,
        boolean isAbstract,
        Map<String, Set<Reference>> code,
        Map<String, Set<Function>> functions,
        Map<String, Set<String>> methodAnnotations,
        Map<String, Set<String>> lambdaOwners,
        Map<String, Field> fields,
        Set<String> annotations,
        Set<String> signatures,
        Set<String> memberClasses) {

    /** A lambda or a method reference: the interface that it implements, and the call that it makes. */
    public record Function(String type, Reference call) {}

    /** A field's declaration. */
    public record Field(int access, String descriptor) {
        public boolean is(int flag) {
            return (access & flag) != 0;
        }
    }

    public static ClassReferences of(List<byte[]> copies) {
        ClassReferences references = new ClassReferences(
                copies.stream().allMatch(copy -> (new ClassReader(copy).getAccess() & Opcodes.ACC_FINAL) != 0),
                copies.stream().allMatch(copy -> (new ClassReader(copy).getAccess() & Opcodes.ACC_ABSTRACT) != 0),
                new HashMap<>(),
                new HashMap<>(),
                new HashMap<>(),
                new HashMap<>(),
                new HashMap<>(),
                new HashSet<>(),
                new HashSet<>(),
                new HashSet<>());
        copies.forEach(copy -> new ClassReader(copy)
                .accept(new ReferenceCollector(references), ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES));
        references.code.keySet().stream()
                .filter(key -> !Member.isLambda(key))
                .forEach(key -> references.addLambdas(key, key));
        return references;
    }

    private void addLambdas(String owner, String part) {
        for (Reference reference : code.getOrDefault(part, Set.of())) {
            String key = reference.target().key();
            if (Member.isLambda(key)
                    && lambdaOwners
                            .computeIfAbsent(key, first -> new HashSet<>())
                            .add(owner)) {
                addLambdas(owner, key);
            }
        }
    }
}
