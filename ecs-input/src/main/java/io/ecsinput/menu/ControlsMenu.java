package io.ecsinput.menu;

import static java.util.Collections.disjoint;

import com.artemis.World;
import io.ecsinput.action.Action;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.action.Binding;
import io.ecsinput.action.ButtonAction;
import io.ecsinput.action.InputContext;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.ConnectionEvent;
import io.ecsinput.device.DeviceEvent;
import io.ecsinput.device.MessageEvent;
import io.ecsinput.device.MouseButtonEvent;
import io.ecsinput.device.PadAxisEvent;
import io.ecsinput.event.Receiver;
import io.ecsinput.internal.binding.BindingParts;
import io.ecsinput.internal.util.Checks;
import io.ecsinput.menu.Table.Tab;
import io.ecsinput.rebind.Capture;
import io.ecsinput.rebind.Rebinding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A controls screen without its widgets. It receives keys and pads through the world, changes the bindings, and says what
 * to draw. A toolkit draws {@link #pages} whenever {@link #version} changes, and reports the mouse to {@link #pointer}.
 * Use it on the world's thread.
 */
public final class ControlsMenu {
    /** The priority of its context, which takes all input. A toolkit that listens to the mouse subscribes above it. */
    public static final int PRIORITY = Integer.MAX_VALUE - 2;

    final Session session;
    private final List<InputContext> contexts;
    private final Table table;
    private final Navigation navigation;
    private final Pointer pointer;
    private final List<Receiver<?>> receivers = new ArrayList<>();
    private Runnable onClose = () -> {};

    /** Makes a closed menu with a tab for each context, and declares the contexts. */
    public ControlsMenu(World world, InputContext... contexts) {
        this.contexts = List.of(contexts);
        if (contexts.length == 0) {
            throw new IllegalArgumentException("A controls screen needs at least one context to show.");
        }
        session = new Session(world);
        session.inputs.declare(contexts);
        table = new Table(session, this.contexts, this::close);
        navigation = new Navigation(session, table, this::close);
        pointer = new Pointer(session);
    }

    /** Puts some of its contexts on one tab. The group is named and translated as a context is. */
    public ControlsMenu group(String name, InputContext... contexts) {
        List<InputContext> members = List.of(contexts);
        // This throws for a context that the menu does not show.
        members.forEach(table::getActions);
        Tab group = new Tab(Checks.name(name, "A group"), new ArrayList<>(members));
        // The group is inserted after the first tab that it takes a context from.
        long tabsBefore = table.tabs.stream()
                .takeWhile(tab -> disjoint(tab.contexts(), members))
                .count();
        table.tabs.forEach(tab -> tab.contexts().removeAll(members));
        table.tabs.add((int) Math.min(tabsBefore + 1, table.tabs.size()), group);
        table.tabs.removeIf(tab -> tab.contexts().isEmpty());
        return this;
    }

    /** Lists these actions first, in this order. The rest follow in the order in which they were bound. */
    public ControlsMenu order(InputContext context, Action<?>... first) {
        hide(context, first);
        table.getActions(context).addAll(0, Stream.of(first).distinct().toList());
        return this;
    }

    /** Leaves actions out of the table. They still count in conflicts. */
    public ControlsMenu hide(InputContext context, Action<?>... actions) {
        for (Action<?> action : actions) {
            if (!context.binds(action)) {
                throw new IllegalArgumentException(
                        "Context \"" + context + "\" has no action \"" + action.name() + "\" to order or hide.");
            }
        }
        table.getActions(context).removeAll(List.of(actions));
        return this;
    }

    /** Names an action. Without a name or a translation, {@code useItem} shows as "Use item". */
    public ControlsMenu name(Action<?> action, String name) {
        session.texts.names.put("action." + action.name(), Checks.present(name, "The name"));
        return this;
    }

    /**
     * Gives each of an action's first defaults a row with a name, as for the slots of a hotbar. Every control in that
     * row has the default's {@code bindingIndex()}.
     */
    public ControlsMenu nameBindings(Action<?> action, String... names) {
        int defaultCount = contexts.stream()
                .mapToInt(it -> it.bindings(action).size())
                .max()
                .orElse(0);
        if (names.length > defaultCount) {
            throw new IllegalArgumentException("There are " + names.length + " names for the " + defaultCount
                    + " default bindings that \"" + action.name() + "\" has on this screen.");
        }
        for (int i = 0; i < names.length; i++) {
            session.texts.names.put(Texts.getBindingKey(action, i), Checks.present(names[i], "The name"));
        }
        return this;
    }

    /** Names a context. */
    public ControlsMenu name(InputContext context, String name) {
        session.texts.names.put("context." + context.name(), Checks.present(name, "The name"));
        return this;
    }

    /** Translates the screen, the game's names and the labels of controls. What the bundle lacks stays as it was. */
    public ControlsMenu translate(ResourceBundle bundle) {
        session.rebinding.translate(bundle);
        session.texts.bundle = bundle;
        session.rebuildPages();
        return this;
    }

    /** Gives the first few players one set of bindings and one file. Later players keep their own. */
    public ControlsMenu shareAmong(int players) {
        if (players < 1) {
            throw new IllegalArgumentException(
                    "Bindings cannot be shared among " + players + " players. Use 1 or more.");
        }
        session.sharingPlayerCount = players;
        session.shareBindings(0);
        return this;
    }

    /**
     * Opens it whenever an action is pressed.
     *
     * @throws IllegalArgumentException unless the action has a locked binding, which keeps the way back open. If it
     *     is bound both on the pad and off it, it needs one for each.
     */
    public ControlsMenu openOn(ButtonAction action) {
        // Whether any binding is locked, for the pad (key true) and for the keyboard and mouse (key false).
        Map<Boolean, Boolean> hasLockedBinding = Stream.concat(contexts.stream(), session.inputs.declared().stream())
                .flatMap(context -> context.bindings(action).stream())
                .collect(Collectors.toMap(BindingParts::isOnPad, Binding::isLocked, Boolean::logicalOr));
        if (hasLockedBinding.isEmpty() || hasLockedBinding.containsValue(false)) {
            throw new IllegalArgumentException("A player could lose the action \"" + action.name()
                    + "\", and the controls screen with it. Use Bindings.button(...).locked(true) for one of its keys"
                    + " and one of its pad buttons, where it has any.");
        }
        session.inputs.subscribe(action, event -> {
            if (event.pressed(action)) {
                open();
                session.inputs.players().stream()
                        .filter(player -> player.devices().contains(event.device()))
                        .findFirst()
                        .ifPresent(player -> session.selectPlayer(session.getOwner(player)));
                session.rebuildPages();
            }
        });
        return this;
    }

    /** Sets who is told when it closes. */
    public ControlsMenu onClose(Runnable handler) {
        onClose = Checks.present(handler, "The handler for closing");
        return this;
    }

    /** Opens it, unless it is open. It then takes all input. In a game that is recorded, call this from a pass. */
    public void open() {
        if (isOpen()) {
            return;
        }
        releaseResources();
        EventBus bus = session.world.getSystem(EventBus.class);
        receivers.add(session.inputs.add(Navigation.CONTEXT).priority(PRIORITY));
        receivers.add(bus.subscribe(ActionEvent.class, this::handleAction).priority(PRIORITY));
        receivers.add(bus.subscribe(DeviceEvent.class, this::handleDeviceEvent).priority(PRIORITY + 1));
        // A capture has this priority too, and comes later.
        receivers.add(bus.subscribe(MouseButtonEvent.class, pointer::consumeSecondClick)
                .priority(Integer.MAX_VALUE));
        if (!session.getOwners().contains(session.player)) {
            session.selectPlayer(0);
        }
        session.pushPage(_ -> table.buildPage()).moveVertically(1, true);
    }

    /** Closes it with all its dialogs, unless it is closed. */
    public void close() {
        boolean wasOpen = isOpen();
        releaseResources();
        if (wasOpen) {
            onClose.run();
        }
    }

    private void releaseResources() {
        while (!session.pages.isEmpty()) {
            session.popPage();
        }
        receivers.forEach(Receiver::close);
        receivers.clear();
        session.version++;
    }

    private void handleAction(ActionEvent event) {
        if (event.isFrom(Navigation.CONTEXT)) {
            navigation.handleAction(event);
            session.version++;
        }
    }

    private void handleDeviceEvent(DeviceEvent event) {
        if (event instanceof PadAxisEvent position) {
            for (StickView stick : session.pages.getLast().sticks.values()) {
                if (stick.control == position.control()) {
                    stick.x = position.x();
                    stick.y = position.y();
                }
            }
        } else if (event instanceof MessageEvent message) {
            pointer.handleMessage(message);
            session.version++;
        } else if (event instanceof ConnectionEvent) {
            session.rebuildPages();
        }
    }

    /** Returns whether it is open. Deleting all of a world's entities closes it. */
    public boolean isOpen() {
        return !receivers.isEmpty() && !receivers.get(0).isClosed();
    }

    /** Returns a number that changes whenever the pages, the selection or the hints may have. It makes no garbage. */
    public long version() {
        return session.version + session.rebinding.version();
    }

    /** Returns the table, and then the dialogs over it. Only the last page takes input. It is empty while closed. */
    public List<Page> pages() {
        return isOpen() ? session.pages.stream().map(open -> open.page).toList() : List.of();
    }

    /** Returns the index of the selected line in the last page, or -1 while closed. */
    public int selectedLine() {
        return isOpen() ? session.pages.getLast().lineIndex : -1;
    }

    /** Returns the index of the selected cell in its line, or -1 while closed. */
    public int selectedCell() {
        return isOpen() ? session.pages.getLast().cellIndex : -1;
    }

    /** Returns the controls to name at the bottom of the screen. */
    public List<Hint> hints() {
        return isOpen() ? navigation.getHints() : List.of();
    }

    /** Returns the whole seconds for which the last page still waits for a control, or 0 if it waits for none. */
    public int countdown() {
        List<Capture> captures = isOpen() ? session.pages.getLast().captures : List.of();
        return captures.isEmpty()
                ? 0
                : (int) Math.ceilDiv(captures.getFirst().timeLeft().toMillis(), 1000);
    }

    /** Returns the stick to show beside the last page: the one whose settings are selected, or else the first. */
    public Optional<StickView> stick() {
        if (!isOpen()) {
            return Optional.empty();
        }
        OpenPage page = session.pages.getLast();
        return Optional.ofNullable(page.sticks.floorEntry(page.lineIndex))
                .or(() -> Optional.ofNullable(page.sticks.firstEntry()))
                .map(Map.Entry::getValue);
    }

    /** Returns the bindings that are on show, for the labels of controls and the family of the pad. */
    public Rebinding rebinding() {
        return session.rebinding;
    }

    /** Returns the way to work it with a mouse. */
    public Pointer pointer() {
        return pointer;
    }

    /** Returns the world. */
    public World world() {
        return session.world;
    }
}
