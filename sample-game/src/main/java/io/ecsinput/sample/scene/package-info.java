/** Draws the courtyard. It reads the simulation and never changes it. */
@NullMarked
package io.ecsinput.sample.scene;

import org.jspecify.annotations.NullMarked;
