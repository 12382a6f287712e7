package io.ecsinput.sample.play;

import com.artemis.Component;

/** One of the lanterns to light. */
public final class Lantern extends Component {
    public boolean lit;
}
