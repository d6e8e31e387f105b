package dev.scope.internal.selection.plan;

import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.selection.plan.ModuleGoals.Trait;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Collects what the modules that do work of their own need from other modules, however indirectly. */
final class Demands {
    private final Reactor reactor;
    private final ModuleFacts facts;
    private final Map<String, Demand> byModule = new HashMap<>();

    /** What other modules take from a module beyond its main artifact, and the first of them to need it. */
    record Demand(String by, boolean tests, boolean attachments, boolean coverage) {
        private Demand plus(Demand other) {
            return new Demand(by, tests || other.tests, attachments || other.attachments, coverage || other.coverage);
        }
    }

    Demands(Reactor reactor, ModuleFacts facts) {
        this.reactor = reactor;
        this.facts = facts;
    }

    Optional<Demand> on(String module) {
        return Optional.ofNullable(byModule.get(module));
    }

    /** Adds what a module's checks of source text need: its parents, and the modules that its plugins use. */
    void addForChecks(String module) {
        ModuleGoals goals = facts.goals(module);
        if (goals.checksText() && (goals.has(GoalRole.UNKNOWN) || goals.has(Trait.CHECKS_NEED_OTHER_GOALS))) {
            byModule.putIfAbsent(module, new Demand("its own checks", false, false, false));
            addForBuild(module);
        } else if (goals.has(Trait.CHECKS_NEED_DEPENDENCIES)) {
            addForBuild(module);
        } else if (goals.checksText()) {
            reactor.module(module).links().stream()
                    .filter(link -> link.kind() != Link.Kind.MAIN && link.kind() != Link.Kind.TEST_JAR)
                    .filter(link -> add(module, link))
                    .forEach(link -> addForBuild(link.module()));
        }
    }

    /** Adds the modules whose coverage a built module reads. Their test executions carry it over. */
    void addForCoverage(String module) {
        for (String source : facts.coverageSources(module)) {
            byModule.merge(source, new Demand(module, true, false, true), Demand::plus);
            addForBuild(source);
        }
    }

    /** Adds what Maven needs to work out a module's goals, whatever its plan. */
    void addForLoading(String module) {
        if (facts.goals(module).has(Trait.LOADS_A_MODULE)) {
            reactor.module(module).links().stream()
                    .filter(link -> link.kind() == Link.Kind.PLUGIN && add(module, link))
                    .forEach(link -> addForBuild(link.module()));
        }
    }

    /**
     * Adds all that a module uses. Test jars count even for a supplied module, as any goal may have Maven resolve them.
     */
    void addForBuild(String module) {
        Deque<String> pending = new ArrayDeque<>(List.of(module));
        while (!pending.isEmpty()) {
            String next = pending.remove();
            for (Link link : linksOf(next)) {
                if (add(next, link)) {
                    pending.add(link.module());
                }
            }
        }
    }

    private List<Link> linksOf(String module) {
        List<Link> links = new ArrayList<>(reactor.module(module).links());
        links.addAll(facts.resolvedLinks(module));
        if (facts.goals(module).has(Trait.AGGREGATES) || facts.goals(module).has(Trait.READS_ANY_MODULE)) {
            reactor.modules().forEach(other -> links.add(new Link(other.id(), Link.Kind.MAIN)));
        }
        links.removeIf(link -> link.module().equals(module));
        return links;
    }

    /** Returns whether this is the first demand on the linked module. */
    private boolean add(String by, Link link) {
        boolean attachments = link.kind() == Link.Kind.BUILT_FROM_TESTS
                || facts.goals(by).has(Trait.TAKES_ATTACHMENTS)
                || facts.goals(by).has(Trait.READS_ANY_MODULE);
        boolean isFirst = !byModule.containsKey(link.module());
        byModule.merge(
                link.module(),
                new Demand(by, attachments || link.kind() == Link.Kind.TEST_JAR, attachments, false),
                Demand::plus);
        return isFirst;
    }
}
