/** Scripted input for tests, with no window and no sleeping. */
@NullMarked
package io.ecsinput.testing;

import org.jspecify.annotations.NullMarked;
