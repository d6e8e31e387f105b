package dev.scope.internal.support.text;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.BitSet;
import java.util.Objects;

/**
 * A set of positions in a list, in a form that is short if they lie close together.
 *
 * @param text how many positions to skip, how many to take, and so on, as variable-length numbers in Base64
 */
public record Ranges(String text) {
    private static final int LOW_BITS = 0x7F;
    private static final int MORE = 0x80;

    /** Receives one range of positions: from {@code first}, inclusive, to {@code end}, exclusive. */
    public interface Visitor {
        void visit(int first, int end);
    }

    public static Ranges of(BitSet positions) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int at = 0; at < positions.length(); ) {
            int first = positions.nextSetBit(at);
            int end = positions.nextClearBit(first);
            for (int number : new int[] {first - at, end - first}) {
                int rest = number;
                for (; rest > LOW_BITS; rest >>>= 7) {
                    bytes.write((rest & LOW_BITS) | MORE);
                }
                bytes.write(rest);
            }
            at = end;
        }
        return new Ranges(Base64.getEncoder().encodeToString(bytes.toByteArray()));
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    public void forEach(Visitor visitor) {
        ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(text));
        for (int at = 0; bytes.hasRemaining(); ) {
            int first = at + number(bytes);
            at = first + number(bytes);
            visitor.visit(first, at);
        }
    }

    public BitSet positions() {
        BitSet positions = new BitSet();
        forEach(positions::set);
        return positions;
    }

    /** Returns these ranges, or throws {@link IllegalArgumentException} if they are damaged or exceed a list's size. */
    public Ranges within(int size) {
        try {
            forEach((first, end) -> Objects.checkFromToIndex(first, end, size));
            return this;
        } catch (IndexOutOfBoundsException | BufferUnderflowException e) {
            throw new IllegalArgumentException(e);
        }
    }

    private static int number(ByteBuffer bytes) {
        int number = 0;
        int next = MORE;
        for (int shift = 0; (next & MORE) != 0; shift += 7) {
            next = bytes.get();
            number |= (next & LOW_BITS) << shift;
        }
        return number;
    }
}
