package dev.scope.internal.feature.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.project.BuildProperties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvidencePropertiesTest {
    @ParameterizedTest
    @CsvSource({
        "slow.skip, true, true",
        "skipSlow, true, true",
        "jacoco.skip, true, true",
        "tokenizer, true, false",
        "db.password, true, false",
        "env.name, true, false",
        "session.timeout, true, false",
        "style.sheet, true, false",
        "org.slf4j.simpleLogger.defaultLogLevel, true, false",
        "checkstyle.skip, false, true",
        "maven.build.cache.skipSave, false, false",
        "maven.repo.local, false, false",
        "scope.changedSince, false, false",
        "style.color, false, false"
    })
    void aPropertyCountsUnlessItIsKnownToBeHarmless(String name, boolean counts, boolean isSwitch) {
        assertThat(EvidenceProperties.canAlterTests(name)).isEqualTo(counts);
        assertThat(EvidenceProperties.mayBeSwitch(name)).isEqualTo(isSwitch);
    }

    @Test
    void aValueThatMayBeSecretIsToldApartByAShortDigest() {
        assertThat(BuildProperties.digest("tokenizer", "strict"))
                .hasSize(4)
                .isNotEqualTo(BuildProperties.digest("tokenizer", "lax"));
        assertThat(BuildProperties.digest("parser", "strict")).hasSize(24);
    }
}
