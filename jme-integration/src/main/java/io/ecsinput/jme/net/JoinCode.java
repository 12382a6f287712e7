package io.ecsinput.jme.net;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A random code, and the wait that wrong guesses earn an address. */
final class JoinCode {
    /** It leaves out I, O, 0 and 1, which are easily mixed up. */
    private static final String ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";

    private static final int LENGTH = 8;
    private static final int FREE_GUESSES = 3;
    private static final int LONGEST_WAIT_SECONDS = 64;
    private static final int MOST_ADDRESSES = 4096;

    private record Guesses(int wrong, long nextAt) {}

    final String text = new SecureRandom()
            .ints(LENGTH, 0, ALPHABET.length())
            .mapToObj(index -> ALPHABET.substring(index, index + 1))
            .collect(Collectors.joining());

    private final Map<String, Guesses> byAddress = new LinkedHashMap<>();

    static byte[] bytesOf(String code) {
        return code.strip().toUpperCase(Locale.ROOT).getBytes(StandardCharsets.UTF_8);
    }

    /** Returns why a guess is refused, or null if it is right. During a wait, even a right one tells nothing. */
    @Nullable
    String objectionTo(byte[] guess, String address, long nanos) {
        Guesses before = byAddress.getOrDefault(address, new Guesses(0, nanos));
        if (nanos - before.nextAt < 0) {
            long seconds = TimeUnit.NANOSECONDS.toSeconds(before.nextAt - nanos - 1) + 1;
            return "There were too many wrong join codes. Try again in " + seconds + " s.";
        }
        if (MessageDigest.isEqual(bytesOf(text), guess)) {
            return null;
        }
        int wrong = before.wrong + 1;
        long wait = wrong < FREE_GUESSES ? 0 : (long) Math.min(LONGEST_WAIT_SECONDS, Math.pow(2, wrong - FREE_GUESSES));
        byAddress.remove(address);
        byAddress.put(address, new Guesses(wrong, nanos + TimeUnit.SECONDS.toNanos(wait)));
        if (byAddress.size() > MOST_ADDRESSES) {
            byAddress.remove(byAddress.keySet().iterator().next());
        }
        return "The join code is wrong.";
    }
}
