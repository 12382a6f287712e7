/** The state of the dialogue, inventory, chat and menus. Nothing here draws. */
@NullMarked
package io.ecsinput.sample.screen;

import org.jspecify.annotations.NullMarked;
