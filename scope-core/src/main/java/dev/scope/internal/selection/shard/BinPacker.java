package dev.scope.internal.selection.shard;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Spreads weights over a fixed number of bins, keeping the heaviest bin as light as it can. The same weights always
 * give the same bins.
 */
final class BinPacker {
    private static final double GOOD_ENOUGH = 1.002;
    private static final int MOST_EXCHANGES = 200;

    private record Item(int id, long weight) {}

    private static final Item NOTHING = new Item(-1, 0);

    private final List<List<Item>> bins = new ArrayList<>();
    private final long[] loads;
    private int items;

    BinPacker(int count) {
        loads = new long[count];
        IntStream.range(0, count).forEach(bin -> bins.add(new ArrayList<>(List.of(NOTHING))));
    }

    /** Puts the next item into the lightest bin. Add the heaviest first. */
    void add(long weight) {
        int lightest = 0;
        for (int bin = 1; bin < loads.length; bin++) {
            lightest = loads[bin] < loads[lightest] ? bin : lightest;
        }
        put(new Item(items++, weight), lightest);
    }

    /** Moves and swaps items out of the heaviest bin for as long as that lightens it. */
    void improve() {
        double mean = (double) LongStream.of(loads).sum() / loads.length;
        for (int i = 0; i < MOST_EXCHANGES; i++) {
            int heaviest =
                    IntStream.range(0, loads.length).reduce(0, (one, other) -> loads[other] > loads[one] ? other : one);
            if (loads[heaviest] <= mean * GOOD_ENOUGH || !exchangeFrom(heaviest)) {
                return;
            }
        }
    }

    private boolean exchangeFrom(int heaviest) {
        long bestGain = 0;
        Item leaving = NOTHING;
        Item coming = NOTHING;
        int partner = heaviest;
        for (int bin = 0; bin < loads.length; bin++) {
            for (Item out : bins.get(heaviest)) {
                for (Item in : bins.get(bin)) {
                    long shifted = out.weight - in.weight;
                    long gain = Math.min(shifted, loads[heaviest] - loads[bin] - shifted);
                    if (gain > bestGain) {
                        bestGain = gain;
                        leaving = out;
                        coming = in;
                        partner = bin;
                    }
                }
            }
        }
        move(leaving, heaviest, partner);
        move(coming, partner, heaviest);
        return bestGain > 0;
    }

    private void move(Item item, int from, int to) {
        if (!item.equals(NOTHING)) {
            bins.get(from).remove(item);
            loads[from] -= item.weight;
            put(item, to);
        }
    }

    private void put(Item item, int bin) {
        bins.get(bin).add(item);
        loads[bin] += item.weight;
    }

    /** Returns the bin of each item, in the order in which the items were added. */
    int[] assignment() {
        int[] assignment = new int[items];
        for (int bin = 0; bin < loads.length; bin++) {
            for (Item item : bins.get(bin)) {
                if (!item.equals(NOTHING)) {
                    assignment[item.id] = bin;
                }
            }
        }
        return assignment;
    }
}
