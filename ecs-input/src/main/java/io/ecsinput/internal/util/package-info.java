/** Small tools that every other part uses: the thread check, faults, names, clocks and checks of arguments. */
@NullMarked
package io.ecsinput.internal.util;

import org.jspecify.annotations.NullMarked;
