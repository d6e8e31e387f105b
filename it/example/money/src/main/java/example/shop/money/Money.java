package example.shop.money;

import java.math.BigDecimal;
import java.math.RoundingMode;

public record Money(long cents) {
    public Money plus(Money other) {
        return new Money(cents + other.cents);
    }

    public Money percent(int rate) {
        BigDecimal exact = BigDecimal.valueOf(cents * rate, 2);
        return new Money(exact.setScale(0, RoundingMode.HALF_UP).longValueExact());
    }

    public String format() {
        return BigDecimal.valueOf(cents, 2) + " EUR";
    }
}
