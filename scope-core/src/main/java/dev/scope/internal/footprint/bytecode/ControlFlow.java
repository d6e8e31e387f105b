package dev.scope.internal.footprint.bytecode;

import java.util.BitSet;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Says where a method's code can take more than one path. */
public final class ControlFlow {
    private ControlFlow() {}

    static boolean branches(AbstractInsnNode instruction) {
        return instruction instanceof JumpInsnNode
                || instruction instanceof TableSwitchInsnNode
                || instruction instanceof LookupSwitchInsnNode;
    }

    /**
     * Returns the indexes of the instructions that the method may leave out and still return, as a compiler lays out
     * code.
     */
    static BitSet conditional(MethodNode method) {
        InsnList code = method.instructions;
        BitSet conditional = new BitSet();
        for (AbstractInsnNode instruction : code) {
            int next = code.indexOf(instruction) + 1;
            int end = returns(instruction)
                    ? code.size()
                    : targetsOf(instruction).mapToInt(code::indexOf).max().orElse(next);
            if (!asksWhetherAssertionsAreOn(instruction)) {
                conditional.set(next, Math.max(next, end));
            }
        }
        return conditional;
    }

    /**
     * Returns whether a jump tests if assertions are enabled. That is a setting of the JVM, and so the same for every
     * test class.
     */
    private static boolean asksWhetherAssertionsAreOn(AbstractInsnNode instruction) {
        return instruction.getPrevious() instanceof FieldInsnNode read && read.name.equals("$assertionsDisabled");
    }

    /** Returns where a jump or a switch can lead, and nothing for any other instruction. */
    public static Stream<LabelNode> targetsOf(AbstractInsnNode instruction) {
        if (instruction instanceof TableSwitchInsnNode choice) {
            return Stream.concat(choice.labels.stream(), Stream.of(choice.dflt));
        } else if (instruction instanceof LookupSwitchInsnNode choice) {
            return Stream.concat(choice.labels.stream(), Stream.of(choice.dflt));
        }
        return instruction instanceof JumpInsnNode jump ? Stream.of(jump.label) : Stream.empty();
    }

    /** Returns whether the method can go on after an exception, rather than only wrap it or clean up. */
    static boolean recovers(MethodNode method) {
        return method.tryCatchBlocks.stream()
                .anyMatch(block ->
                        block.type != null && !block.type.equals("java/lang/Throwable") && !onlyThrows(block.handler));
    }

    private static boolean onlyThrows(AbstractInsnNode handler) {
        AbstractInsnNode next = handler;
        while (next != null && !branches(next) && !returns(next) && next.getOpcode() != Opcodes.ATHROW) {
            next = next.getNext();
        }
        return next != null && next.getOpcode() == Opcodes.ATHROW;
    }

    private static boolean returns(AbstractInsnNode instruction) {
        return instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN;
    }
}
