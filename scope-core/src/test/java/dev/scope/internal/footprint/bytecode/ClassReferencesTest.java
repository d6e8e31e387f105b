package dev.scope.internal.footprint.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.CompiledClasses;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;

class ClassReferencesTest {
    private static final String SOURCE = """
            class Cart {
              Object casts(Object any) { return (Item) any; }
              Object castsToArray(Object any) { return (Item[]) any; }
              Object makesGrid() { return new Item[2][2]; }
              Object namesClass() { return Item.class; }
              void catches() { try { casts(null); } catch (SoldOut e) {} finally { namesClass(); } }
              int readsField(Item item) { return item.price; }
              int readsStatic() { return Item.count; }
              void writesStatic() { Item.count = 1; }
              Object namesInText() { return "shop.Item"; }
              Object saysSomething() { return "sold out"; }
              void callsStatic() { Item.reset(); }
              void callsVirtual(Item item) { item.sell(); }
              void callsInterface(Rule rule) { rule.apply(null); }
              Runnable refersToStatic() { return Item::reset; }
              Rule refersToVirtual() { return Item::sell; }
              java.util.function.BiConsumer<Rule, Item> refersToInterface() { return Rule::apply; }
              Rule makesLambda() { return item -> { Runnable inner = () -> Item.reset(); }; }
            }
            class Item { static int count; int price; static void reset() {} void sell() {} }
            class SoldOut extends RuntimeException {}
            interface Rule { void apply(Item item); }
            @interface Uses { Class<?> value() default Item.class; }
            class OnMethod { @Uses(Rule.class) void run() {} }
            enum Size { SMALL }
            @interface Sizes { Size[] value(); }
            @Sizes(Size.SMALL) class OnClass {}
            class OnField { @Uses(Rule.class) int count; }
            class Orders extends java.util.ArrayList<Item> { void add(Rule rule) {} class Line {} }
            class OnParameter { void run(@Uses(Rule.class) int count) {} }
            """;

    private static ProjectClasses classes;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        classes = CompiledClasses.of(folder, SOURCE);
    }

    private static List<String> references(ClassReferences type, String method) {
        return type.code().entrySet().stream()
                .filter(code -> code.getKey().startsWith(method + "("))
                .flatMap(code -> code.getValue().stream())
                .map(one -> (one.kind() + " " + one.target().owner() + " "
                                + one.target().name())
                        .strip())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "casts,             TYPE Item",
        "castsToArray,      TYPE Item",
        "makesGrid,         TYPE Item",
        "namesClass,        LITERAL Item",
        "catches,           TYPE SoldOut",
        "readsField,        FIELD Item price",
        "readsStatic,       STATIC_FIELD Item count",
        "writesStatic,      STATIC_FIELD Item count",
        "namesInText,       TEXT shop/Item",
        "callsStatic,       CALL Item reset",
        "callsVirtual,      VIRTUAL_CALL Item sell",
        "callsInterface,    VIRTUAL_CALL Rule apply",
        "refersToStatic,    CALL Item reset",
        "refersToVirtual,   VIRTUAL_CALL Item sell",
        "refersToInterface, VIRTUAL_CALL Rule apply",
        "makesLambda,       CALL Rule <init>"
    })
    void aMethodRefersToAllThatItsCodeNames(String method, String reference) {
        assertThat(references(classes.parse("Cart", ClassReferences::of), method))
                .contains(reference);
    }

    @Test
    void aLambdaInALambdaIsAPartOfTheMethodThatHoldsBoth() {
        ClassReferences cart = classes.parse("Cart", ClassReferences::of);

        assertThat(cart.lambdaOwners().values()).hasSize(2).containsOnly(Set.of("makesLambda()LRule;"));
        assertThat(cart.functions().get("makesLambda()LRule;"))
                .map(ClassReferences.Function::type)
                .containsExactly("Rule");
    }

    @Test
    void proseAndTheJdksFactoryOfLambdasAreNoReferences() {
        ClassReferences cart = classes.parse("Cart", ClassReferences::of);

        assertThat(references(cart, "saysSomething")).isEmpty();
        assertThat(references(cart, "makesLambda")).noneMatch(one -> one.contains("LambdaMetafactory"));
    }

    @Test
    void aDynamicCallRefersToTheLinkerOfItsLanguage() {
        ClassWriter script = new ClassWriter(0);
        script.visit(Opcodes.V17, 0, "Script", null, "java/lang/Object", null);
        script.visitMethod(0, "run", "()V", null, null)
                .visitInvokeDynamicInsn(
                        "call", "()V", new Handle(Opcodes.H_INVOKESTATIC, "groovy/Linker", "link", "()V", false));

        assertThat(references(ClassReferences.of(List.of(script.toByteArray())), "run"))
                .containsExactly("CALL groovy/Linker link");
    }

    @ParameterizedTest
    @CsvSource({"OnClass, Size", "OnField, Rule", "OnMethod, Rule", "OnParameter, Rule", "Uses, Item"})
    void aClassRefersToTheClassesInTheValuesOfItsAnnotations(String type, String named) {
        assertThat(classes.parse(type, ClassReferences::of).annotations()).contains(named);
    }

    @Test
    void reflectionCanReachTheTypesInDeclarationsAndTheMemberClasses() {
        ClassReferences orders = classes.parse("Orders", ClassReferences::of);

        assertThat(orders.signatures()).contains("Item", "Rule");
        assertThat(orders.memberClasses()).containsExactly("Orders$Line");
    }
}
