package io.ecsinput.jme.controls;

/** A part of the look. A game restyles it with the Lemur selector of its name, such as {@code controls.keyCap}. */
enum Role {
    BACKDROP("backdrop", 0x05060cb8),
    WINDOW("window", 0x161a2bff),
    ROW("row", 0x1d2237ff),
    CELL("cell", 0x2a304bff),
    ACCENT("accent", 0xffc857ff),
    TEXT("text", 0xf1f0eaff),
    HINT("hint", 0x99a1bfff),
    NOTICE("notice", 0x453517ff),
    KEY_CAP("keyCap", 0xe9ebf2ff),
    /** The letters on a key cap, and the body of a pad's button. */
    INK("ink", 0x10131fff);

    final String id;
    final int rgba;

    Role(String name, int rgba) {
        id = "controls." + name;
        this.rgba = rgba;
    }
}
