/** A history of who was offered each event and who took it, and why an action did not fire. */
@NullMarked
package io.ecsinput.trace;

import org.jspecify.annotations.NullMarked;
