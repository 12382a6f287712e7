/** Keyboard, mouse and pads: their controls, their events, and the queue that an engine feeds. */
@NullMarked
package io.ecsinput.device;

import org.jspecify.annotations.NullMarked;
