package io.ecsinput.sample;

import com.artemis.WorldConfigurationBuilder;
import io.ecsinput.EcsInputPlugin;
import io.ecsinput.sample.play.BreathSystem;
import io.ecsinput.sample.play.ChaseSystem;
import io.ecsinput.sample.play.Clock;
import io.ecsinput.sample.play.Company;
import io.ecsinput.sample.play.ContactSystem;
import io.ecsinput.sample.play.Courtyard;
import io.ecsinput.sample.play.DashSystem;
import io.ecsinput.sample.play.HealthSystem;
import io.ecsinput.sample.play.InventorySystem;
import io.ecsinput.sample.play.ItemSystem;
import io.ecsinput.sample.play.LanternSystem;
import io.ecsinput.sample.play.MotionSystem;
import io.ecsinput.sample.play.RoundSystem;
import io.ecsinput.sample.play.Satchel;
import io.ecsinput.sample.play.ShoutSystem;
import io.ecsinput.sample.play.SpawnSystem;
import io.ecsinput.sample.play.TargetSystem;
import io.ecsinput.sample.play.WalkSystem;
import io.ecsinput.sample.play.WindowSize;
import io.ecsinput.sample.screen.Chat;
import io.ecsinput.sample.screen.Dialogue;
import io.ecsinput.sample.screen.MenuSystem;
import io.ecsinput.sample.screen.Screens;
import io.ecsinput.sample.sound.MusicCues;
import io.ecsinput.sample.sound.SoundCues;

/** The whole game, without its drawing and audio. The same input and pass times always play out the same. */
final class Simulation {
    private Simulation() {}

    /** Returns the plugin and the systems in their order. A system reads what an earlier one publishes in the same tick. */
    static WorldConfigurationBuilder systems() {
        return new WorldConfigurationBuilder()
                .with(new EcsInputPlugin())
                // 1. Find out whether the game is paused, and advance its time.
                .with(new Screens(), new Clock(), new Courtyard(), new WindowSize(), new Company())
                // The chat comes before the rules, so that it shows each character at once, without waiting for a tick.
                .with(new Chat())
                // 2. Consume the presses that a hero cannot act on, before any rule reads them.
                .with(new BreathSystem())
                // 3. Let the heroes act.
                .with(new TargetSystem(), new LanternSystem(), new ShoutSystem())
                .with(new InventorySystem(), new ItemSystem(), new WalkSystem(), new DashSystem())
                // 4. Move everything, and pick up items.
                .with(new SpawnSystem(), new ChaseSystem(), new MotionSystem(), new Satchel())
                // 5. A contact causes Damage, then HealthChanged, then RoundEnded, which opens the ending's menu.
                .with(new ContactSystem(), new HealthSystem(), new RoundSystem(), new MenuSystem())
                // 6. Close the dialogue if the heroes have walked away.
                .with(new Dialogue())
                // 7. These run once a frame, after its ticks, as do the systems that a window adds.
                .with(new SoundCues(), new MusicCues());
    }
}
