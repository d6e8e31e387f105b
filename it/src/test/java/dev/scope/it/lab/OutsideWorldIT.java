package dev.scope.it.lab;

import dev.scope.it.lab.Experiment.Expected;
import dev.scope.it.lab.Experiment.Option;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Variables, properties, sockets and native code, and what a test can notice of the recorder. */
class OutsideWorldIT {
    private static final String NETTY = "io.grpc.netty.shaded.io.netty.";

    @TestFactory
    Stream<DynamicTest> anEditOfTheEnvironmentRunsItsReaders(@TempDir Path scratch) throws IOException {
        return Laboratory.check(
                scratch,
                new Experiment("a variable in a copy of a process's environment")
                        .variable("SHOP_MODE", "«1¦2»")
                        .failsTwice(
                                "assert new HashMap<>(new ProcessBuilder().environment()).get(\"SHOP_MODE\").equals(\"1\");")
                        .skips("System.getenv(\"OTHER\");")
                        .because("variables"),
                new Experiment("a property that is named like one of Maven's")
                        .property("shop.skip", "«¦true»")
                        .failsTwice("assert !System.getProperties().containsKey(\"shop.skip\");")
                        .because(".skip"),
                new Experiment("a property with a colon")
                        .property("shop:url", "«¦1»")
                        .failsTwice("assert System.getProperty(\"shop:url\") == null;")
                        .because("shop"),
                new Experiment("a variable after many others")
                        .variable("SHOP_LAST", "«1¦2»")
                        .failsTwice(
                                "for (int i = 0; i < 20_000; i++) { System.getenv(\"SHOP_\" + i % 7_000); } assert System.getenv(\"SHOP_LAST\").equals(\"1\");")
                        .because("_LAST"));
    }

    /** Later releases of Java no longer read this property. */
    @TestFactory
    @EnabledForJreRange(max = JRE.JAVA_21)
    Stream<DynamicTest> aPropertyThatTheJdkReadsOnceCountsForEveryClass(@TempDir Path scratch) throws IOException {
        return Laboratory.check(
                scratch,
                new Experiment("a property in a static initialiser of the JDK")
                        .property("jmx.serial.form", "«¦1.0»")
                        .failsTwice(
                                "assert ObjectStreamClass.lookup(javax.management.relation.RoleResult.class).getField(\"roleList\") != null;")
                        .because("jmx.serial.form"));
    }

    /** Each test passes without the recorder, after the edit, and must pass with it. */
    @TestFactory
    Stream<DynamicTest> theRecorderIsInvisible(@TempDir Path scratch) throws IOException {
        return Laboratory.check(
                scratch,
                new Experiment("the root of the class path")
                        .skips("assert getClass().getResource(\"/\").getPath().endsWith(\"test-classes/\");")
                        .skips("assert getClass().getResource(\"/dev/scope\") == null;"),
                new Experiment("a class that is unloaded")
                        .code("Task", "public class Task { public static void run() {} }")
                        .skips(
                                "var loader = new URLClassLoader(new URL[] {new File(\"target/classes\").toURI().toURL()}, null);"
                                        + " loader.loadClass(\"shop.Task\").getMethod(\"run\").invoke(null); var weak = new java.lang.ref.WeakReference<>(loader); loader = null;"
                                        + " List<long[]> filler = new ArrayList<>(); try { while (true) filler.add(new long[1 << 20]); } catch (OutOfMemoryError e) { filler = null; }"
                                        + " assert weak.get() == null;"),
                new Experiment("many files in a small heap")
                        .skips(
                                "Path tmp = Files.createTempDirectory(\"shop\"); for (int i = 0; i < 25_000; i++) { Path file = Path.of(tmp + \"-\" + i); Files.writeString(file, \"x\"); Files.delete(file); }"),
                new Experiment("the allocations of a look-up of a property")
                        .skips(
                                "var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();"
                                        + " System.getProperty(\"mode\"); long before = threads.getCurrentThreadAllocatedBytes();"
                                        + " for (int i = 0; i < 10_000; i++) System.getProperty(\"mode\");"
                                        + " assert threads.getCurrentThreadAllocatedBytes() - before < 10_000;"),
                new Experiment("a security manager")
                        .file("a.txt", "1")
                        .skips(
                                "if (Runtime.version().feature() > 17) return; List<String> seen = new ArrayList<>();"
                                        + " System.setSecurityManager(new SecurityManager() { public void checkPermission(java.security.Permission p) {}"
                                        + " public void checkRead(String name) { if (name.endsWith(\"a.txt\")) seen.add(name); } });"
                                        + " try { new File(\"a.txt\").exists(); } finally { System.setSecurityManager(null); } assert seen.size() == 1;"));
    }

    @TestFactory
    @EnabledOnOs(OS.LINUX)
    Stream<DynamicTest> onlyWhatLeavesTheJvmOpensAFootprint(@TempDir Path scratch) throws IOException {
        String group = "var group = new " + NETTY + "channel.epoll.EpollEventLoopGroup(1); var idle = new " + NETTY
                + "handler.logging.LoggingHandler(); ";
        String connect = "new " + NETTY + "bootstrap.Bootstrap().group(group).channel(" + NETTY
                + "channel.epoll.EpollSocketChannel.class).handler(idle).connect(%s).sync(); group.shutdownGracefully();";
        String serve = "var server = new " + NETTY + "bootstrap.ServerBootstrap().group(group).channel(" + NETTY
                + "channel.epoll.EpollServerSocketChannel.class).childHandler(idle).bind(\"127.0.0.1\", 0).sync().channel(); ";
        try (ServerSocket outside = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            String address = "new InetSocketAddress(\"127.0.0.1\", " + outside.getLocalPort() + ")";
            return Laboratory.check(
                    scratch,
                    new Experiment("a shaded Netty's server in the same JVM")
                            .skips(group + serve + connect.formatted("server.localAddress()")),
                    new Experiment("a shaded Netty's connection to another process")
                            .test(Expected.OPEN, group + connect.formatted(address))
                            .because("connected to a server"),
                    new Experiment("the JDK's connections to another process")
                            .with(Option.ISOLATED)
                            .test(Expected.OPEN, "SocketChannel.open(" + address + ").close();")
                            .test(
                                    Expected.OPEN,
                                    "DatagramChannel.open().socket().send(new DatagramPacket(new byte[1], 1, " + address
                                            + "));")
                            .because("connected to a server"),
                    new Experiment("native code")
                            .test(
                                    Expected.OPEN,
                                    "try { System.loadLibrary(\"shop\"); } catch (UnsatisfiedLinkError e) { }")
                            .because("loaded native code"));
        }
    }
}
