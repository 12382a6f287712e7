package io.ecsinput.sample.play;

import com.artemis.annotations.Wire;
import io.ecsinput.action.Inputs;
import io.ecsinput.device.MessageEvent;
import io.ecsinput.event.EventSystem;
import io.ecsinput.sample.controls.WindowMessage;

/** Carries out the clicks on the inventory's panel, for the first player. */
public final class InventorySystem extends EventSystem<MessageEvent> {
    @Wire
    private Company company;

    @Wire
    private Inputs inputs;

    @Wire
    private Satchel satchel;

    @Wire
    private ItemSystem items;

    @Override
    protected void process(MessageEvent event) {
        if (company.isShared()) {
            return;
        }
        WindowMessage.SELECT_ITEM.ifIn(event, satchel::select);
        WindowMessage.USE_ITEM.ifIn(
                event, _ -> items.use(satchel.selected(), inputs.player(0).entity()));
    }
}
