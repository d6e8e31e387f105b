package dev.scope.it.lab;

import dev.scope.it.lab.Experiment.Expected;
import dev.scope.it.lab.Experiment.Option;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Makes experiments from a seed: a way to depend on something, times the place where that happens, times an edit. The
 * tables beside this class hold the choices. Each test remembers what it saw before the edit, and fails if it then sees
 * anything else.
 */
final class ScenarioGenerator {
    static final String TEST = "CaseTest";
    private static final String EARLIER_TEST = "EarlierTest";

    /** The recorder ignores this folder, so what a test remembers there is in no footprint. */
    private static final String MEMORY = """
            class Memory { static void expect(Object seen) throws IOException { Path file = Path.of("../recorded/shop-" + "seen");
                if (!Files.exists(file)) Files.writeString(file, "" + seen); assert Files.readString(file).equals("" + seen) : seen; } }""";

    private static final String PROBE = """
            static String probe() { try { return String.valueOf(look()); } catch (Throwable e) { return e.getClass().getName(); } }
            static String sorted(Object[] all) { return Arrays.stream(all).map(String::valueOf).sorted().toList().toString(); }
            static String text(InputStream in) throws IOException { try (in) { return new String(in.readAllBytes(), "ISO-8859-1"); } }
            static String name(String simple) { return String.join(".", "shop", simple); }
            static Object look() throws Throwable { %s }""";

    private static final List<String> FOLDERS =
            List.of("data", "src/test/data", "target/generated", "target/classes/data");
    /** One scenario in this many pairs a way with an edit that it is not known to see. */
    private static final int ANY_EDIT_ONE_IN = 12;

    private final Random random;
    private final int packagedOneIn;
    private final boolean shared;
    private final List<List<String>> ways = Table.rows("ways");
    private final List<List<String>> edits = Table.rows("edits");
    private final List<List<String>> subjects = Table.rows("subjects");
    private final List<List<String>> locators = Table.rows("locators");
    private final List<List<String>> places = Table.rows("places");

    /**
     * Creates a generator.
     *
     * @param packagedOneIn a packaged project needs two JVMs of its own, so only one scenario in so many is one
     * @param shared whether an earlier class does the same in the same JVM, and so fills every cache
     */
    ScenarioGenerator(long seed, int packagedOneIn, boolean shared) {
        this.shared = shared;
        this.random = new Random(seed);
        this.packagedOneIn = packagedOneIn;
    }

    Experiment next() {
        boolean packaged = random.nextInt(packagedOneIn) == 0;
        List<String> way = pick(
                ways,
                row -> packaged
                        ? row.get(0).matches("class|resource|jar")
                        : !row.get(0).equals("jar"));
        String kind = way.get(0).equals("jar") ? random.nextBoolean() ? "class" : "resource" : way.get(0);
        boolean anyEdit = random.nextInt(ANY_EDIT_ONE_IN) == 0 || way.get(1).equals("*");
        List<String> edit = pick(
                edits,
                row -> row.get(0).equals(kind)
                        && (anyEdit || List.of(way.get(1).split(" ")).contains(row.get(1))));
        TestFramework framework = TestFramework.values()[random.nextInt(TestFramework.values().length)];
        List<String> place = pick(places, row -> row.get(1).matches(".*(\\*|" + framework + ").*"));
        String folder = FOLDERS.get(random.nextInt(packaged ? 1 : FOLDERS.size()));
        String look =
                way.get(2).replace("CLASS", pick(locators, any -> true).get(0)).replace("FOLDER", folder);

        Experiment experiment = new Experiment(
                        String.join(" | ", edit.get(2) + " to " + edit.get(3), place.get(0), framework.name(), look))
                .in(framework)
                .testCode("Memory", MEMORY);
        if (packaged) {
            experiment.with(Option.PACKAGED);
        }
        addSubjects(
                experiment,
                kind,
                text -> text.replace(edit.get(2), "«" + edit.get(2) + "¦" + edit.get(3) + "»")
                        .replace("FOLDER", folder));
        addPlace(experiment, place, PROBE.formatted(look));
        return experiment;
    }

    private List<String> pick(List<List<String>> rows, Predicate<List<String>> wanted) {
        List<List<String>> choices = rows.stream().filter(wanted).toList();
        return choices.get(random.nextInt(choices.size()));
    }

    private void addSubjects(Experiment experiment, String kind, UnaryOperator<String> edited) {
        for (List<String> row :
                subjects.stream().filter(row -> row.get(0).equals(kind)).toList()) {
            String name = edited.apply(row.get(2));
            // A mark such as <:new> only names a place for an edit.
            String content = edited.apply(row.get(3)).replaceAll("<:[\\w-]+>", "");
            switch (row.get(1)) {
                case "code" -> experiment.code(row.get(2), content);
                case "file" -> experiment.file(name, content);
                case "link" -> experiment.link(name, content);
                case "variable" -> experiment.variable(name, content);
                default -> experiment.property(name, content);
            }
        }
    }

    private void addPlace(Experiment experiment, List<String> place, String probe) {
        UnaryOperator<String> resolve = text -> experiment
                .framework
                .withAnnotations(text)
                .replace("EXPECT", "@Test public void runs() throws Throwable { Memory.expect(")
                .replace("PROBE", probe);
        if (shared) {
            experiment.testClass(
                    EARLIER_TEST,
                    Expected.PASSES,
                    resolve.apply(place.get(2))
                            .replace(TEST, EARLIER_TEST)
                            .replace("Memory.expect(", "String.valueOf("));
        }
        experiment.testClass(TEST, Expected.PASSES, resolve.apply(place.get(2)));
        String around = resolve.apply(place.get(4));
        if (place.get(3).equals("main")) {
            experiment.code("Around", around);
        } else {
            experiment.testCode("Around", around);
        }
        if (place.get(3).contains(".")) {
            experiment.testResource("META-INF/services/" + place.get(3), "shop.Around");
        }
    }
}
