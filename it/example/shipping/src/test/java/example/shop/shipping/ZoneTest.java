package example.shop.shipping;

import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.Test;

class ZoneTest {
    @Test
    void otherCountriesAreAbroad() {
        assertFalse(new Parcel(500, "FR").isDomestic());
    }
}
