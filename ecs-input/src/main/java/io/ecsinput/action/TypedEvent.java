package io.ecsinput.action;

import com.artemis.annotations.Transient;

/** A text context received a character. */
@Transient
public final class TypedEvent extends ContextEvent {
    /** For Artemis. */
    public TypedEvent() {}

    /** Returns the character as a Unicode code point, for {@link StringBuilder#appendCodePoint}. */
    public int codePoint() {
        return data.codePoint;
    }

    /** Leaves the character out, since this text ends up in logs. */
    @Override
    public String toString() {
        return data.source == null ? "text" : context().name() + " text";
    }
}
