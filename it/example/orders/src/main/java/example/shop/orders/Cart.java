package example.shop.orders;

import example.shop.money.Money;
import java.util.List;

public record Cart(List<Money> prices) {
    private static final int TAX_PERCENT = 19;

    public Money total() {
        Money net = prices.stream().reduce(new Money(0), Money::plus);
        return net.plus(net.percent(TAX_PERCENT));
    }
}
