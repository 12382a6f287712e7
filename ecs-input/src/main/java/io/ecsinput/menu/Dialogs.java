package io.ecsinput.menu;

import io.ecsinput.action.Binding;
import io.ecsinput.action.VectorAction;
import io.ecsinput.device.Device;
import io.ecsinput.device.Key;
import io.ecsinput.device.Mouse;
import io.ecsinput.device.Pad;
import io.ecsinput.rebind.BindingSlot;
import io.ecsinput.rebind.Capture;
import io.ecsinput.rebind.Conflict;
import io.ecsinput.rebind.Part;
import io.ecsinput.rebind.Proposal;
import io.ecsinput.rebind.Rebinding;
import java.util.ArrayList;
import java.util.List;

/** The dialogs that capture a control, resolve its conflicts, explain a locked binding and confirm a reset. */
record Dialogs(Session session) {
    private static final int MAX_LISTED_CONFLICTS = 4;

    /** Returns the cell of a locked binding, which opens a dialog that explains the lock. */
    Cell createLockedCell(Binding binding) {
        String label = session.rebinding.label(binding);
        Runnable explain = () -> session.pushPage(_ -> buildLockPage(label));
        return new Cell(Cell.Kind.LOCKED, label, explain).withBinding(binding);
    }

    private Page buildLockPage(String label) {
        List<String> notes = List.of(session.texts.get("locked.note"));
        return Page.createDialog(
                session.texts.get("locked.title", label),
                notes,
                List.of(session.createButton("back", session::popPage)));
    }

    void confirmReset() {
        Cell reset = createAnswer("resetAll", session.player, session.rebinding::resetAll);
        session.pushPage(_ -> Page.createDialog(
                session.texts.get("resetAll.title"),
                List.of(session.texts.get("resetAll.note")),
                List.of(session.createButton("cancel", session::popPage), reset)));
    }

    void startCapture(BindingSlot slot, boolean onPad) {
        boolean isVector = slot.action() instanceof VectorAction && slot.part() == Part.WHOLE;
        String promptKey = "capture." + (isVector ? (onPad ? "stick" : "mouse") : (onPad ? "pad" : "keys"));
        List<String> notes = new ArrayList<>(List.of(session.texts.get(promptKey)));
        OpenPage page = session.pushPage(_ -> Page.createDialog(getName(slot), notes, List.of()));
        // Any player who shares the bindings may answer, and each capture receives only its own player's devices.
        for (int player : session.getUsers()) {
            Capture capture = Rebinding.of(session.world, player).capture(slot, proposal -> {
                closeIfOpen(page);
                handleProposal(player, proposal);
            });
            page.captures.add(capture.onAbandon(_ -> closeIfOpen(page)));
            // The table has no cell for a sequence, so only the wheel is ever refused.
            capture.onRefusal(_ -> {
                if (notes.size() == 1) {
                    notes.add(session.texts.get("capture.wheel"));
                    session.rebuildPages();
                }
            });
            // The other kind of device can cancel too, so that its user need not wait for the timeout.
            if (onPad) {
                capture.from(Device.Kind.PAD).cancelOn(Key.ESCAPE, Pad.START, Mouse.LEFT, Mouse.RIGHT);
            } else {
                capture.from(Device.Kind.KEYBOARD, Device.Kind.MOUSE).cancelOn(Key.ESCAPE, Pad.START, Pad.EAST);
            }
        }
    }

    private void closeIfOpen(OpenPage page) {
        if (session.pages.contains(page)) {
            session.popPage();
        }
    }

    /** Applies {@code proposal} if it has no conflicts, and otherwise asks how to resolve them. */
    void handleProposal(int player, Proposal proposal) {
        if (proposal.conflicts().isEmpty()) {
            session.applyChange(player, proposal::keepBoth);
        } else {
            session.pushPage(_ -> buildConflictPage(player, proposal));
        }
    }

    private Page buildConflictPage(int player, Proposal proposal) {
        Texts texts = session.texts;
        List<String> notes = describeConflicts(proposal.conflicts());
        List<Cell> answers = new ArrayList<>();
        if (proposal.canSwap()) {
            notes.add(texts.get("conflict.swapNote", session.rebinding.label(proposal.slot())));
            describeConflicts(proposal.swapConflicts())
                    .forEach(it ->
                            notes.add(texts.get("conflict.afterSwap", session.rebinding.label(proposal.slot()), it)));
            answers.add(createAnswer("conflict.swap", player, proposal::swap));
        }
        // A locked control cannot be shared either, since the new binding might hide it.
        if (proposal.canReplace()) {
            answers.add(createAnswer("conflict.replace", player, proposal::replace));
            answers.add(createAnswer("conflict.keepBoth", player, proposal::keepBoth));
        } else {
            notes.add(texts.get("conflict.locked"));
        }
        answers.add(session.createButton("cancel", session::popPage));
        return Page.createDialog(texts.get("conflict.title", proposal.label()), notes, answers);
    }

    private List<String> describeConflicts(List<Conflict> conflicts) {
        Texts texts = session.texts;
        List<String> notes = new ArrayList<>();
        for (Conflict conflict : conflicts.subList(0, Math.min(conflicts.size(), MAX_LISTED_CONFLICTS))) {
            BindingSlot slot = conflict.slot();
            String tab = texts.getTabName(slot.context().name());
            notes.add(texts.get("conflict", conflict.kind(), getName(slot), tab, session.rebinding.label(slot)));
        }
        if (conflicts.size() > MAX_LISTED_CONFLICTS) {
            notes.add(texts.get("more", conflicts.size() - MAX_LISTED_CONFLICTS));
        }
        return notes;
    }

    private String getName(BindingSlot slot) {
        return session.texts.getName(slot, session.rebinding.bindingIndex(slot));
    }

    /** Returns a button that closes its dialog and then applies {@code change} to the bindings of {@code player}. */
    private Cell createAnswer(String textKey, int player, Runnable change) {
        return session.createButton(textKey, () -> {
            session.popPage();
            session.applyChange(player, change);
        });
    }
}
