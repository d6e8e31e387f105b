package example.shop.shipping;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class PostageTest {
    @Test
    void chargesEachStartedKilo() {
        assertEquals(800, new Parcel(1001, "DE").postageCents());
    }
}
