package io.ecsinput.sample.play;

/** What the satchel can hold. */
public enum Item {
    POTION("Potion", "restores two hearts"),
    FLARE("Flare", "banishes every creature"),
    TEA("Swift tea", "quickens your step for a while");

    public final String title;
    public final String effect;

    Item(String title, String effect) {
        this.title = title;
        this.effect = effect;
    }
}
