package io.ecsinput.jme.overlay;

/** A line of the overlay. Its text may come from the game or the player, and is drawn as it is. */
record Row(Tone tone, String text) {
    enum Tone {
        TITLE("ffb820"),
        PLAIN("ffffff"),
        IDLE("909aa8"),
        LIVE("40ff50"),
        TAKEN("ff8040");

        private final String tag;

        Tone(String colour) {
            tag = "\\#" + colour + "#";
        }
    }

    /** Returns the row as BitmapText needs it: cut to a length, and in ASCII, which is all that the font has. */
    String markUp(int columns) {
        String printable = text.replaceAll("[^ -~]", "?");
        String cut = printable.length() > columns ? printable.substring(0, columns - 3) + "..." : printable;
        // BitmapText cannot escape its colour tags, so a tag in the text is broken up by putting one of ours inside it.
        return tone.tag + cut.replace("\\#", "\\" + tone.tag + "#");
    }
}
