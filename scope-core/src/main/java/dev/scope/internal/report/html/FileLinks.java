package dev.scope.internal.report.html;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.report.html.Table.Part;
import dev.scope.internal.report.model.ReportedChange;
import dev.scope.internal.report.model.ReportedClass;
import dev.scope.internal.selection.Reason;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds what a changed file selected. The selections are indexed, as a change may have thousands of files. */
final class FileLinks {
    private final Map<String, List<Part>> byName = new HashMap<>();
    private final Map<String, List<Part>> byClassName = new HashMap<>();
    private final Map<String, List<Part>> byGroup = new HashMap<>();
    private final Map<String, List<Part>> byTestSource = new HashMap<>();

    FileLinks(
            List<Map.Entry<String, List<ReportedClass>>> selections,
            Function<ReportedClass, Part> toClass,
            Function<String, Part> toChange) {
        for (Map.Entry<String, List<ReportedClass>> selection : selections) {
            String change = selection.getKey();
            Reason reason = selection.getValue().get(0).reason();
            String count = Words.count(selection.getValue().size(), "class");
            String target = toChange.apply(change).target();
            if (reason.rule() == Rule.CHANGED) {
                selection
                        .getValue()
                        .forEach(test -> add(
                                byTestSource,
                                ClassNames.sourceStem(
                                        ClassNames.outermost(test.key().name())),
                                toClass.apply(test)));
            } else if (reason.rule() == Rule.GROUP_CHANGED) {
                add(byGroup, reason.subject(), Part.link(count + " of group " + reason.subject(), target));
            } else {
                add(byName, change, Part.link(count, target));
                // A changed member is named with its class, as in "Cart.total" or "a constructor of Cart".
                Stream.of(change.split("[ .$]"))
                        .filter(any -> !change.contains("/"))
                        .distinct()
                        .forEach(word -> add(byClassName, word, Part.link(count + " by " + change, target)));
            }
        }
    }

    private static void add(Map<String, List<Part>> index, String key, Part link) {
        index.computeIfAbsent(key, first -> new ArrayList<>()).add(link);
    }

    List<Part> of(ReportedChange file) {
        List<Part> links = new ArrayList<>();
        String path = file.path();
        file.groups().forEach(group -> links.addAll(byGroup.getOrDefault(group, List.of())));
        ProjectPaths.endings(path).forEach(ending -> links.addAll(byName.getOrDefault(ending, List.of())));
        if (ClassNames.isSource(path)) {
            ProjectPaths.endings(path.substring(0, path.lastIndexOf('.')))
                    .forEach(ending -> links.addAll(byTestSource.getOrDefault(ending, List.of())));
            links.addAll(byClassName.getOrDefault(ClassNames.fileStem(path), List.of()));
        }
        Set<String> targets = new HashSet<>();
        return links.stream().filter(link -> targets.add(link.target())).toList();
    }
}
