package io.ecsinput.sample.play;

import com.artemis.Component;
import org.jspecify.annotations.Nullable;

/** A player's character. Times are on the {@link Clock}. */
public final class Hero extends Component {
    public int player;
    public @Nullable Vec destination;
    public double dashingUntil;
    public double recoveringUntil;
    double hastyUntil;
    double nextDash;
    double breathlessUntil;
}
