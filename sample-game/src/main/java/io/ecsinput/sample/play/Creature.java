package io.ecsinput.sample.play;

import com.artemis.Component;

/** A shade or a moth. */
public final class Creature extends Component {
    /** When, on the {@link Clock}, it stops running from the heroes. */
    double fleeingUntil;

    /** How long a moth has spent at a flame. */
    float secondsAtFlame;
}
