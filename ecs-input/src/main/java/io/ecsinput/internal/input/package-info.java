/** Turns what devices report into device events, routes those to contexts, and computes the state of actions. */
@NullMarked
package io.ecsinput.internal.input;

import org.jspecify.annotations.NullMarked;
