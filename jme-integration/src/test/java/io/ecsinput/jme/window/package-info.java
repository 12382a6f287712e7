/** Runs programs on a virtual display and gives them real input. Published as a test jar, for any module's tests. */
package io.ecsinput.jme.window;
