module game {
    requires io.ecsinput;

    opens game to artemis.odb, io.ecsinput;
}
