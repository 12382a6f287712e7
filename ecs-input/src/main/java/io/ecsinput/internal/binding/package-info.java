/** Keeps what a player has chosen apart from the game's defaults, and works out the bindings in force from the two. */
@NullMarked
package io.ecsinput.internal.binding;

import org.jspecify.annotations.NullMarked;
