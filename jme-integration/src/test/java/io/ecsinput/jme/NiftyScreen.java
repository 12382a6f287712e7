package io.ecsinput.jme;

import com.jme3.app.Application;
import com.jme3.niftygui.NiftyJmeDisplay;
import de.lessvoid.nifty.Nifty;
import de.lessvoid.nifty.controls.ButtonClickedEvent;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The tests' Nifty screen: a button, a text field and a label of 100 by 50 pixels, from the top left to the right. */
final class NiftyScreen {
    private static final Logger CHATTER = Logger.getLogger("de.lessvoid");

    private static final String XML = """
            <nifty xmlns="http://nifty-gui.lessvoid.com/nifty-gui">
              <useStyles filename="nifty-default-styles.xml"/>
              <useControls filename="nifty-default-controls.xml"/>
              <screen id="start" controller="de.lessvoid.nifty.screen.DefaultScreenController">
                <layer id="layer" childLayout="horizontal">
                  <control id="button" name="button" label="Button" width="100px" height="50px" valign="top"/>
                  <control id="field" name="textfield" width="100px" height="50px" valign="top"/>
                  <control id="label" name="label" text="Label" width="100px" height="50px" valign="top"
                           visibleToMouse="true"/>
                </layer>
              </screen>
            </nifty>
            """;

    private NiftyScreen() {}

    static NiftyJmeDisplay show(Application app, Runnable onClick) {
        CHATTER.setLevel(Level.WARNING);
        var display = new NiftyJmeDisplay(app.getAssetManager(), app.getInputManager(), null, app.getGuiViewPort());
        Nifty nifty = display.getNifty();
        nifty.fromXml("test", new ByteArrayInputStream(XML.getBytes(StandardCharsets.UTF_8)), "start");
        nifty.subscribe(nifty.getScreen("start"), "button", ButtonClickedEvent.class, (id, event) -> onClick.run());
        app.getGuiViewPort().addProcessor(display);
        return display;
    }
}
