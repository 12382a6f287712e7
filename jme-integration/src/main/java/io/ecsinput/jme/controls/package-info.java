/** A ready-made controls screen, and prompts with symbols. This package needs Lemur. */
@NullMarked
package io.ecsinput.jme.controls;

import org.jspecify.annotations.NullMarked;
