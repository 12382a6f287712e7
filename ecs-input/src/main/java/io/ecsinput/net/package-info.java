/** Input over a network: a tick's input as a value, a stream of them that loses none, and rollback. */
@NullMarked
package io.ecsinput.net;

import org.jspecify.annotations.NullMarked;
