package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.TraceEntry;
import java.io.File;
import java.lang.instrument.ClassFileTransformer;
import java.net.URI;
import java.net.URL;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * Notes each class that the JVM loads from a library, and makes its methods set that library's flag in {@link Probes}.
 */
final class LibraryProbeInserter implements ClassFileTransformer {
    private static final int CONSTANT_CLASS = 7;
    private static final int MAJOR_VERSION_LOW_BYTE = 7;

    /**
     * The packages of the test runners, which get no probes. Every test class runs their code, and what they keep for
     * later classes is observed in {@linkplain JUnitInterceptors scopes}.
     */
    private static final String[] TEST_RUNNERS = {"org.junit.", "junit.", "org.testng.", "org.apache.maven.surefire."};

    /** The parts of the JDK that count as libraries. What any other part keeps, it keeps for every later test class. */
    private static final String[] PARTS_OF_THE_JDK = {
        "java.util.ResourceBundle",
        "java.sql.DriverManager",
        "sun.net.NetworkClient",
        "sun.net.www.http.",
        "sun.net.www.protocol.http",
        "jdk.internal.net.http.",
        "sun.security.ssl.",
        "javax.xml.",
        "jdk.xml.",
        "com.sun.org.apache.",
        "com.sun.xml.internal.",
        "jdk.nio.zipfs.",
        "com.sun.nio.zipfs.",
        "javax.imageio.",
        "com.sun.imageio."
    };

    private final RecorderConfig config;
    private final TraceWriter trace;
    private final TraceWriter.Work<byte[]> links = type -> noteLinks(type, false);
    private final TraceWriter.Work<byte[]> linksOfALibrary = type -> noteLinks(type, true);
    private final TraceWriter.Work<String> loads;
    private final Map<String, String> jarsByLocation = new ConcurrentHashMap<>();
    private final Map<String, Set<String>> jarsByPackage = new ConcurrentHashMap<>();

    LibraryProbeInserter(RecorderConfig config, TraceWriter trace) {
        this.config = config;
        this.trace = trace;
        this.loads = type -> trace.note(EventKind.LIBRARY_CLASS, type + ".class");
    }

    static boolean isOfTheTestRunner(String binaryName) {
        return Names.startsWithAny(binaryName, TEST_RUNNERS);
    }

    /** Returns the absolute paths of the jars from which classes of the package were loaded. */
    Set<String> jarsOf(String packageName) {
        return jarsByPackage.getOrDefault(packageName, Collections.emptySet());
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] type) {
        String binaryName = name == null ? "" : name.replace('/', '.');
        if (name == null || config.isProjectClass(binaryName) || binaryName.startsWith("dev.scope.agent.")) {
            return null;
        }
        String library = libraryOf(binaryName, domain);
        boolean isAProxy = CallStack.isAProxy(binaryName);
        // A proxy is generated from what reflection shows of today's class.
        if (loader != null && !(isAProxy && library.isEmpty()) && !Names.startsWithAny(name, "jdk/", "sun/")) {
            trace.runUnrecorded(library.isEmpty() || isAProxy ? links : linksOfALibrary, type);
        }
        if (!library.isEmpty() && loader != null) {
            trace.runUnrecorded(loads, name);
        }
        return library.isEmpty() || isOfTheTestRunner(binaryName)
                ? null
                : withProbes(binaryName, library, loader, type);
    }

    /** Returns the name of the class's jar or of its part of the JDK, or the empty string if it has neither. */
    private String libraryOf(String binaryName, @Nullable ProtectionDomain domain) {
        CodeSource source = domain == null ? null : domain.getCodeSource();
        URL location = source == null ? null : source.getLocation();
        String jar = location == null ? "" : jarAt(location);
        if (!jar.isEmpty()) {
            String packageName = binaryName.substring(0, Math.max(0, binaryName.lastIndexOf('.')));
            if (!jarsByPackage.containsKey(packageName)) {
                jarsByPackage.putIfAbsent(packageName, new CopyOnWriteArraySet<>());
            }
            jarsOf(packageName).add(jar);
            return jar.substring(jar.lastIndexOf(File.separatorChar) + 1);
        }
        for (String part : PARTS_OF_THE_JDK) {
            if (binaryName.startsWith(part)) {
                return part.replaceFirst("\\.$", "");
            }
        }
        return "";
    }

    private String jarAt(URL location) {
        String url = location.toString();
        String jar = jarsByLocation.get(url);
        if (jar == null) {
            try {
                String path = config.asConfigured(new File(URI.create(url)).getPath());
                jar = config.isLibrary(path) || (path.endsWith(".jar") && !config.isEntry(path)) ? path : "";
            } catch (IllegalArgumentException noFile) {
                jar = "";
            }
            jarsByLocation.put(url, jar);
        }
        return jar;
    }

    /**
     * Returns the class with probes, or null if it cannot have any. What such a class caches counts for every later
     * test class.
     */
    private byte @Nullable [] withProbes(String binaryName, String library, @Nullable ClassLoader loader, byte[] type) {
        int number = trace.libraries().numberOf(library);
        try {
            MethodWeaver.requireProbesVisible(loader);
            byte[] woven = number < 0 ? null : MethodWeaver.weaveProbe(type, "use", number);
            trace.libraries().add(binaryName, woven == null ? TraceEntry.ANY_LIBRARY : library);
            return woven;
        } catch (ClassNotFoundException | RuntimeException | LinkageError e) {
            trace.libraries().add(binaryName, TraceEntry.ANY_LIBRARY);
            return null;
        }
    }

    /**
     * Notes the project's classes that a class from elsewhere names, such as an older plug-in. No compiler checks that
     * one against them, so it depends on all their members. A library may also keep what it gets from them.
     */
    private void noteLinks(byte[] type, boolean mayCache) {
        // ASM refuses a version that it does not know, but the constant pool reads the same.
        byte[] readable = type.clone();
        readable[MAJOR_VERSION_LOW_BYTE] = (byte) Opcodes.V1_8;
        ClassReader reader = new ClassReader(readable);
        char[] buffer = new char[reader.getMaxStringLength()];
        for (int i = 1; i < reader.getItemCount(); i++) {
            int offset = reader.getItem(i);
            if (offset > 0 && reader.readByte(offset - 1) == CONSTANT_CLASS) {
                String named = reader.readUTF8(offset, buffer).replace('/', '.');
                if (config.isProjectClass(named)) {
                    trace.note(EventKind.REFLECT, named, CallStack.UNKNOWN);
                    trace.note(EventKind.FIELDS, named, CallStack.UNKNOWN);
                }
                if (mayCache && config.isProjectClass(named)) {
                    trace.note(EventKind.CLASS, named, CallStack.UNKNOWN);
                    trace.note(EventKind.INVOKE, named.replace('.', '/') + ".<init>");
                }
            }
        }
    }
}
