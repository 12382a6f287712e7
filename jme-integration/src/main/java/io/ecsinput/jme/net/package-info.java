/** Hosting and joining a game over SpiderMonkey. It needs {@code jme3-networking}, and the traffic is not encrypted. */
@NullMarked
package io.ecsinput.jme.net;

import org.jspecify.annotations.NullMarked;
