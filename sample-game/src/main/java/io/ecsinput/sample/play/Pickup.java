package io.ecsinput.sample.play;

import com.artemis.Component;

/** An item that lies on the ground. */
public final class Pickup extends Component {
    public Item item = Item.POTION;
}
