package dev.scope.internal.footprint.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;

/** Finds the classes that the JVM may load to verify a class, whichever of its methods run. */
final class MentionedTypes {
    private static final int CLASS = 7;
    private static final int NAME_AND_TYPE = 12;
    private static final Pattern IN_DESCRIPTOR = Pattern.compile("L([^;]+);");

    private MentionedTypes() {}

    /**
     * Returns the classes that the class file names, or that are in the descriptor of a member that it declares or
     * uses.
     */
    static Set<String> in(byte[] type) {
        ClassReader reader = new ClassReader(type);
        char[] buffer = new char[reader.getMaxStringLength()];
        List<String> descriptors = new ArrayList<>(ClassDeclaration.of(List.of(type)).methods().keySet().stream()
                .map(key -> key.substring(key.indexOf('(')))
                .toList());
        for (int i = 1; i < reader.getItemCount(); i++) {
            int offset = reader.getItem(i);
            int tag = offset == 0 ? 0 : reader.readByte(offset - 1);
            if (tag == CLASS) {
                descriptors.add(
                        Type.getObjectType(reader.readUTF8(offset, buffer)).getDescriptor());
            } else if (tag == NAME_AND_TYPE) {
                descriptors.add(reader.readUTF8(offset + 2, buffer));
            }
        }
        return descriptors.stream()
                .flatMap(descriptor -> IN_DESCRIPTOR.matcher(descriptor).results())
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
    }
}
