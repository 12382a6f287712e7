/** Events as entities, and the receivers that are offered them in priority order. */
@NullMarked
package io.ecsinput.event;

import org.jspecify.annotations.NullMarked;
