package dev.scope.internal.feature.lint;

import dev.scope.internal.project.path.Glob;
import dev.scope.internal.project.path.Globs;
import dev.scope.internal.project.policy.Contract;
import dev.scope.internal.project.policy.Group;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.Selector;
import dev.scope.internal.support.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds likely mistakes in a policy by comparing it with the files that git tracks. */
public record PolicyLint(Policy policy, Reactor reactor, Path root, List<String> tracked) {
    private static final int MOST_FOLDERS = 5;
    private static final int FOLDER_DEPTH = 3;

    /** Returns a sentence for each pattern that matches no tracked file, and for each group without a test class. */
    public List<String> unusedParts() {
        Map<String, Globs> patterns = new LinkedHashMap<>();
        for (Group group : policy.groups()) {
            patterns.put("<test> of group " + group.name(), group.tests());
            patterns.put("<input> of group " + group.name(), group.inputs());
        }
        policy.jobs().forEach(job -> patterns.put("<ignore> of job " + job.name(), job.ignored()));
        for (Contract contract : policy.contracts()) {
            patterns.put("<test> of contract " + contract.name(), contract.tests());
            patterns.put("<input> of contract " + contract.name(), contract.inputs());
        }
        policy.checks().forEach(check -> patterns.put("<input> of check " + check.name(), check.inputs()));
        patterns.put("<test> of <hermetic>", policy.footprints().hermeticTests());
        patterns.put("<test> of <baseline>", policy.baselineTests());
        patterns.put("<input> of <baseline>", policy.file().isPresent() ? policy.baselineInputs() : Globs.NONE);
        patterns.put("<input> of <shared>", policy.sharedInputs());
        List<String> findings = new ArrayList<>();
        patterns.forEach((place, globs) -> globs.all().stream()
                .filter(glob -> tracked.stream().noneMatch(glob::matches))
                .forEach(glob -> findings.add(glob.pattern() + " in " + place + " matches nothing" + hint(glob))));
        Set<String> filled = Selector.ofSources(Impact.unchanged(policy, reactor), root).decideAll().stream()
                .flatMap(decided -> decided.verdicts().stream())
                .flatMap(verdict -> verdict.groups().stream())
                .collect(Collectors.toSet());
        policy.groups().stream()
                .filter(group -> !filled.contains(group.name()))
                .forEach(group -> findings.add("Group " + group.name() + " is empty: it has no test class"));
        return findings;
    }

    private String hint(Glob glob) {
        return tracked.stream().anyMatch(glob::matchesLoosely)
                ? ". Check its letter case, and end a folder with a slash"
                : "";
    }

    /**
     * Returns a sentence that says how many tracked files the policy does not know, and which folders hold most of
     * them.
     */
    public String unknownShare() {
        Map<String, Long> byFolder = tracked.stream()
                .filter(path -> Impact.isUnknown(policy, reactor, path))
                .collect(Collectors.groupingBy(PolicyLint::folder, TreeMap::new, Collectors.counting()));
        long unknown = byFolder.values().stream().mapToLong(Long::longValue).sum();
        List<String> folders = byFolder.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(folder -> folder.getValue() + " in " + folder.getKey())
                .toList();
        return unknown + " of " + Words.count(tracked.size(), "file") + " (" + Words.percent(unknown, tracked.size())
                + ") are unknown, as main code usually is, and run all tests that they reach"
                + (unknown == 0 ? "" : ": " + Words.list(folders, MOST_FOLDERS));
    }

    private static String folder(String path) {
        List<String> parts = List.of(path.split("/", -1));
        return parts.size() == 1
                ? "the top folder"
                : String.join("/", parts.subList(0, Math.min(FOLDER_DEPTH, parts.size() - 1))) + "/";
    }
}
