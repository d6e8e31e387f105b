package dev.scope.internal.selection.testcode;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.reactor.ReactorModule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/**
 * Test code as it lies in the checkout, read only when a question needs it. References come from both sources and
 * class files: only sources show every inlined constant, and only class files show generated code and inferred types.
 */
public final class DiskTestCode implements TestCode {
    private static final int UTF8_CONSTANT = 1;

    private record Source(String module, String path, SourceOutline outline, Set<NameMention> mentions) {}

    private record Output(String className, String path) {}

    private final TestFiles files;
    private final List<ReactorModule> modules;
    private final boolean compiled;
    private final Set<String> asked = new HashSet<>();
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
                        .anyMatch(source -> source.outline().isTest() && owners.contains(source.module())))
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    @Override
    public AffectedTestCode affectedBy(Set<String> changedClasses) {
        if (graph == null
                || !changedClasses.stream()
                        .allMatch(name -> asked.contains(name) || sources().containsKey(name))) {
            asked.addAll(changedClasses);
            graph = readReferences(asked);
        }
        return graph.affectedBy(changedClasses);
    }

    /**
     * Builds the reference graph from sources, class files and resources. The changed classes are always in it, as they
     * may have been deleted.
     */
    private ReferenceGraph readReferences(Set<String> changedClasses) {
        List<Output> classFiles = new ArrayList<>();
        List<String> resources = new ArrayList<>();
        listOutput(classFiles, resources);
        Set<String> built = new HashSet<>();
        classFiles.forEach(file -> built.add(file.className()));

        Set<String> classes = new HashSet<>(built);
        classes.addAll(changedClasses);
        Set<String> names = new HashSet<>(ReferenceGraph.SCANNERS);
        classes.forEach(name -> names.add(ClassNames.simple(name)));
        Map<String, List<Source>> sources = readSources(names);
        classes.addAll(sources.keySet());

        ReferenceGraph references = new ReferenceGraph(classes);
        sources.forEach((name, declaring) -> declaring.forEach(source -> add(references, name, source, built)));
        for (Output file : classFiles) {
            if (!sources.containsKey(file.className()) && !changedClasses.contains(file.className())) {
                references.markDiscoverable(file.className(), "has no source in a known test root");
            }
            constants(
                    file, text -> NameMention.find(text, names, mention -> references.add(file.className(), mention)));
        }
        for (String resource : resources) {
            String text = new String(files.read(resource), UTF_8);
            NameMention.find(
                    text, names, mention -> references.addFromResource(ProjectPaths.fileName(resource), mention));
        }
        return references;
    }

    private void add(ReferenceGraph references, String name, Source source, Set<String> built) {
        source.mentions().forEach(mention -> references.add(name, mention));
        source.outline()
                .discoverableBy()
                .ifPresent(annotation -> references.markDiscoverable(name, "has an @" + annotation));
        if (!source.outline().balanced()) {
            references.markDiscoverable(name, "Scope cannot outline");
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

    /**
     * Passes each text constant of a class file to the consumer. Those include every type, member and string that the
     * file names.
     */
    private void constants(Output file, Consumer<String> constants) {
        byte[] bytes = files.read(file.path());
        ClassReader reader = new ClassReader(bytes);
        for (int item = 1; item < reader.getItemCount(); item++) {
            int offset = reader.getItem(item);
            if (offset > 0 && reader.readByte(offset - 1) == UTF8_CONSTANT) {
                constants.accept(new String(bytes, offset + 2, reader.readUnsignedShort(offset), UTF_8));
            }
        }
    }

    private Map<String, List<Source>> sources() {
        return sourcesByClass == null ? readSources(new HashSet<>()) : sourcesByClass;
    }

    /** Outlines all sources, keeping their mentions of the given names and of each other. */
    private Map<String, List<Source>> readSources(Set<String> names) {
        Map<String, List<String>> paths = new HashMap<>();
        modules.forEach(module -> paths.put(module.id(), files.sources(module)));
        paths.values().forEach(listed -> listed.forEach(path -> names.add(ClassNames.fileStem(path))));
        Map<String, List<Source>> byClass = new HashMap<>();
        paths.forEach((module, listed) -> listed.forEach(path -> {
            Set<NameMention> mentions = new HashSet<>();
            String text = new String(files.read(path), UTF_8);
            SourceOutline outline = SourceOutline.of(text, token -> NameMention.find(token, names, mentions::add));
            for (String type : outline.types()) {
                byClass.computeIfAbsent(type, name -> new ArrayList<>())
                        .add(new Source(module, path, outline, mentions));
            }
        }));
        sourcesByClass = byClass;
        return byClass;
    }
}
