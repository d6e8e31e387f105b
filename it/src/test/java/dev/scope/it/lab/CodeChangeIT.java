package dev.scope.it.lab;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Edits of code that a selector could miss. */
class CodeChangeIT {
    @TestFactory
    Stream<DynamicTest> aClassThatTheEditBreaksRuns(@TempDir Path scratch) throws IOException {
        return Laboratory.check(
                scratch,
                Stream.of(Stream.of(TestFramework.values()).map(CodeChangeIT::method), ofCalls(), ofReflection())
                        .flatMap(all -> all)
                        .toArray(Experiment[]::new));
    }

    private static Experiment method(TestFramework framework) {
        return new Experiment("a method's body, under " + framework)
                .in(framework)
                .code(
                        "Cart",
                        "«¦/** Javadoc. */\n\n»class Cart { int total() { «return 1;¦Runnable r = () -> {}; return 2;» }"
                                + " «¦void unused() {}» int size() { Runnable r = () -> {}; r.run(); return 0; } }")
                .failsTwice("assert new Cart().total() == 1;")
                .skips("new Cart().size();")
                .because("runs Cart.total, which changed");
    }

    private static Stream<Experiment> ofCalls() {
        return Stream.of(
                new Experiment("an inlined constant")
                        .code("Rate", "class Rate { static final int VAT = «19¦20»; }")
                        .code("Tax", "class Tax { static int due() { return Rate.VAT; } static void free() {} }")
                        .failsTwice("assert Tax.due() == 19;")
                        .skips("Tax.free();")
                        .because("Tax.due"),
                new Experiment("a new override")
                        .code("Animal", "class Animal { int legs() { return 2; } }")
                        .code("Dog", "class Dog extends Animal { «¦int legs() { return 4; }» }")
                        .failsTwice("Animal pet = new Dog(); assert pet.legs() == 2;")
                        .skips("new Animal().legs();")
                        .skips("Animal pet = new Animal(); if (pet instanceof Dog dog) { new Dog(); }")
                        .because("uses Dog, which gained an override of legs"),
                new Experiment("a new override that the JDK calls")
                        .code(
                                "Bag",
                                "class Bag extends AbstractSet<String> { public Iterator<String> iterator() { return null; } public int size() { return 0; } «¦public boolean isEmpty() { return false; }» }")
                        .failsTwice("assert Collections.unmodifiableSet(new Bag()).isEmpty();")
                        .because("Bag"),
                new Experiment("a static method that now hides another")
                        .code("Parent", "class Parent { static int age() { return 40; } }")
                        .code("Child", "class Child extends Parent { «¦static int age() { return 4; }» }")
                        .failsTwice("assert Child.age() == 40;")
                        .because("Child"),
                new Experiment("an inherited method that now beats a default")
                        .code("Sized", "interface Sized { default int size() { return 0; } }")
                        .code("Crate", "class Crate { «¦public int size() { return 1; }» }")
                        .code("Box", "class Box extends Crate implements Sized {}")
                        .failsTwice("Sized box = new Box(); assert box.size() == 0;")
                        .skips("new Crate();")
                        .because("Box"),
                new Experiment("a new default that a lambda inherits")
                        .code("Sized", "interface Sized { default int size() { return 0; } }")
                        .code("Task", "interface Task extends Sized, Runnable { «¦default int size() { return 1; }» }")
                        .failsTwice("Task task = () -> {}; assert ((Sized) task).size() == 0;")
                        .because("Task"),
                new Experiment("a lambda in a constant")
                        .code("Steps", "class Steps { static final IntSupplier NEXT = () -> «1¦2»; }")
                        .failsTwice("assert Steps.NEXT.getAsInt() == 1;")
                        .because("Steps"),
                new Experiment("a method that another thread runs")
                        .code("Job", "class Job { static int work() { return «1¦2»; } }")
                        .failsTwice(
                                "FutureTask<Integer> task = new FutureTask<>(Job::work); new Thread(task).start(); assert task.get() == 1;")
                        .because("Job.work"));
    }

    private static Stream<Experiment> ofReflection() {
        return Stream.of(
                new Experiment("a new enum constant")
                        .code("Colour", "enum Colour { RED«¦, BLUE» }")
                        .failsTwice("assert EnumSet.allOf(Colour.class).size() == 1;")
                        .because("Colour"),
                new Experiment("a new annotation")
                        .code("Old", "«¦@Deprecated» class Old {}")
                        .failsTwice("assert !Old.class.isAnnotationPresent(Deprecated.class);")
                        .because("Old"),
                new Experiment("a new method that reflection shows")
                        .code("Bean", "class Bean { «¦void added() {}» }")
                        .failsTwice("assert Bean.class.getDeclaredMethods().length == 0;")
                        .skips("")
                        .because("inspects Bean"),
                new Experiment("a new method that serialisation calls")
                        .code(
                                "Order",
                                "class Order implements Serializable { «¦private Object writeReplace() { return new Object(); }» }")
                        .failsTwice("new ObjectOutputStream(new ByteArrayOutputStream()).writeObject(new Order());")
                        .because("Order"),
                new Experiment("a class that was looked for in vain")
                        .code("Extra", "«¦class Extra {}»")
                        .failsTwice(
                                "try { Class.forName(\"shop.\" + \"Extra \".trim()); assert false; } catch (ClassNotFoundException e) { }")
                        .because("looked for Extra"),
                new Experiment("code that is read and never run")
                        .code("Scanned", "class Scanned { String neverRun() { return \"«fine¦banned»\"; } }")
                        .failsTwice(
                                "assert !new String(Scanned.class.getResourceAsStream(\"Scanned.class\").readAllBytes()).contains(\"banned\");")
                        .because("class file of Scanned"));
    }
}
