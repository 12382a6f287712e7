/** Recording what entered a world, and playing it back. */
@NullMarked
package io.ecsinput.replay;

import org.jspecify.annotations.NullMarked;
