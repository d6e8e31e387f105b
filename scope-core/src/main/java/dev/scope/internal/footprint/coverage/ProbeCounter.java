package dev.scope.internal.footprint.coverage;

import dev.scope.internal.footprint.bytecode.AnonymousNames;
import dev.scope.internal.footprint.bytecode.Member;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jacoco.core.internal.data.CRC64;
import org.jacoco.core.internal.flow.ClassProbesAdapter;
import org.jacoco.core.internal.flow.ClassProbesVisitor;
import org.jacoco.core.internal.flow.IFrame;
import org.jacoco.core.internal.flow.LabelInfo;
import org.jacoco.core.internal.flow.MethodProbesVisitor;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Has JaCoCo's library count the probes of one class file, and notes where each lies. */
final class ProbeCounter extends ClassProbesVisitor {
    private final Map<String, MethodCounter> methods = new LinkedHashMap<>();

    /**
     * A class file's layout, and what else is known of each of its methods, in the same order.
     *
     * @param keys each method's actual name and descriptor
     */
    record Counted(ProbeLayout layout, List<String> keys, List<MethodEdges> edges) {}

    private ProbeCounter() {}

    static Counted count(String type, int copy, byte[] file, AnonymousNames names) {
        ProbeCounter counter = new ProbeCounter();
        new ClassReader(file).accept(new ClassProbesAdapter(counter, false), 0);
        counter.methods.values().removeIf(method -> method.probes.isEmpty());
        Map<String, String> stableKeys = new HashMap<>();
        counter.methods.keySet().stream()
                .sorted(Comparator.comparing(Member::isLambda).thenComparing(key -> key))
                .forEach(key ->
                        counter.name(key, names.stable(new Member(type, key)).key(), stableKeys));
        List<ProbeLayout.Method> layout = new ArrayList<>();
        counter.methods.forEach((key, method) -> layout.add(new ProbeLayout.Method(
                stableKeys.get(key) + " " + method.edges().digest(), String.join(" ", method.probes.values()))));
        return new Counted(
                new ProbeLayout(type, names.stable(type), copy, CRC64.classId(file), layout),
                List.copyOf(counter.methods.keySet()),
                counter.methods.values().stream().map(MethodCounter::edges).toList());
    }

    /** javac numbers lambdas across a whole class, so each is named by its place in the method that creates it. */
    private void name(String key, String stableKey, Map<String, String> stableKeys) {
        MethodCounter method = methods.get(key);
        if (method != null && stableKeys.putIfAbsent(key, stableKey) == null) {
            for (int i = 0; i < method.lambdas.size(); i++) {
                name(method.lambdas.get(i), stableKey + "#" + i, stableKeys);
            }
        }
    }

    @Override
    public MethodProbesVisitor visitMethod(
            int access, String name, String descriptor, String signature, String[] thrown) {
        MethodCounter method = new MethodCounter();
        methods.put(name + descriptor, method);
        return method;
    }

    @Override
    public void visitTotalProbeCount(int count) {}

    private static final class MethodCounter extends MethodProbesVisitor {
        private final Map<Integer, String> probes = new TreeMap<>();
        private final List<String> lambdas = new ArrayList<>();
        private @Nullable MethodEdges edges;
        private int position = -1;

        MethodEdges edges() {
            return Objects.requireNonNull(edges);
        }

        @Override
        public void accept(MethodNode method, MethodVisitor adapter) {
            edges = new MethodEdges(method);
            for (AbstractInsnNode node : method.instructions) {
                position += node.getOpcode() >= 0 ? 1 : 0;
                node.accept(adapter);
            }
        }

        @Override
        public void visitProbe(int probe) {
            probes.put(probe, MethodEdges.Edge.onward(position).toString());
        }

        @Override
        public void visitInsnWithProbe(int opcode, int probe) {
            visitProbe(probe);
        }

        @Override
        public void visitJumpInsnWithProbe(int opcode, Label label, int probe, IFrame frame) {
            probes.put(probe, edges().jump(position, label).toString());
        }

        @Override
        public void visitTableSwitchInsnWithProbes(int min, int max, Label otherwise, Label[] labels, IFrame frame) {
            addSwitch(otherwise, labels);
        }

        @Override
        public void visitLookupSwitchInsnWithProbes(Label otherwise, int[] keys, Label[] labels, IFrame frame) {
            addSwitch(otherwise, labels);
        }

        private void addSwitch(Label otherwise, Label[] labels) {
            Stream.concat(Stream.of(otherwise), Stream.of(labels))
                    .filter(label -> LabelInfo.getProbeId(label) != LabelInfo.NO_PROBE)
                    .forEach(label -> probes.put(
                            LabelInfo.getProbeId(label),
                            edges().jump(position, label).toString()));
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle factory, Object... arguments) {
            for (Object argument : arguments) {
                if (argument instanceof Handle target && Member.isLambda(target.getName())) {
                    lambdas.add(target.getName() + target.getDesc());
                }
            }
        }
    }
}
