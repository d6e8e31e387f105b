package dev.scope;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Writes jars and class files without a compiler. An entry is written as {@code name=content}. The content of a class
 * lists its methods with the text that each returns, as in {@code shop/Cart.class=total:1,tax:2}.
 */
public final class BinaryFiles {
    private static final Instant FIRST_BUILD = Instant.parse("2020-01-01T00:00:00Z");
    private static final AtomicInteger BUILDS = new AtomicInteger();

    private BinaryFiles() {}

    /** Writes a jar whose timestamps differ from those of every other. */
    public static Path jar(Path file, String... entries) throws IOException {
        Instant built = FIRST_BUILD.plus(BUILDS.incrementAndGet(), ChronoUnit.MINUTES);
        Files.createDirectories(file.getParent());
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(file))) {
            for (String entry : entries) {
                ZipEntry header = new ZipEntry(nameOf(entry));
                header.setTime(built.toEpochMilli());
                jar.putNextEntry(header);
                jar.write(contentOf(entry));
            }
        }
        return file;
    }

    /** Adds the entries to a folder. */
    public static Path folder(Path folder, String... entries) throws IOException {
        Files.createDirectories(folder);
        for (String entry : entries) {
            Path file = folder.resolve(nameOf(entry));
            Files.createDirectories(file.getParent());
            Files.write(file, contentOf(entry));
        }
        return folder;
    }

    private static String nameOf(String entry) {
        return entry.split("=")[0];
    }

    private static byte[] contentOf(String entry) {
        String name = nameOf(entry);
        String content = entry.substring(name.length()).replaceFirst("=", "");
        return name.endsWith(".class") ? classFile(name.replace(".class", ""), content) : content.getBytes(UTF_8);
    }

    private static byte[] classFile(String name, String methods) {
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
        for (String method : methods.isEmpty() ? new String[0] : methods.split(",")) {
            String[] parts = method.split(":");
            MethodVisitor code = type.visitMethod(Opcodes.ACC_PUBLIC, parts[0], "()Ljava/lang/String;", null, null);
            code.visitCode();
            code.visitLdcInsn(parts[1]);
            code.visitInsn(Opcodes.ARETURN);
            code.visitMaxs(0, 0);
        }
        return type.toByteArray();
    }
}
