/** Everything that reaches the simulation from outside: actions, their bindings, and the window's messages. */
@NullMarked
package io.ecsinput.sample.controls;

import org.jspecify.annotations.NullMarked;
