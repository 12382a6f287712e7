package io.ecsinput.internal.event;

import io.ecsinput.action.ActionDetails;
import io.ecsinput.device.Modifier;
import io.ecsinput.internal.util.ModifierBits;

/** The values behind {@link ActionDetails}. */
public final class Details implements ActionDetails {
    public float cursorX;
    public float cursorY;
    public float startX;
    public float startY;
    public int clicks;
    public int modifiers;
    public int bindingIndex = -1;
    public boolean endedSequence;

    public void copyFrom(Details other) {
        cursorX = other.cursorX;
        cursorY = other.cursorY;
        startX = other.startX;
        startY = other.startY;
        clicks = other.clicks;
        modifiers = other.modifiers;
        bindingIndex = other.bindingIndex;
        endedSequence = other.endedSequence;
    }

    @Override
    public float cursorX() {
        return cursorX;
    }

    @Override
    public float cursorY() {
        return cursorY;
    }

    @Override
    public float startX() {
        return startX;
    }

    @Override
    public float startY() {
        return startY;
    }

    @Override
    public int clicks() {
        return clicks;
    }

    @Override
    public boolean wasHeld(Modifier modifier) {
        return ModifierBits.contain(modifiers, modifier);
    }

    @Override
    public int bindingIndex() {
        return bindingIndex;
    }

    @Override
    public boolean endedSequence() {
        return endedSequence;
    }
}
