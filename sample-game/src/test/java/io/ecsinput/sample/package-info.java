/** Plays the simulation from scripts, with no window. */
@NullMarked
package io.ecsinput.sample;

import org.jspecify.annotations.NullMarked;
