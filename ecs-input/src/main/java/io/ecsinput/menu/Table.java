package io.ecsinput.menu;

import io.ecsinput.action.Action;
import io.ecsinput.action.AxisAction;
import io.ecsinput.action.Binding;
import io.ecsinput.action.Bindings;
import io.ecsinput.action.InputContext;
import io.ecsinput.device.Button;
import io.ecsinput.device.ButtonGroup;
import io.ecsinput.device.Control;
import io.ecsinput.device.Device;
import io.ecsinput.device.PadFamily;
import io.ecsinput.device.Unbound;
import io.ecsinput.internal.binding.BindingParts;
import io.ecsinput.internal.binding.IndexedBinding;
import io.ecsinput.rebind.BindingSlot;
import io.ecsinput.rebind.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the first page: the tabs, the rows of each action of the open tab, and the buttons. */
final class Table {
    private static final int CELLS_PER_COLUMN = 2;

    final List<Tab> tabs = new ArrayList<>();
    private final Map<InputContext, List<Action<?>>> listedActions = new HashMap<>();
    private final Session session;
    private final Texts texts;
    private final Runnable closeMenu;
    private int tabIndex;

    /** A tab's name, and the mutable list of its contexts. */
    record Tab(String name, List<InputContext> contexts) {}

    /** The slots of one default that has a {@code name}, or with null those of the action's other defaults. */
    private record RowGroup(
            InputContext context,
            Action<?> action,
            List<BindingSlot> slots,
            List<IndexedBinding> defaults,
            @Nullable String name) {}

    Table(Session session, List<InputContext> contexts, Runnable closeMenu) {
        this.session = session;
        this.closeMenu = closeMenu;
        texts = session.texts;
        for (InputContext context : contexts) {
            if (listedActions.put(context, new ArrayList<>(context.actions())) == null) {
                tabs.add(new Tab(context.name(), new ArrayList<>(List.of(context))));
            }
        }
    }

    /** Returns the mutable list of the actions that are listed for {@code context}, in display order. */
    List<Action<?>> getActions(InputContext context) {
        List<Action<?>> actions = listedActions.get(context);
        if (actions == null) {
            throw new IllegalArgumentException(
                    "The controls screen does not show context \"" + context + "\". Pass it to the constructor.");
        }
        return actions;
    }

    Page buildPage() {
        tabIndex = Math.min(tabIndex, tabs.size() - 1);
        List<Line> lines = new ArrayList<>(List.of(createTabLine()));
        List<InputContext> contexts = tabs.get(tabIndex).contexts();
        for (InputContext context : contexts) {
            if (contexts.size() > 1 && !getActions(context).isEmpty()) {
                lines.add(new Line(Line.Kind.HEADING, texts.getTabName(context.name()), List.of()));
            }
            getActions(context).forEach(action -> lines.addAll(createRows(context, action)));
        }
        lines.add(createButtonLine());
        List<String> columns = List.of(texts.get("column.keys"), texts.get("column.pad"));
        return new Page(texts.get("title"), List.of(), columns, lines);
    }

    /** Opens the tab that is {@code offset} tabs after the open one, wrapping around. */
    void switchTab(int offset) {
        tabIndex = Math.floorMod(tabIndex + offset, tabs.size());
        OpenPage page = session.pages.getFirst();
        boolean isOnTabLine = page.lineIndex == 0;
        page.select(isOnTabLine ? 0 : 1, isOnTabLine ? tabIndex : 0);
        page.rebuild();
    }

    private Line createTabLine() {
        List<Cell> cells = new ArrayList<>();
        for (Tab tab : tabs) {
            int index = cells.size();
            Cell cell = new Cell(Cell.Kind.TAB, texts.getTabName(tab.name()), () -> switchTab(index - tabIndex));
            cell.onStep = this::switchTab;
            cells.add(cell.withState(index == tabIndex));
        }
        return new Line(Line.Kind.TABS, "", cells);
    }

    /** Returns an action's rows: those of its unnamed bindings, and then those of each named default. */
    private List<Line> createRows(InputContext context, Action<?> action) {
        List<IndexedBinding> defaults = new ArrayList<>(IndexedBinding.indexByPosition(context.bindings(action)));
        // A sequence follows other actions, and has no controls to change.
        if (defaults.removeIf(it -> it.binding().controls().isEmpty() || BindingParts.isSequence(it.binding()))
                && defaults.isEmpty()) {
            return List.of();
        }
        List<BindingSlot> slots = new ArrayList<>(session.rebinding.slots(context, action));
        List<Line> namedRows = new ArrayList<>();
        for (IndexedBinding declared : List.copyOf(defaults)) {
            texts.findBindingName(action, declared.index()).ifPresent(name -> {
                List<BindingSlot> own = slots.stream()
                        .filter(it -> session.rebinding.bindingIndex(it) == declared.index())
                        .toList();
                slots.removeAll(own);
                defaults.remove(declared);
                namedRows.addAll(createRows(new RowGroup(context, action, own, List.of(declared), name), true));
            });
        }
        // If every default has a name, a further binding would belong to none of them.
        boolean canAdd = namedRows.isEmpty() || !defaults.isEmpty();
        List<Line> rows = createRows(new RowGroup(context, action, slots, defaults, null), canAdd);
        rows.addAll(namedRows);
        return rows;
    }

    /**
     * Returns a row for a group's whole bindings, one for each direction if it has or had composites, and one for the
     * buttons that its axes need held. A part with more than {@link #CELLS_PER_COLUMN} bindings gets further rows.
     */
    private List<Line> createRows(RowGroup group, boolean canAdd) {
        List<Binding> bindings = session.rebinding.bindings(group.context, group.action);
        List<Binding> defaults = IndexedBinding.toBindings(group.defaults);
        List<Part> parts = new ArrayList<>(List.of(Part.WHOLE));
        if (Stream.concat(group.slots.stream().map(it -> bindings.get(it.index())), defaults.stream())
                .anyMatch(BindingParts::isComposite)) {
            parts.addAll(Part.of(group.action));
        }
        // An action on four keys is rarely rebound to the mouse, so its first row has no empty cell for that.
        boolean acceptsMouse = parts.size() == 1
                || group.action instanceof AxisAction
                || defaults.stream().anyMatch(it -> BindingParts.deviceOf(it) == Device.Kind.MOUSE);
        if (group.slots.stream().anyMatch(slot -> slot.part() == Part.HELD)) {
            parts.add(Part.HELD);
        }
        List<Line> rows = new ArrayList<>();
        for (Part part : parts) {
            List<Cell> keyCells = new ArrayList<>();
            List<Cell> padCells = new ArrayList<>();
            group.slots.stream().filter(slot -> slot.part() == part).forEach(slot -> {
                Binding binding = bindings.get(slot.index());
                (BindingParts.isOnPad(binding) ? padCells : keyCells).add(createBindingCell(slot, binding));
            });
            Function<Boolean, Cell> createPadding = onPad -> canAdd && (onPad || part != Part.WHOLE || acceptsMouse)
                    ? createEmptyCell(
                            new BindingSlot(
                                    group.context,
                                    group.action,
                                    bindings.size(),
                                    part,
                                    selectDefault(group, part, onPad)),
                            onPad)
                    : Cell.BLANK;
            String label = rows.isEmpty()
                    ? Objects.requireNonNullElse(group.name, texts.getName(group.context, group.action))
                    : texts.get("part", part);
            do {
                boolean isActionRow = rows.isEmpty() && group.name == null;
                List<Cell> cells = new ArrayList<>();
                moveColumn(keyCells, createPadding.apply(false), cells);
                moveColumn(padCells, createPadding.apply(true), cells);
                cells.add(isActionRow ? createOptionsCell(group.context, group.action) : Cell.BLANK);
                rows.add(new Line(isActionRow ? Line.Kind.ROW : Line.Kind.PART, label, cells));
                label = "";
            } while (!keyCells.isEmpty() || !padCells.isEmpty());
        }
        return rows;
    }

    /** Returns the index of the default that an empty cell replaces: the named one, or the first cleared one that fits. */
    private int selectDefault(RowGroup group, Part part, boolean onPad) {
        return group.defaults.stream()
                .filter(it -> group.name != null
                        || (BindingParts.isOnPad(it.binding()) == onPad
                                && BindingParts.isComposite(it.binding()) == (part != Part.WHOLE)
                                && group.slots.stream()
                                        .noneMatch(slot -> session.rebinding.bindingIndex(slot) == it.index())))
                .findFirst()
                .map(IndexedBinding::index)
                .orElse(IndexedBinding.ADDED);
    }

    /** Moves one column's cells from {@code source} to {@code row}, and fills the rest of the column with {@code padding}. */
    private static void moveColumn(List<Cell> source, Cell padding, List<Cell> row) {
        for (int i = 0; i < CELLS_PER_COLUMN; i++) {
            row.add(source.isEmpty() ? padding : source.removeFirst());
        }
    }

    private Cell createBindingCell(BindingSlot slot, Binding binding) {
        boolean onPad = BindingParts.isOnPad(binding);
        Binding displayed = binding;
        if (slot.part() == Part.HELD) {
            displayed = Bindings.chord(binding.held().toArray(ButtonGroup[]::new));
        } else if (slot.part() != Part.WHOLE) {
            Control control = binding.controls().get(Part.of(slot.action()).indexOf(slot.part()));
            if (control == Unbound.BUTTON) {
                return binding.isLocked() ? Cell.BLANK : createEmptyCell(slot, onPad);
            }
            displayed = Bindings.button((Button) control);
        }
        if (binding.isLocked()) {
            return session.dialogs.createLockedCell(displayed);
        }
        Cell cell = createCaptureCell(session.rebinding.label(displayed), slot, onPad);
        cell.onClear = () -> session.applyChange(() -> session.rebinding.clear(slot));
        return cell.withBinding(displayed);
    }

    /** A held button cannot start a binding, so its row has no empty cells. */
    private Cell createEmptyCell(BindingSlot slot, boolean onPad) {
        return slot.part() == Part.HELD ? Cell.BLANK : createCaptureCell("", slot, onPad);
    }

    private Cell createCaptureCell(String text, BindingSlot slot, boolean onPad) {
        return new Cell(Cell.Kind.BINDING, text, () -> session.dialogs.startCapture(slot, onPad));
    }

    private Cell createOptionsCell(InputContext context, Action<?> action) {
        ActionOptions options = new ActionOptions(session, context, action);
        Runnable open = () -> session.pushPage(options::buildPage).selectFirstSetting();
        boolean isChanged = !session.rebinding.isDefault(context, action);
        return new Cell(Cell.Kind.OPTIONS, texts.get("options"), open).withState(isChanged);
    }

    private Line createButtonLine() {
        List<Cell> cells = new ArrayList<>();
        if (session.getOwners().size() > 1) {
            cells.add(new Cell(Cell.Kind.BUTTON, texts.get("player", session.player + 1), this::selectNextPlayer));
        }
        Optional<PadFamily> family = session.rebinding.chosenPadFamily();
        String familyName = family.map(it -> texts.get("family", it)).orElse(texts.get("family.automatic"));
        cells.add(new Cell(Cell.Kind.BUTTON, texts.get("family", familyName), this::selectNextFamily));
        cells.add(session.createButton("reload", () -> session.reloadRequested = true));
        cells.add(session.createButton("resetAll", session.dialogs::confirmReset));
        cells.add(session.createButton("done", closeMenu));
        return new Line(Line.Kind.BUTTONS, "", cells);
    }

    private void selectNextPlayer() {
        List<Integer> players = session.getOwners();
        session.selectPlayer(players.get((players.indexOf(session.player) + 1) % players.size()));
        session.rebuildPages();
    }

    /** Cycles through the families, and then null for the automatic choice. */
    private void selectNextFamily() {
        List<PadFamily> families = List.of(PadFamily.values());
        int next = session.rebinding.chosenPadFamily().map(families::indexOf).orElse(-1) + 1;
        PadFamily family = next < families.size() ? families.get(next) : null;
        session.applyChange(() -> session.rebinding.choosePadFamily(family));
    }
}
