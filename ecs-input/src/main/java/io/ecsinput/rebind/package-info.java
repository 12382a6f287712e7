/** What a controls screen needs: labels, capture, conflicts and bindings files. Start at {@link Rebinding}. */
@NullMarked
package io.ecsinput.rebind;

import org.jspecify.annotations.NullMarked;
