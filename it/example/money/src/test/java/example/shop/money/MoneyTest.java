package example.shop.money;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class MoneyTest {
    @Test
    void addsAmounts() {
        assertEquals(new Money(350), new Money(100).plus(new Money(250)));
    }

    @Test
    void takesAPercentage() {
        assertEquals(new Money(200), new Money(1000).percent(20));
    }
}
