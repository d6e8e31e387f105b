package dev.scope.internal.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class ReadAheadTest {
    @Test
    void aValueThatWasReadAheadServesOnlyTheFirstCallForItsKey() {
        ReadAhead<String, Thread> readers = new ReadAhead<>(key -> Thread.currentThread());

        readers.start("early");

        assertThat(readers.read("other")).isSameAs(Thread.currentThread());
        assertThat(readers.read("early")).isNotSameAs(Thread.currentThread());
        assertThat(readers.read("early")).isSameAs(Thread.currentThread());
    }

    @Test
    void aFailureOnTheOtherThreadReachesTheCaller() {
        ReadAhead<String, String> values = new ReadAhead<>(key -> {
            throw new IllegalStateException("Cannot read " + key);
        });

        values.start("early");

        assertThatThrownBy(() -> values.read("early")).hasRootCauseMessage("Cannot read early");
    }
}
