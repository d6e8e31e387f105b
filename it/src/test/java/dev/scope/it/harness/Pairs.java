package dev.scope.it.harness;

import java.util.Arrays;

/** Times two commands in alternating pairs, so that a machine's drift falls on both, and prints the medians. */
public final class Pairs {
    private static final int PAIRS = Integer.getInteger("benchmark.pairs", 7);

    private Pairs() {}

    public static void compare(String firstName, Runnable first, String secondName, Runnable second) {
        first.run();
        double[] firsts = new double[PAIRS];
        double[] seconds = new double[PAIRS];
        double[] ratios = new double[PAIRS];
        for (int i = 0; i < PAIRS; i++) {
            if (i % 2 == 0) {
                firsts[i] = time(first);
                seconds[i] = time(second);
            } else {
                seconds[i] = time(second);
                firsts[i] = time(first);
            }
            ratios[i] = seconds[i] / firsts[i];
        }
        print(firstName + ", seconds", firsts);
        print(secondName + ", seconds", seconds);
        print("Ratio within a pair", ratios);
    }

    private static double time(Runnable command) {
        long start = System.nanoTime();
        command.run();
        return (System.nanoTime() - start) / 1e9;
    }

    private static void print(String name, double[] values) {
        Arrays.sort(values);
        double median = (values[(PAIRS - 1) / 2] + values[PAIRS / 2]) / 2;
        System.out.printf(
                "%s: median %.3f, from %.3f to %.3f in %d pairs%n", name, median, values[0], values[PAIRS - 1], PAIRS);
    }
}
