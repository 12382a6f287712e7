package io.ecsinput.event;

/** A reference to an entity that, unlike its id, never comes to mean another entity. Any thread may hold one. */
public interface EntityRef {
    /** The id that stands for no entity. */
    int NONE = -1;

    /** Returns the entity's id, or {@link #NONE} once it has been deleted. */
    int id();
}
