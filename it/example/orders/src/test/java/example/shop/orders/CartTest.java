package example.shop.orders;

import static org.junit.jupiter.api.Assertions.assertEquals;

import example.shop.money.Money;
import java.util.List;
import org.junit.jupiter.api.Test;

class CartTest {
    @Test
    void roundsTaxToTheNearestCent() {
        assertEquals(new Money(1189), new Cart(List.of(new Money(500), new Money(499))).total());
    }
}
