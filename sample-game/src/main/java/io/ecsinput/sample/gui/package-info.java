/** Draws the screens with Lemur. Clicks go back to the simulation as messages. */
@NullMarked
package io.ecsinput.sample.gui;

import org.jspecify.annotations.NullMarked;
