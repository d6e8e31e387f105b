package dev.scope.it;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Lists what users can depend on, one fact in each line, so that an addition only adds lines. */
final class PublicSurface {
    private static final String SCHEMA = "xs:";

    private final Set<String> lines = new TreeSet<>();

    private PublicSurface() {}

    /**
     * Lists the surface of a build, whose classes must be on the class path.
     *
     * @param core the folder of the core's classes
     * @param plugin the folder of the plugin's classes
     * @param properties the name of the enum that holds the properties
     */
    static Set<String> of(Path core, Path plugin, String properties) throws Exception {
        PublicSurface surface = new PublicSurface();
        try (Stream<Path> files = Files.list(core.resolve("dev/scope"))) {
            for (String file : files.map(path -> path.getFileName().toString()).toList()) {
                if (file.endsWith(".class")) {
                    surface.lines.addAll(ofType(Class.forName("dev.scope." + file.replace(".class", ""))));
                }
            }
        }
        surface.addGoals(parse(plugin.resolve("META-INF/maven/plugin.xml")));
        surface.addProperties(Class.forName(properties));
        surface.addSchema(core.resolve("dev/scope/scope.xsd"));
        return surface.lines;
    }

    /** Returns nothing for a type that is not public. */
    static List<String> ofType(Class<?> type) {
        List<String> found = new ArrayList<>();
        if (isVisible(type.getModifiers())) {
            found.add("type " + type.toGenericString() + (type.isSealed() ? " sealed" : ""));
            Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                    .map(Type::getTypeName)
                    .forEach(parent -> found.add("supertype " + type.getName() + " " + parent));
            found.addAll(members(type.getDeclaredConstructors(), Constructor::toGenericString));
            found.addAll(members(type.getDeclaredMethods(), Method::toGenericString));
            found.addAll(members(type.getDeclaredFields(), Field::toGenericString));
        }
        return found;
    }

    private static <T extends Member> List<String> members(T[] members, Function<T, String> signature) {
        return Stream.of(members)
                .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
                .map(member -> "member " + signature.apply(member))
                .toList();
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private void addGoals(Element plugin) {
        lines.add("plugin " + text(plugin, "groupId") + ":" + text(plugin, "artifactId") + " prefix="
                + text(plugin, "goalPrefix"));
        for (Element mojo : grandchildren(plugin, "mojos")) {
            String goal = "goal " + text(mojo, "goal");
            lines.add(goal);
            Stream.of("aggregator", "requiresProject", "threadSafe", "phase")
                    .forEach(setting -> lines.add(goal + " " + setting + "=" + text(mojo, setting)));
            for (Element parameter : grandchildren(mojo, "parameters")) {
                if (text(parameter, "editable").equals("true")) {
                    String name = text(parameter, "name");
                    lines.add(goal + " parameter " + name + " " + text(parameter, "type") + " required="
                            + text(parameter, "required")
                            + grandchildren(mojo, "configuration").stream()
                                    .filter(value -> value.getTagName().equals(name))
                                    .map(value -> " property=" + value.getTextContent() + " default="
                                            + value.getAttribute("default-value"))
                                    .collect(joining()));
                }
            }
        }
    }

    private void addProperties(Class<?> properties) throws ReflectiveOperationException {
        Field key = properties.getDeclaredField("key");
        key.setAccessible(true);
        for (Object property : properties.getEnumConstants()) {
            lines.add("property " + key.get(property));
        }
    }

    private void addSchema(Path file) throws Exception {
        Element schema = parse(file);
        lines.add("policy " + file.getFileName() + " namespace=" + schema.getAttribute("targetNamespace"));
        for (Element child : children(schema)) {
            if (child.getTagName().equals(SCHEMA + "include")) {
                addSchema(file.resolveSibling(child.getAttribute("schemaLocation")));
            } else if (child.getTagName().equals(SCHEMA + "element")) {
                addDeclaration(child, "policy ");
            }
        }
    }

    /** Follows named types, so that the lines hold only names that a policy can hold. */
    private void addDeclaration(Element node, String parent) {
        String kind = node.getTagName().replace(SCHEMA, "");
        String path = switch (kind) {
            case "element" -> parent + "/" + node.getAttribute("name");
            case "attribute" -> parent + "/@" + node.getAttribute("name");
            default -> parent;
        };
        switch (kind) {
            case "element" -> lines.add(path);
            case "attribute" ->
                lines.add(path + (node.getAttribute("use").equals("required") ? " required" : " optional"));
            case "enumeration", "pattern", "minLength" ->
                lines.add(path + " " + kind + "=" + node.getAttribute("value"));
            default -> {}
        }
        String type = node.getAttribute("type") + node.getAttribute("base");
        if (type.startsWith(SCHEMA)) {
            lines.add(path + " type=" + type);
        }
        children(node.getOwnerDocument().getDocumentElement()).stream()
                .filter(named -> named.getTagName().endsWith("Type")
                        && named.getAttribute("name").equals(type))
                .forEach(named -> addDeclaration(named, path));
        children(node).forEach(child -> addDeclaration(child, path));
    }

    private static Element parse(Path file) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getDocumentElement();
    }

    private static List<Element> children(Element parent) {
        NodeList nodes = parent.getChildNodes();
        return IntStream.range(0, nodes.getLength())
                .mapToObj(nodes::item)
                .filter(Element.class::isInstance)
                .map(Element.class::cast)
                .toList();
    }

    private static Stream<Element> named(Element parent, String name) {
        return children(parent).stream().filter(child -> child.getTagName().equals(name));
    }

    private static List<Element> grandchildren(Element parent, String name) {
        return named(parent, name).flatMap(child -> children(child).stream()).toList();
    }

    private static String text(Element parent, String name) {
        return named(parent, name).map(Element::getTextContent).collect(joining());
    }
}
