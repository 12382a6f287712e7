/** Starts the game's jar on a virtual display, and plays it with real keys. */
@NullMarked
package io.ecsinput.sample.window;

import org.jspecify.annotations.NullMarked;
