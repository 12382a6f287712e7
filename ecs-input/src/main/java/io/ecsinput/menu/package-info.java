/** What a controls screen shows and decides, with no widgets, so that any toolkit can draw it. */
@NullMarked
package io.ecsinput.menu;

import org.jspecify.annotations.NullMarked;
