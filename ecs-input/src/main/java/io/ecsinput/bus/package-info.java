/** The typed bus for a game's own events. */
@NullMarked
package io.ecsinput.bus;

import org.jspecify.annotations.NullMarked;
