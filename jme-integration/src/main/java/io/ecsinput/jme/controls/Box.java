package io.ecsinput.jme.controls;

/** A rectangle on a {@link Canvas}, whose y points down. */
record Box(float x, float y, float width, float height) {
    static Box around(float x, float y, float width, float height) {
        return new Box(x - width / 2, y - height / 2, width, height);
    }

    float right() {
        return x + width;
    }

    float bottom() {
        return y + height;
    }

    float centreX() {
        return x + width / 2;
    }

    float centreY() {
        return y + height / 2;
    }

    Box inset(float sides, float ends) {
        return new Box(x + sides, y + ends, width - 2 * sides, height - 2 * ends);
    }

    Box columns(float from, float width) {
        return new Box(from, y, width, height);
    }

    Box rows(float from, float height) {
        return new Box(x, from, width, height);
    }

    boolean contains(float px, float py) {
        return px >= x && px < right() && py >= y && py < bottom();
    }
}
