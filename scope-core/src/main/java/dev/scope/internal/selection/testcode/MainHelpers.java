package dev.scope.internal.selection.testcode;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scope.internal.project.reactor.ReactorModule;
import dev.scope.internal.selection.testcode.InspectionSigns.Sign;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Finds the main classes through which a test may inspect test code, such as those in a module of test utilities. It
 * reads only the sources that test code names, and those that they name.
 */
final class MainHelpers {
    private record Helper(List<String> types, Set<Sign> signs, Set<NameMention> mentions) {}

    private final TestFiles files;
    private final Function<String, Set<Sign>> signsIn;
    private final Map<String, List<String>> pathsByStem = new HashMap<>();
    private final Map<String, Helper> helpers = new HashMap<>();
    private final Map<NameMention, Set<Sign>> signsByMention = new HashMap<>();

    MainHelpers(TestFiles files, Collection<ReactorModule> modules, Function<String, Set<Sign>> signsIn) {
        this.files = files;
        this.signsIn = signsIn;
        modules.stream()
                .flatMap(module -> files.mainSources(module).stream())
                .forEach(path -> pathsByStem
                        .computeIfAbsent(ClassNames.fileStem(path), first -> new ArrayList<>())
                        .add(path));
    }

    Set<String> simpleNames() {
        return pathsByStem.keySet();
    }

    /**
     * Returns the signs of the main class that test code mentions. Of the classes that it names in turn, only a search
     * counts, as much of an application lists some folder.
     */
    Set<Sign> signsOf(NameMention mention) {
        return signsByMention.computeIfAbsent(mention, first -> {
            Set<Sign> signs = EnumSet.noneOf(Sign.class);
            for (Helper helper : namedBy(mention)) {
                signs.addAll(helper.signs());
                if (helper.mentions().stream()
                        .flatMap(next -> namedBy(next).stream())
                        .anyMatch(next -> next.signs().contains(Sign.SEARCHES))) {
                    signs.add(Sign.SEARCHES);
                }
            }
            return signs;
        });
    }

    private List<Helper> namedBy(NameMention mention) {
        return pathsByStem.getOrDefault(mention.name(), List.of()).stream()
                .map(path -> helpers.computeIfAbsent(path, this::read))
                .filter(helper ->
                        helper.types().isEmpty() || helper.types().stream().anyMatch(mention::fits))
                .toList();
    }

    private Helper read(String path) {
        String text = new String(files.read(path), UTF_8);
        Set<NameMention> mentions = new HashSet<>();
        SourceOutline outline = SourceOutline.of(text, token -> NameMention.find(token, simpleNames(), mentions::add));
        return new Helper(outline.types(), signsIn.apply(text), mentions);
    }
}
