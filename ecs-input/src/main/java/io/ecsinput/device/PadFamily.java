package io.ecsinput.device;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What is printed on a pad's buttons. It decides labels and symbols only: controls and files go by position. */
public enum PadFamily {
    /** An unknown pad, whose buttons are named by position. */
    NEUTRAL("(?!)"),
    /** The south button is A. */
    XBOX("x-?box|xinput"),
    /** The south button is Cross. Linux and macOS call Sony's pads just "Wireless Controller". */
    PLAYSTATION("playstation|dual ?(shock|sense)|\\bps ?[1-5]\\b|\\bsony\\b|^wireless controller$"),
    /** The south button is B. */
    NINTENDO("nintendo|\\bswitch (pro|controller)|joy-?con|\\bwii|^pro controller$");

    private final Pattern names;

    PadFamily(String names) {
        this.names = Pattern.compile(names, Pattern.CASE_INSENSITIVE);
    }

    /** Returns the family that a device's name tells of. */
    public static PadFamily of(Device device) {
        return Stream.of(values())
                .filter(family -> family.names.matcher(device.name().strip()).find())
                .findFirst()
                .orElse(NEUTRAL);
    }
}
