/** Builds a world's engine, and runs its passes. */
@NullMarked
package io.ecsinput.internal;

import org.jspecify.annotations.NullMarked;
