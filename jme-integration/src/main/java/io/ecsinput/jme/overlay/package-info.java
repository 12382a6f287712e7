/** An on-screen view of who gets which input, for debugging. */
@NullMarked
package io.ecsinput.jme.overlay;

import org.jspecify.annotations.NullMarked;
