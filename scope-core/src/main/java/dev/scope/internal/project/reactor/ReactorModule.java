package dev.scope.internal.project.reactor;

import dev.scope.internal.project.path.Glob;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.reactor.Input.Role;
import java.util.ArrayList;
import java.util.List;

/**
 * One module of the build. All paths are project paths.
 *
 * @param id unique in the reactor, and shown to users
 * @param testOutput the folder of its compiled test classes
 */
public record ReactorModule(
        String id, String folder, String testOutput, List<Input> inputs, List<Link> links, Coverage coverage) {

    public ReactorModule {
        inputs = List.copyOf(inputs);
        links = List.copyOf(links);
    }

    /** Returns a module in Maven's standard layout. */
    public static ReactorModule standard(String id, String folder, List<Link> links) {
        return new ReactorModule(
                id,
                folder,
                ProjectPaths.join(folder, "target/test-classes"),
                standardInputs(folder),
                links,
                Coverage.NONE);
    }

    /** Returns the inputs that a module in this folder has whatever its POM declares. */
    public static List<Input> standardInputs(String folder) {
        List<Input> inputs = new ArrayList<>();
        inputs.add(new Input(new Glob(ProjectPaths.join(folder, "pom.xml")), Role.POM));
        inputs.add(new Input(Glob.tree(ProjectPaths.join(folder, "src/main")), Role.MAIN));
        inputs.add(new Input(Glob.tree(ProjectPaths.join(folder, "src/test")), Role.TEST));
        for (String language : List.of("java", "kotlin", "groovy", "scala")) {
            inputs.add(new Input(Glob.tree(ProjectPaths.join(folder, "src/test/" + language)), Role.TEST_SOURCE));
        }
        return List.copyOf(inputs);
    }

    public List<String> testSourceRoots() {
        return inputs.stream()
                .filter(input -> input.role() == Role.TEST_SOURCE)
                .map(input -> input.glob().anchor())
                .distinct()
                .toList();
    }
}
