/**
 * Input and a game's own events as Artemis-odb entities. A modular game must open the packages of its systems and
 * components to {@code artemis.odb}, and those with {@code @Subscribe} methods or pooled events to this module.
 */
// Artemis has no module descriptor, so it goes by the name of its jar.
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"})
module io.ecsinput {
    requires transitive artemis.odb;
    requires static transitive org.jspecify;
    requires java.logging;
    requires org.tomlj;

    exports io.ecsinput;
    exports io.ecsinput.action;
    exports io.ecsinput.bus;
    exports io.ecsinput.device;
    exports io.ecsinput.event;
    exports io.ecsinput.menu;
    exports io.ecsinput.net;
    exports io.ecsinput.rebind;
    exports io.ecsinput.replay;
    exports io.ecsinput.testing;
    exports io.ecsinput.trace;

    // Artemis looks for fields to inject in the systems of these packages, and creates a component of the last.
    opens io.ecsinput to
            artemis.odb;
    opens io.ecsinput.action to
            artemis.odb;
    opens io.ecsinput.bus to
            artemis.odb;
    opens io.ecsinput.device to
            artemis.odb;
    opens io.ecsinput.event to
            artemis.odb;
    opens io.ecsinput.internal.event to
            artemis.odb;
}
