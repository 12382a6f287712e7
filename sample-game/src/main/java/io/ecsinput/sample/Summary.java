package io.ecsinput.sample;

import com.artemis.World;
import io.ecsinput.device.Devices;
import io.ecsinput.sample.play.Clock;
import io.ecsinput.sample.play.Courtyard;
import io.ecsinput.sample.play.HealthSystem;
import io.ecsinput.sample.play.Item;
import io.ecsinput.sample.play.Kind;
import io.ecsinput.sample.play.RoundSystem;
import io.ecsinput.sample.play.Satchel;
import io.ecsinput.sample.screen.Screens;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Puts the game's state in one line, by which a replay can be compared with what was played. */
final class Summary {
    private Summary() {}

    static String of(World world) {
        Courtyard courtyard = world.getSystem(Courtyard.class);
        RoundSystem rounds = world.getSystem(RoundSystem.class);
        Satchel satchel = world.getSystem(Satchel.class);
        return String.join(
                " ",
                "final: pass=" + world.getSystem(Devices.class).pass(),
                "won=" + rounds.isGameWon(),
                "night=" + rounds.night(),
                "lanterns=" + courtyard.lanterns(true).count(),
                "hearts=" + world.getSystem(HealthSystem.class).hearts(),
                "items=" + Stream.of(Item.values()).map(satchel::count).toList(),
                "screens=" + world.getSystem(Screens.class).shown(),
                "heroes=" + positions(courtyard, Kind.HERO::equals),
                "creatures=" + positions(courtyard, Kind::isCreature));
    }

    /** Returns a number for what two machines of a shared game must agree on. */
    static long checksum(World world) {
        Courtyard courtyard = world.getSystem(Courtyard.class);
        Satchel satchel = world.getSystem(Satchel.class);
        return Integer.toUnsignedLong(Objects.hash(
                world.getSystem(Clock.class).now(),
                world.getSystem(RoundSystem.class).night(),
                world.getSystem(HealthSystem.class).hearts(),
                satchel.selected().name(),
                Stream.of(Item.values()).map(satchel::count).toList(),
                courtyard.lanterns(true).map(courtyard::positionOf).toList(),
                courtyard.all(kind -> true).map(courtyard::positionOf).toList()));
    }

    private static List<String> positions(Courtyard courtyard, Predicate<Kind> kinds) {
        return courtyard
                .all(kinds)
                .map(courtyard::positionOf)
                .map(place -> "(" + place.x() + ", " + place.y() + ")")
                .toList();
    }
}
