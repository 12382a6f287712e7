package io.ecsinput.sample.controls;

import com.artemis.World;
import io.ecsinput.menu.ControlsMenu;
import io.ecsinput.rebind.Rebinding;

/** Tells the library's controls screen how to list the game's actions. */
public final class ControlsMenus {
    private ControlsMenus() {}

    public static ControlsMenu of(World world) {
        Rebinding.of(world).neverTogether(Controls.LOBBY, Controls.GUEST);
        return new ControlsMenu(world, Controls.all())
                // The players can share a keyboard, so a key that one takes must be compared with the other's.
                .shareAmong(2)
                .group("secondPlayer", Controls.GUEST, Controls.LOBBY)
                .group("screens", Controls.DIALOGUE, Controls.INVENTORY, Controls.CHAT)
                .group("menus", Controls.MENU, Controls.ENDING, Controls.DEBUG)
                .name(Controls.EXPLORE, "Exploring")
                .name(Controls.GUEST, "On a shared keyboard")
                .name(Controls.LOBBY, "Joining")
                .name(Controls.ENDING, "End of a night")
                .name(Controls.DEBUG, "Troubleshooting")
                .name(Controls.TARGET, "Walk to the cursor")
                .name(Controls.LEAD, "Follow the cursor (drag)")
                .name(Controls.LIGHT, "Light (hold)")
                .name(Controls.SHOUT, "Shout (tap twice)");
    }
}
