/** The rules. They need no window, and depend only on input and pass times. */
@NullMarked
package io.ecsinput.sample.play;

import org.jspecify.annotations.NullMarked;
