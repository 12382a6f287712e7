package io.ecsinput.sample;

import com.artemis.World;
import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.network.Client;
import com.jme3.network.Network;
import com.jme3.network.Server;
import com.jme3.network.kernel.KernelException;
import io.ecsinput.action.ActionEvent;
import io.ecsinput.bus.EventBus;
import io.ecsinput.device.Device;
import io.ecsinput.device.MessageEvent;
import io.ecsinput.jme.net.InputClient;
import io.ecsinput.jme.net.InputHost;
import io.ecsinput.net.Link;
import io.ecsinput.net.PlayerLeft;
import io.ecsinput.net.Rollback;
import io.ecsinput.sample.controls.WindowMessage;
import io.ecsinput.sample.gui.NoticeCards.Notice;
import io.ecsinput.sample.play.Company;
import io.ecsinput.sample.play.Viewpoint;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hosts a game or joins one. The two machines run in lockstep, so the rules need no saving and loading. */
final class Online extends BaseAppState {
    private static final String GAME = "Lantern Keeper";

    /** Raise it with every change to the rules, since two versions would drift apart. */
    private static final int VERSION = 1;

    /** This many ticks cover 67 ms on the way to the other machine. On a longer way, the game slows down. */
    private static final int INPUT_DELAY = 4;

    private static final Duration TIMEOUT = Duration.ofSeconds(4);
    private static final int TICKS_PER_CHECKSUM = 60;

    /** The first frames compile shaders, and the host must not have to wait for those. */
    private static final int FRAMES_BEFORE_JOINING = 5;

    private final World world;
    private final CommandLine options;
    private final EventBus bus;
    private final Company company;
    private @Nullable Server server;
    private @Nullable InputHost host;
    private @Nullable Client client;
    private @Nullable InputClient guest;
    private @Nullable Rollback rollback;
    private @Nullable Viewpoint reported;
    private int frames;

    Online(World world, CommandLine options) {
        this.world = world;
        this.options = options;
        bus = world.getSystem(EventBus.class);
        company = world.getSystem(Company.class);
    }

    @Override
    protected void initialize(Application app) {
        options.hostPort().ifPresent(this::host);
        bus.subscribe(PlayerLeft.class, this::left);
        bus.subscribe(MessageEvent.class, this::passOnClick);
        if (options.has(Option.TRACE)) {
            bus.subscribe(ActionEvent.class, this::traceIfLocal).includingConsumed();
        }
    }

    private void host(int port) {
        try {
            Server opened = Network.createServer(GAME, VERSION, port, port);
            InputHost service = new InputHost(2);
            opened.getServices().addService(service);
            opened.start();
            server = opened;
            host = service;
            System.out.println("join code: " + service.joinCode());
            bus.publish(
                    new Notice("Waiting for a second keeper", "Port " + port + ", join code " + service.joinCode()));
        } catch (IOException | KernelException e) {
            Main.exit(
                    1,
                    "Cannot host on port " + port + ": "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage());
        }
    }

    private void join(InetSocketAddress address) {
        try {
            client = Network.connectToServer(GAME, VERSION, address.getHostString(), address.getPort());
            guest = new InputClient(options.joinCode());
            client.getServices().addService(guest);
            client.start();
        } catch (IOException e) {
            Main.exit(
                    1,
                    "Cannot reach a host at " + address.getHostString() + ":" + address.getPort() + ": "
                            + e.getMessage());
        }
    }

    @Override
    public void update(float seconds) {
        if (frames < FRAMES_BEFORE_JOINING && ++frames == FRAMES_BEFORE_JOINING) {
            options.hostToJoin().ifPresent(this::join);
        }
        String trouble = guest == null ? null : guest.trouble();
        if (trouble != null) {
            Main.exit(1, trouble);
        }
        Link link = host != null
                ? host.newLink(rollback == null ? 0 : rollback.tick())
                : guest != null ? guest.newLink() : null;
        if (link != null) {
            start(link);
        }
        Viewpoint window = new Viewpoint(
                getApplication().getCamera().getWidth(),
                getApplication().getCamera().getHeight());
        if (company.isShared() && !window.equals(reported)) {
            reported = window;
            company.say(WindowMessage.WIDTH.with(window.width()));
            company.say(WindowMessage.HEIGHT.with(window.height()));
        }
    }

    private void start(Link link) {
        if (link.players() > 1) {
            tell("Two keepers", host == null ? "You have joined the game." : "A second keeper has joined.");
        } else if (rollback != null) {
            tell("Alone again", "The second keeper has left.");
        }
        Rollback started = company.share(link);
        started.setInputDelay(link.players() > 1 ? INPUT_DELAY : 0);
        started.setTimeout(TIMEOUT);
        if (options.has(Option.TRACE)) {
            started.onConfirmed(() -> Summary.checksum(world), (tick, checksum) -> {
                if (tick % TICKS_PER_CHECKSUM == 0) {
                    System.out.println(tick + " sync " + Long.toHexString(checksum));
                }
            });
        }
        rollback = started;
        reported = null;
    }

    private void tell(String title, String details) {
        System.out.println(details);
        bus.publish(new Notice(title, details));
    }

    private void left(PlayerLeft event) {
        if (host == null) {
            Main.exit(1, "The connection to the host was lost. " + event.reason());
        } else {
            host.dismiss(event.player(), "The host plays on without you. " + event.reason());
        }
    }

    private void passOnClick(MessageEvent event) {
        if (company.isShared()) {
            Stream.of(WindowMessage.SELECT_ITEM, WindowMessage.USE_ITEM)
                    .forEach(click -> click.ifIn(event, _ -> company.say(event.text())));
        }
    }

    /** The rules do not read the actions of screens in a shared game, so the trace's system does not get them. */
    private void traceIfLocal(ActionEvent event) {
        if (rollback != null && !event.device().equals(Device.NONE)) {
            System.out.println(rollback.tick() + " " + event);
        }
    }

    @Override
    protected void cleanup(Application app) {
        if (server != null) {
            server.close();
        }
        if (client != null && client.isStarted()) {
            client.close();
        }
    }

    @Override
    protected void onEnable() {}

    @Override
    protected void onDisable() {}
}
