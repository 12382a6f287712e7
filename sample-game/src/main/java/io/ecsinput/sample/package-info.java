/** Starts the game: its options, its simulation and its window. */
@NullMarked
package io.ecsinput.sample;

import org.jspecify.annotations.NullMarked;
