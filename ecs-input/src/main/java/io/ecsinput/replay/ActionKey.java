package io.ecsinput.replay;

/**
 * Names one player's action in a recording.
 *
 * @param defaultsHash the hash code of the action's {@link BindingsText#writeDefaults}, which distinguishes two definitions
 *     that share a name
 */
record ActionKey(int player, String context, String action, int defaultsHash) {}
