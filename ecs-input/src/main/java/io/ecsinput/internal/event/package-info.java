/** Delivers events to subscribers and systems, and gives them entities. It knows no binding or gesture. */
@NullMarked
package io.ecsinput.internal.event;

import org.jspecify.annotations.NullMarked;
