package io.ecsinput.sample.play;

/** The events that the rules publish on the bus, for each other and for the systems that draw and play sounds. */
public final class Events {
    private Events() {}

    /** Asks for a new round, on a night from 1. With {@code alone}, the second player leaves and can join again. */
    public record StartRound(int night, boolean alone) {}

    /** The start or the end of a round. A system that reads this type gets both, in order. */
    public sealed interface RoundEvent {}

    /** The courtyard has been set up afresh. */
    public record RoundStarted(int night) implements RoundEvent {}

    /** Every lantern is lit, or the last heart is gone. */
    public record RoundEnded(boolean won) implements RoundEvent {}

    /** Stops or restarts the {@link Clock}. */
    public record Paused(boolean paused) {}

    /** Takes hearts from the heroes, who share them. A negative number heals. */
    public record Damage(int hearts) {}

    /** The number of hearts that the heroes have has changed. */
    public record HealthChanged(int hearts) {}

    /** Something happened that the player should see and hear. */
    public record Feedback(Cue cue, Vec position) {}

    /** What can happen. */
    public enum Cue {
        ARRIVE,
        TARGET,
        STOP,
        DASH,
        SHOUT,
        LIGHT,
        SNUFF,
        HURT,
        BANISH,
        PICK_UP,
        DRINK,
        FLARE,
        REFUSE
    }
}
