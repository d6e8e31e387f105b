package example.shop.shipping;

public record Parcel(int grams, String country) {
    public boolean isDomestic() {
        return country.equals("DE");
    }

    public long postageCents() {
        long startedKilos = (grams + 999) / 1000;
        return startedKilos * (isDomestic() ? 400 : 900);
    }
}
