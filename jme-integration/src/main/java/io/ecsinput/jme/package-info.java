/** The jMonkeyEngine app state that feeds a world its input. */
@NullMarked
package io.ecsinput.jme;

import org.jspecify.annotations.NullMarked;
