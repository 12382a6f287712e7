package io.ecsinput.sample.play;

import com.artemis.Component;

/** Where a thing is, and how it moves. */
public final class Body extends Component {
    public Kind kind = Kind.HERO;
    public Vec position = Vec.ZERO;

    /** The position one tick ago, from which the view interpolates. */
    public Vec previous = Vec.ZERO;

    public Vec velocity = Vec.ZERO;
    public Vec facing = new Vec(0, -1);

    /** Counts up as bodies are spawned. Entity ids give no reliable order, since events use ids too. */
    int serial;

    /** Returns the direction in which it is moving or, if it stands still, in which it last moved. */
    Vec heading() {
        return velocity.length() > 0 ? Vec.ZERO.toward(velocity) : facing;
    }
}
