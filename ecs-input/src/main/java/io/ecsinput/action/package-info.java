/** Named actions, their bindings, and the contexts that decide what a control means. */
@NullMarked
package io.ecsinput.action;

import org.jspecify.annotations.NullMarked;
