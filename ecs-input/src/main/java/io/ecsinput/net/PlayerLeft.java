package io.ecsinput.net;

/**
 * The bus event of the tick from which a {@link Rollback} goes on without a player. What they held has been cancelled.
 *
 * @param player who left
 * @param reason a sentence that says why
 */
public record PlayerLeft(int player, String reason) {}
