package dev.scope.internal.footprint.coverage;

import static java.util.Objects.requireNonNull;

import dev.scope.internal.footprint.bytecode.ControlFlow;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.support.files.Digest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The edges between the instructions of one method. JaCoCo puts a probe before each line that holds a call, so a method
 * whose lines are wrapped anew gets other probes. Its edges stay the same.
 */
final class MethodEdges {
    private final List<AbstractInsnNode> instructions = new ArrayList<>();
    private final Map<Label, Integer> positions = new HashMap<>();
    /** The edge that leads to each instruction, or empty for an entry point and where several edges join. */
    private final Map<Integer, Optional<Edge>> incoming = new HashMap<>();

    /** A step from one instruction to another, by their positions. A return or a throw leads to none. */
    record Edge(int from, int to, boolean jumps) {
        static Edge onward(int from) {
            return new Edge(from, from + 1, false);
        }

        @Override
        public String toString() {
            return jumps ? from + ">" + to : Integer.toString(from);
        }
    }

    MethodEdges(MethodNode method) {
        for (AbstractInsnNode node : method.instructions) {
            if (node instanceof LabelNode label) {
                positions.put(label.getLabel(), instructions.size());
            } else if (node.getOpcode() >= 0) {
                instructions.add(node);
            }
        }
        incoming.put(0, Optional.empty());
        method.tryCatchBlocks.forEach(block -> incoming.put(positionOf(block.handler.getLabel()), Optional.empty()));
        for (int from = 0; from < instructions.size(); from++) {
            for (Edge edge : edgesFrom(from)) {
                incoming.merge(edge.to, Optional.of(edge), (one, other) -> Optional.empty());
            }
        }
    }

    private Set<Edge> edgesFrom(int from) {
        AbstractInsnNode node = instructions.get(from);
        Set<Edge> edges = new HashSet<>();
        ControlFlow.targetsOf(node).forEach(target -> edges.add(jump(from, target.getLabel())));
        int opcode = node.getOpcode();
        // The opcodes from GOTO to RETURN are the jumps without a condition, the switches and the returns.
        if ((opcode < Opcodes.GOTO || opcode > Opcodes.RETURN) && opcode != Opcodes.ATHROW) {
            edges.add(Edge.onward(from));
        }
        return edges;
    }

    private int positionOf(Label label) {
        return requireNonNull(positions.get(label));
    }

    Edge jump(int from, Label target) {
        return new Edge(from, positionOf(target), true);
    }

    /** Returns a digest of the opcodes. */
    String digest() {
        byte[] opcodes = new byte[instructions.size()];
        for (int i = 0; i < opcodes.length; i++) {
            opcodes[i] = (byte) instructions.get(i).getOpcode();
        }
        return Digest.of(opcodes).substring(0, 8);
    }

    /**
     * Returns an edge and those that must have been taken before it, back to a join or to the edge of another probe.
     */
    List<Edge> leadingTo(String edge, Set<String> probes) {
        String[] ends = edge.split(">", -1);
        int from = Integer.parseInt(ends[0]);
        List<Edge> path = new ArrayList<>(
                List.of(ends.length == 1 ? Edge.onward(from) : new Edge(from, Integer.parseInt(ends[1]), true)));
        // Code that nothing reaches may form a loop without a join.
        while (path.size() <= instructions.size()) {
            Optional<Edge> before = incoming.getOrDefault(path.get(path.size() - 1).from, Optional.empty());
            if (before.isEmpty() || probes.contains(before.get().toString())) {
                break;
            }
            path.add(before.get());
        }
        return path;
    }

    /** Returns the static field that the instruction at the start of an edge reads or writes, if it does. */
    Optional<Member> staticFieldAt(Edge edge) {
        return instructions.get(edge.from) instanceof FieldInsnNode field && field.getOpcode() <= Opcodes.PUTSTATIC
                ? Optional.of(new Member(field.owner, field.name))
                : Optional.empty();
    }
}
