package io.ecsinput.net;

/**
 * The bus event for what a player said with {@link Rollback#say}. Every machine gets it in the same tick.
 *
 * @param player who said it
 * @param text what came over the network, which may be any text
 */
public record PlayerMessage(int player, String text) {}
