/** The plugin that installs input and the bus in an Artemis world. */
@NullMarked
package io.ecsinput;

import org.jspecify.annotations.NullMarked;
