package io.ecsinput.sample.play;

/** The sorts of thing in the courtyard. */
public enum Kind {
    HERO(0.35f),
    VILLAGER(0.4f),
    FOUNTAIN(1.5f),
    LANTERN(0.25f),
    PICKUP(0.4f),
    /** A creature that hunts heroes. */
    SHADE(0.35f),
    /** A creature that puts lanterns out. */
    MOTH(0.3f);

    public final float radius;

    Kind(float radius) {
        this.radius = radius;
    }

    public boolean isCreature() {
        return this == SHADE || this == MOTH;
    }

    boolean isObstacle() {
        return this == VILLAGER || this == FOUNTAIN || this == LANTERN;
    }
}
