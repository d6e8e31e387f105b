package dev.scope.internal.footprint.bytecode;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Says where a method's code can take more than one path. */
final class ControlFlow {
    private ControlFlow() {}

    static boolean branches(AbstractInsnNode instruction) {
        return instruction instanceof JumpInsnNode
                || instruction instanceof TableSwitchInsnNode
                || instruction instanceof LookupSwitchInsnNode;
    }

    /** Returns the index of the first branch or exception handler, or the number of instructions if there is none. */
    static int firstBranch(MethodNode method) {
        return IntStream.concat(
                        Stream.of(method.instructions.toArray())
                                .filter(ControlFlow::branches)
                                .mapToInt(method.instructions::indexOf),
                        method.tryCatchBlocks.stream().mapToInt(block -> method.instructions.indexOf(block.handler)))
                .min()
                .orElse(method.instructions.size());
    }

    /** Returns whether the method can go on after an exception, rather than only wrap it or clean up. */
    static boolean recovers(MethodNode method) {
        return method.tryCatchBlocks.stream()
                .anyMatch(block ->
                        block.type != null && !block.type.equals("java/lang/Throwable") && !onlyThrows(block.handler));
    }

    private static boolean onlyThrows(AbstractInsnNode handler) {
        AbstractInsnNode next = handler;
        while (next != null && !branches(next) && !leaves(next)) {
            next = next.getNext();
        }
        return next != null && next.getOpcode() == Opcodes.ATHROW;
    }

    private static boolean leaves(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return opcode == Opcodes.ATHROW || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN);
    }
}
