package dev.scope.internal.selection.testcode;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.reactor.ReactorModule;
import dev.scope.internal.selection.testcode.InspectionSigns.Sign;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/**
 * Test code as it lies in the checkout, read only when a question needs it. References come from both sources and
 * class files: only sources show every inlined constant, and only class files show generated code and inferred types.
 */
public final class DiskTestCode implements TestCode {
    private static final int UTF8_CONSTANT = 1;

    private record Source(
            String module, String path, SourceOutline outline, Set<NameMention> mentions, Set<Sign> signs) {}

    private record Output(String className, String path) {}

    private final TestFiles files;
    private final List<ReactorModule> modules;
    private final boolean compiled;
    private final Set<String> changedInGraph = new HashSet<>();
    private @Nullable Map<String, List<Source>> sourcesByClass;
    private @Nullable ReferenceGraph graph;

    /**
     * Creates a view of the modules' test code, without reading any file yet.
     *
     * @param compiled whether the modules' test output is from this build, and so worth reading
     */
    public DiskTestCode(Path root, List<ReactorModule> modules, boolean compiled) {
        this.files = new TestFiles(root);
        this.modules = List.copyOf(modules);
        this.compiled = compiled;
    }

    /** Returns the paths of a module's test sources, without reading them. */
    public static List<String> sourcesIn(Path root, ReactorModule module) {
        return new TestFiles(root).sources(module);
    }

    @Override
    public List<String> sourcesOf(String className) {
        return sources().getOrDefault(className, List.of()).stream()
                .map(Source::path)
                .toList();
    }

    @Override
    public List<String> testClasses(Collection<String> owners) {
        return sources().entrySet().stream()
                .filter(entry -> entry.getValue().stream()
                        .anyMatch(source -> owners.contains(source.module())
                                && !source.outline().abstractTypes().contains(entry.getKey())
                                && holdsTests(source, new HashSet<>())))
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    /** Returns whether the source is a test itself, or inherits from an abstract one. */
    private boolean holdsTests(Source source, Set<String> visited) {
        return source.outline().isTest()
                || source.outline().supertypes().stream()
                        .filter(visited::add)
                        .anyMatch(name -> sources().getOrDefault(name, List.of()).stream()
                                .anyMatch(base ->
                                        base.outline().abstractTypes().contains(name) && holdsTests(base, visited)));
    }

    @Override
    public AffectedTestCode affectedBy(Set<String> changedClasses, List<ReactorModule> mainModules) {
        if (graph == null
                || !changedClasses.stream()
                        .allMatch(name ->
                                changedInGraph.contains(name) || sources().containsKey(name))) {
            changedInGraph.addAll(changedClasses);
            graph = readReferences(changedInGraph, mainModules);
        }
        return graph.affectedBy(changedClasses);
    }

    /**
     * Builds the reference graph from sources, class files and resources. The changed classes are always in it, as they
     * may have been deleted.
     */
    private ReferenceGraph readReferences(Set<String> changedClasses, List<ReactorModule> mainModules) {
        List<Output> classFiles = new ArrayList<>();
        List<String> resources = new ArrayList<>();
        listOutput(classFiles, resources);
        Set<String> built = new HashSet<>();
        classFiles.forEach(file -> built.add(file.className()));

        Set<String> classes = new HashSet<>(built);
        classes.addAll(changedClasses);
        Function<String, Set<Sign>> signsIn = signReader();
        MainHelpers mainHelpers = new MainHelpers(files, mainModules, signsIn);
        Set<String> names = new HashSet<>(InspectionSigns.SCANNERS);
        names.addAll(mainHelpers.simpleNames());
        classes.forEach(name -> names.add(ClassNames.simple(name)));
        Map<String, List<Source>> sources = readSources(names, signsIn);
        classes.addAll(sources.keySet());

        ReferenceGraph references = new ReferenceGraph(classes);
        sources.forEach((name, declaring) -> declaring.forEach(source -> {
            add(references, name, source, built);
            source.mentions().forEach(mention -> references.addSigns(name, mainHelpers.signsOf(mention)));
        }));
        for (Output file : classFiles) {
            if (!sources.containsKey(file.className()) && !changedClasses.contains(file.className())) {
                references.markDiscoverable(file.className(), "has no source in a known test root");
            }
        }
        classFiles.parallelStream()
                .map(file -> Map.entry(file.className(), mentionsIn(file, names)))
                .toList()
                .forEach(found -> found.getValue().forEach(mention -> references.add(found.getKey(), mention)));
        for (String resource : resources) {
            String text = new String(files.read(resource), UTF_8);
            NameMention.find(
                    text, names, mention -> references.addFromResource(ProjectPaths.fileName(resource), mention));
        }
        return references;
    }

    /** Returns a function that finds the signs of inspection in a source, for the layout of these modules. */
    private Function<String, Set<Sign>> signReader() {
        Set<String> roots = new HashSet<>();
        Set<String> outputs = new HashSet<>();
        for (ReactorModule module : modules) {
            String prefix = module.folder() + "/";
            module.testSourceRoots()
                    .forEach(root -> roots.add(root.startsWith(prefix) ? root.substring(prefix.length()) : root));
            outputs.add(module.testOutput());
        }
        return text -> InspectionSigns.in(text, roots, outputs);
    }

    private void add(ReferenceGraph references, String name, Source source, Set<String> built) {
        references.addSigns(name, source.signs());
        source.mentions().forEach(mention -> references.add(name, mention));
        source.outline()
                .discoverableBy()
                .ifPresent(annotation -> references.markDiscoverable(name, "has an @" + annotation));
        if (!source.outline().balanced()) {
            references.markDiscoverable(name, "Scope cannot parse");
        }
        if (compiled && !built.contains(name)) {
            references.markDiscoverable(name, "maps to no compiled class");
        }
        if (!source.outline().isTest()) {
            references.markHelper(name);
        }
    }

    private void listOutput(List<Output> classFiles, List<String> resources) {
        for (ReactorModule module : compiled ? modules : List.<ReactorModule>of()) {
            for (String file : files.output(module)) {
                String path = ProjectPaths.join(module.testOutput(), file);
                if (TestFiles.isClass(file)) {
                    String name = file.substring(0, file.lastIndexOf('.')).replace('/', '.');
                    classFiles.add(new Output(ClassNames.outermost(name), path));
                } else if (TestFiles.isConfiguration(file)) {
                    resources.add(path);
                }
            }
        }
    }

    /** Finds the names in a class file's text constants, which include every type, member and string that it names. */
    private List<NameMention> mentionsIn(Output file, Set<String> names) {
        List<NameMention> mentions = new ArrayList<>();
        byte[] bytes = files.read(file.path());
        ClassReader reader = new ClassReader(bytes);
        for (int item = 1; item < reader.getItemCount(); item++) {
            int offset = reader.getItem(item);
            if (offset > 0 && reader.readByte(offset - 1) == UTF8_CONSTANT) {
                NameMention.find(
                        new String(bytes, offset + 2, reader.readUnsignedShort(offset), UTF_8), names, mentions::add);
            }
        }
        return mentions;
    }

    private Map<String, List<Source>> sources() {
        return sourcesByClass == null ? readSources(new HashSet<>(), text -> Set.of()) : sourcesByClass;
    }

    /** Outlines all sources, keeping their mentions of the given names and of each other. */
    private Map<String, List<Source>> readSources(Set<String> names, Function<String, Set<Sign>> signsIn) {
        Map<String, List<String>> paths = new HashMap<>();
        modules.forEach(module -> paths.put(module.id(), files.sources(module)));
        paths.values().forEach(listed -> listed.forEach(path -> names.add(ClassNames.fileStem(path))));
        Map<String, List<Source>> byClass = new HashMap<>();
        paths.forEach((module, listed) -> listed.parallelStream()
                .map(path -> readSource(module, path, names, signsIn))
                .toList()
                .forEach(source -> source.outline()
                        .types()
                        .forEach(type -> byClass.computeIfAbsent(type, name -> new ArrayList<>())
                                .add(source))));
        sourcesByClass = byClass;
        return byClass;
    }

    private Source readSource(String module, String path, Set<String> names, Function<String, Set<Sign>> signsIn) {
        Set<NameMention> mentions = new HashSet<>();
        String text = new String(files.read(path), UTF_8);
        SourceOutline outline = SourceOutline.of(text, token -> NameMention.find(token, names, mentions::add));
        return new Source(module, path, outline, mentions, signsIn.apply(text));
    }
}
