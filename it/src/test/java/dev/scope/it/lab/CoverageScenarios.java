package dev.scope.it.lab;

import java.util.List;
import java.util.Random;

/** Generates small programs with branches and shared state, tests that cover parts of them, and one edit. */
final class CoverageScenarios {
    private static final int METHODS = 7;
    private static final int TESTS = 5;

    /** In these bodies, # stands for the method's number, and ~ for a place at which a line can be wrapped. */
    private static final List<String> PLAIN = List.of(
            "if (x > 1) {\n return Math.abs(x);\n }\n return String.valueOf(x)~.trim()~.length();",
            "int sum = 0;\n for (int i = 0; i < x; i++) {\n sum += i % 2 == 0 ? 1 : Math.max(i,~ 2);\n }\n return sum;",
            "switch (x) {\n case 0:\n x++;\n case 1:\n x += 2;\n break;\n case 2:\n return 7;\n default:\n x--;\n }\n return x;",
            "try {\n x = Math.abs(x);~ x = Math.floorDiv(6, x);~ x = Math.negateExact(x);\n } catch (ArithmeticException e) {\n x = -1;\n }\n return x;",
            "IntUnaryOperator f = y -> y > 1\n ? y\n : Math.abs(y);\n IntUnaryOperator g = y ->\n y + 1;\n return x > 0 ? f.applyAsInt(x) : g.applyAsInt(x);",
            "return new IntSupplier() {\n public int getAsInt() {\n return x > 1 && x < 3\n ? 1\n : 2;\n }\n }.getAsInt();",
            "return x > 0 ? Rates.TABLE.length : 0;",
            "return x > 1 ? Size.values().length : Rates.class.getName().length();");

    private static final List<String> CACHING = List.of(
            "if (lazy# == null) {\n lazy# = Integer.toString(#);\n }\n return lazy#.length();",
            "if (MEMO#.containsKey(1)) {\n return Helper.hit(MEMO#.get(1));\n }\n MEMO#.put(1, Helper.compute());\n return 1;");

    private enum Edit {
        CHANGE_A_BODY,
        ADD_A_METHOD_FIRST,
        ADD_A_LAMBDA_AND_A_CLASS_FIRST,
        MOVE_ALL_LINES,
        WRAP_LINES,
        JOIN_LINES,
        DELETE_A_TEST,
        WEAKEN_A_TEST,
        ADD_A_TEST
    }

    private final Random random;
    private int made;

    CoverageScenarios(long seed) {
        this.random = new Random(seed);
    }

    /** Returns whether an experiment has a cache, whose hits depend on the order of the classes. */
    static boolean hasACache(Experiment experiment) {
        return experiment.name.endsWith("caches");
    }

    Experiment next() {
        Edit edit = Edit.values()[made++ % Edit.values().length];
        boolean caches = random.nextInt(3) == 0;
        Experiment experiment = new Experiment(made + " " + edit + (caches ? " with caches" : ""))
                .in(TestFramework.values()[random.nextInt(TestFramework.values().length)])
                .code(
                        "Rates",
                        "class Rates {\n static final int[] TABLE = table();\n static int[] table() {\n return new int[3];\n }\n }")
                .code("Size", "enum Size {\n S,\n M }")
                .code(
                        "Helper",
                        "class Helper {\n static int hit(int x) {\n return x;\n }\n static int compute() {\n return 1;\n }\n }")
                .code("Till", till(edit, caches));
        int edited = random.nextInt(TESTS);
        for (int i = 0; i < TESTS; i++) {
            String calls = (i == edited && edit == Edit.WEAKEN_A_TEST ? "«" + call() + "¦»" : call()) + call();
            String source = "public class Case" + i + "Test { @Test public void runs() { " + calls + " } }";
            if (i == edited && (edit == Edit.DELETE_A_TEST || edit == Edit.ADD_A_TEST)) {
                source = edit == Edit.DELETE_A_TEST ? "«" + source + "¦»" : "«¦" + source + "»";
            }
            experiment.testClass("Case" + i + "Test", Experiment.Expected.PASSES, source);
        }
        return experiment;
    }

    private String call() {
        return "Till.m" + random.nextInt(METHODS) + "(" + random.nextInt(4) + ");";
    }

    private String till(Edit edit, boolean caches) {
        StringBuilder source = new StringBuilder("class Till {\n");
        source.append(
                switch (edit) {
                    case ADD_A_METHOD_FIRST -> "«¦static int first(int x) {\n return x > 0 ? 1 : 2;\n }\n»";
                    case ADD_A_LAMBDA_AND_A_CLASS_FIRST ->
                        "«¦static Object first() {\n Runnable r = () -> {};\n return new Object() {};\n }\n»";
                    case MOVE_ALL_LINES -> "«¦// A comment.\n\n»";
                    default -> "";
                });
        String wrap = edit == Edit.WRAP_LINES ? "«¦\n»" : edit == Edit.JOIN_LINES ? "«\n¦»" : "";
        int changed = edit == Edit.CHANGE_A_BODY ? random.nextInt(METHODS) : -1;
        for (int i = 0; i < METHODS; i++) {
            List<String> bodies = caches && i < 2 ? CACHING : PLAIN;
            String body = bodies.get(random.nextInt(bodies.size()));
            if (i == changed) {
                body = "«" + body + "¦" + PLAIN.get(random.nextInt(PLAIN.size())) + "»";
            }
            String fields = bodies == CACHING
                    ? "static String lazy#;\n static final Map<Integer, Integer> MEMO# = new HashMap<>();\n"
                    : "";
            source.append((fields + "static int m#(int x) {\n" + body + "\n}\n")
                    .replace("#", Integer.toString(i))
                    .replace("~", wrap));
        }
        return source.append("}").toString();
    }
}
