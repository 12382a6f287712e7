/** Sounds that are synthesised in code and asked for over the bus. */
@NullMarked
package io.ecsinput.sample.sound;

import org.jspecify.annotations.NullMarked;
