package io.ecsinput.replay;

import io.ecsinput.device.Control;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Collectors;

/** The constants of the recording format, which docs/recordings.md describes. Their values must never change. */
final class Format {
    static final String MAGIC = "ECSINREC";
    static final int VERSION = 3;
    static final int HEADER_BYTES = MAGIC.length() + Short.BYTES;

    /** The maximum size of a chunk in bytes: the largest bindings record plus the records buffered before it. */
    static final int MAX_CHUNK = 2 << 20;

    static final int PASS = 1;
    static final int END = 2;
    static final int PAD = 3;

    // The numbers from 4 to 13 are those of the device events, which DeviceEventCodec lists.

    /** Only version 1 has it. */
    static final int SNAPSHOT = 14;

    static final int DRIVE = 15;
    static final int PASS_KIND = 16;
    static final int DROPPED = 17;

    // From version 2, one of these follows each end of a pass with the digest of its outcome.
    static final int QUIET = 18;
    static final int ACTIONS = 19;
    static final int ACTIONS_AND_STATE = 20;

    static final int DEFINITION = 21;
    static final int REBOUND = 22;
    static final int MOTION_SPAN = 24;

    // Version 3 adds these.
    static final int ARRIVAL = 25;
    static final int RESUME = 26;

    /** Records identify a control by its id. */
    static final Map<String, Control> CONTROLS_BY_ID =
            Control.all().stream().collect(Collectors.toUnmodifiableMap(Control::id, control -> control));

    private Format() {}

    static boolean startsWithMagic(byte[] start) {
        return new String(start, StandardCharsets.US_ASCII).startsWith(MAGIC);
    }
}
