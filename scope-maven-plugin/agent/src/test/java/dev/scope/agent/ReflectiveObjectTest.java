package dev.scope.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReflectiveObjectTest {
    private record Node(String getName, Optional<Node> getParent) {
        public String greet(String who) {
            return getName + " greets " + who;
        }
    }

    private final ReflectiveObject child =
            new ReflectiveObject(new Node("child", Optional.of(new Node(null, Optional.empty()))));

    @Test
    void thePublicMethodsOfAPrivateClassCanBeCalled() {
        assertThat(child.get("getName").text()).isEqualTo("child");
        assertThat(child.get("greet", new ReflectiveObject("you")).text()).isEqualTo("child greets you");
    }

    @Test
    void anOptionalIsUnwrappedAndKnownByItsSimpleName() {
        assertThat(child.get("getParent").isPresent()).isTrue();
        assertThat(child.get("getParent").isA("Node")).isTrue();
        assertThat(child.get("getParent").isA("Optional")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"getName", "getParent"})
    void nullAndAnEmptyOptionalAreAbsentAndSoIsAllThatIsReadFromThem(String getter) {
        ReflectiveObject absent = child.get("getParent").get(getter);

        assertThat(absent.isPresent()).isFalse();
        assertThat(absent.isA("Node")).isFalse();
        assertThat(absent.text()).isEmpty();
        assertThat(absent.throwable()).isEmpty();
        assertThat(absent.get("anything").isPresent()).isFalse();
        assertThatThrownBy(absent::value).isInstanceOf(NullPointerException.class);
    }

    @Test
    void arraysAndCollectionsGiveTheirElements() {
        assertThat(new ReflectiveObject(new String[] {"a", "b"}).elements())
                .extracting(ReflectiveObject::text)
                .containsExactly("a", "b");
        assertThat(new ReflectiveObject(Set.of("c")).elements())
                .extracting(ReflectiveObject::text)
                .containsExactly("c");
    }

    @Test
    void aMissingMethodIsAnErrorAndNotAnAbsentValue() {
        assertThatThrownBy(() -> child.get("getSource"))
                .isInstanceOf(IllegalStateException.class)
                .hasCauseInstanceOf(NoSuchMethodException.class);
    }
}
