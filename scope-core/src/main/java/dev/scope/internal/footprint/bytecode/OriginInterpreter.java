package dev.scope.internal.footprint.bytecode;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.bytecode.DataFlow.Origin;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Interpreter;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;
import org.objectweb.asm.tree.analysis.Value;

/** Follows the origins of values through one method, and notes in a {@link DataFlow} what becomes of them. */
final class OriginInterpreter extends Interpreter<OriginInterpreter.Origins> {
    /** ASM's own interpreter knows how many slots the result of each instruction takes. */
    private static final SourceInterpreter SIZES = new SourceInterpreter();

    private static final SourceValue ANY = new SourceValue(1);

    private final DataFlow flow;
    private final String owner;
    private final MethodNode method;
    private final DataFlow.Context context;
    private final boolean recovers;
    private final BitSet conditional;
    private int parameters;

    /** The origins of one value. */
    record Origins(int size, Set<Origin> all) implements Value {
        @Override
        public int getSize() {
            return size;
        }

        Origins content() {
            return new Origins(
                    size,
                    all.stream()
                            .map(origin -> new DataFlow.Content(origin.root()))
                            .collect(toSet()));
        }

        Origins plus(Origins other) {
            if (all.containsAll(other.all)) {
                return this;
            }
            Set<Origin> both = new HashSet<>(all);
            both.addAll(other.all);
            return new Origins(size, both);
        }
    }

    OriginInterpreter(DataFlow flow, String owner, MethodNode method, DataFlow.Context context) {
        super(Opcodes.ASM9);
        this.flow = flow;
        this.owner = owner;
        this.method = method;
        this.context = context;
        this.recovers = ControlFlow.recovers(method);
        this.conditional = ControlFlow.conditional(method);
    }

    private static Origins none(int size) {
        return new Origins(size, Set.of());
    }

    private static Origins of(int size, Origin origin) {
        return new Origins(size, Set.of(origin));
    }

    private static DataFlow.Field fieldOf(FieldInsnNode access) {
        return new DataFlow.Field(new Member(access.owner, access.name));
    }

    private static DataFlow.Field stateOf(String foreignClass) {
        return new DataFlow.Field(new Member(foreignClass, ""));
    }

    @Override
    public @Nullable Origins newValue(@Nullable Type type) {
        return Type.VOID_TYPE.equals(type) ? null : none(type == null ? 1 : type.getSize());
    }

    @Override
    public Origins newParameterValue(boolean isInstanceMethod, int slot, Type type) {
        return of(type.getSize(), new DataFlow.Parameter(parameters++));
    }

    @Override
    public Origins newOperation(AbstractInsnNode instruction) {
        int size = SIZES.newOperation(instruction).size;
        if (!(instruction instanceof FieldInsnNode read)) {
            return none(size);
        }
        return !context.has(read.owner) && ForeignState.isALibrarysState(read)
                ? of(size, stateOf(read.owner)).content()
                : of(size, fieldOf(read));
    }

    @Override
    public Origins copyOperation(AbstractInsnNode instruction, Origins value) {
        return value;
    }

    @Override
    public Origins unaryOperation(AbstractInsnNode instruction, Origins value) {
        int size = SIZES.unaryOperation(instruction, ANY).size;
        int opcode = instruction.getOpcode();
        if (instruction instanceof FieldInsnNode access) {
            if (opcode == Opcodes.PUTSTATIC) {
                store(access, value, method.name.equals("<clinit>") && access.owner.equals(owner));
            }
            return of(size, fieldOf(access));
        } else if (ControlFlow.branches(instruction)) {
            flow.tested().addAll(value.all());
        }
        return opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY
                ? none(size)
                : none(size).plus(value);
    }

    private void store(FieldInsnNode write, Origins value, boolean initialises) {
        Member field = fieldOf(write).field();
        if (!initialises) {
            flow.assigned().add(field);
        }
        value.all().forEach(origin -> flow.stored().add(new DataFlow.Store(origin, field)));
    }

    @Override
    public Origins binaryOperation(AbstractInsnNode instruction, Origins first, Origins second) {
        Origins result = none(SIZES.binaryOperation(instruction, ANY, ANY).size).plus(first);
        int opcode = instruction.getOpcode();
        if (instruction instanceof JumpInsnNode) {
            flow.tested().addAll(result.plus(second).all());
        } else if (instruction instanceof FieldInsnNode write) {
            store(write, second, method.name.equals("<init>") && first.all().equals(Set.of(new DataFlow.Parameter(0))));
        } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
            // An array of characters is a buffer for text.
            return opcode == Opcodes.CALOAD ? none(1) : result.content();
        }
        return result.plus(second);
    }

    @Override
    public Origins ternaryOperation(AbstractInsnNode store, Origins array, Origins index, Origins value) {
        flow.changed().addAll(store.getOpcode() == Opcodes.CASTORE ? Set.of() : array.all());
        return none(1);
    }

    @Override
    public Origins naryOperation(AbstractInsnNode instruction, List<? extends Origins> values) {
        int size = SIZES.naryOperation(instruction, List.of()).size;
        if (instruction instanceof InvokeDynamicInsnNode creation) {
            Stream.of(creation.bsmArgs)
                    .filter(Handle.class::isInstance)
                    .map(Handle.class::cast)
                    .forEach(target -> bind(target, values));
        }
        if (!(instruction instanceof MethodInsnNode call)) {
            return none(size);
        }
        Member target = new Member(call.owner, call.name + call.desc);
        boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
        noteIfConditional(call, target);
        Origins result;
        if (context.isImplemented(target)) {
            boolean virtual = !isStatic && call.getOpcode() != Opcodes.INVOKESPECIAL;
            Reference reference = new Reference(virtual ? Reference.Kind.VIRTUAL_CALL : Reference.Kind.CALL, target);
            pass(reference, values);
            result = of(size, new DataFlow.Result(reference));
        } else if (ForeignState.returnsAnEmptyCollection(target)) {
            result = of(size, new DataFlow.Empty());
        } else {
            result = isFollowed(target) ? callForeign(target, isStatic, values, size) : none(size);
            noteIfMadeForItsEffect(call, target);
        }
        // An exception can tell that a cache is empty.
        if (recovers) {
            flow.tested().addAll(result.all());
        }
        return result;
    }

    /**
     * Returns whether to follow values through a call into the JDK or a library. Calls that handle text are followed
     * only in test code, since main code reuses its text buffers without caching anything in them.
     */
    private boolean isFollowed(Member foreign) {
        return !ForeignState.handlesText(foreign) || context.isTestCode(owner);
    }

    /** A static call whose result is dropped can only have been made to change something. */
    private void noteIfMadeForItsEffect(MethodInsnNode call, Member target) {
        int next = call.getNext().getOpcode();
        if (call.getOpcode() == Opcodes.INVOKESTATIC
                && (next == Opcodes.POP || next == Opcodes.POP2)
                && ForeignState.isGlobal(target, true)) {
            flow.changed().add(stateOf(ForeignState.holderOf(target)));
        }
    }

    private void noteIfConditional(AbstractInsnNode instruction, Member target) {
        if (conditional.get(method.instructions.indexOf(instruction))) {
            flow.conditional().add(target);
        }
    }

    /** A lambda is given the values that it captures, and a method reference may be bound to an object. */
    private void bind(Handle handle, List<? extends Origins> values) {
        Member target = new Member(handle.getOwner(), handle.getName() + handle.getDesc());
        flow.conditional().add(target);
        pass(new Reference(Reference.Kind.CALL, target), values);
        if (!values.isEmpty() && !context.isImplemented(target) && isFollowed(target)) {
            callForeign(target, handle.getTag() == Opcodes.H_INVOKESTATIC, values, 1);
        }
    }

    private void pass(Reference call, List<? extends Origins> values) {
        for (int index = 0; index < values.size(); index++) {
            for (Origin origin : values.get(index).all()) {
                flow.passed().add(new DataFlow.Argument(origin, call, index));
            }
        }
    }

    private Origins callForeign(Member target, boolean isStatic, List<? extends Origins> values, int size) {
        Origins result = none(size);
        for (Origins value : isStatic || target.name().equals("equals") ? values : values.subList(0, 1)) {
            result = result.plus(value.content());
        }
        // A static helper may wrap or return what it is given.
        for (Origins value : isStatic ? values : List.<Origins>of()) {
            result = result.plus(value);
        }
        if (isStatic ? ForeignState.changesItsArguments(target) : ForeignState.changesItsObject(target)) {
            flow.changed().addAll(result.all());
        }
        if (ForeignState.isGlobal(target, isStatic)) {
            result = result.plus(callGlobal(target, isStatic, size));
        }
        return callServerOrDatabase(target, isStatic, result);
    }

    /**
     * Notes a call that goes to a server, a database or a container, and returns its result with what it takes from
     * there.
     */
    private Origins callServerOrDatabase(Member target, boolean isStatic, Origins given) {
        Origins result = given;
        int size = given.size();
        if (ForeignState.sendsARequest(target)) {
            result = result.plus(of(size, DataFlow.SERVER).content());
            flow.changed().add(DataFlow.SERVER);
        }
        if (!isStatic && context.isADatabase(target.owner())) {
            result = result.plus(of(size, DataFlow.DATABASE).content());
            flow.changed().addAll(ForeignState.readsADatabase(target) ? Set.of() : Set.of(DataFlow.DATABASE));
        } else if (ForeignState.takesAFunction(target)) {
            flow.tested().addAll(result.all());
        }
        return result;
    }

    /** Notes a call that goes to the state of its class, and returns what its result takes from there. */
    private Origins callGlobal(Member target, boolean isStatic, int size) {
        Origins state = of(size, stateOf(ForeignState.holderOf(target)));
        if (isStatic ? ForeignState.changesItsClass(target) : !target.name().matches("get(?!Or).*")) {
            flow.changed().addAll(state.all());
        }
        return !isStatic || ForeignState.returnsStateOfItsClass(target) ? state.content() : none(size);
    }

    @Override
    public void returnOperation(AbstractInsnNode instruction, Origins value, Origins expected) {
        flow.returned().addAll(value.all());
    }

    @Override
    public Origins merge(Origins one, Origins other) {
        // Most slots are the same on both paths, and comparing those is quick.
        return one.equals(other)
                ? one
                : new Origins(Math.min(one.size, other.size), one.plus(other).all());
    }
}
