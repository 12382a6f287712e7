package io.ecsinput.device;

import java.util.List;

/** One button, or several that count as one. */
public sealed interface ButtonGroup extends ButtonSource permits Button, Modifier {
    /** Returns the name that bindings files use. */
    String id();

    /** Returns the buttons, any one of which will do. */
    List<Button> buttons();
}
