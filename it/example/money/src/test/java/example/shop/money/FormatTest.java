package example.shop.money;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class FormatTest {
    @Test
    void showsTwoDecimals() {
        assertEquals("12.05 EUR", new Money(1205).format());
    }
}
