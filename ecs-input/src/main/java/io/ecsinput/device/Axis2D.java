package io.ecsinput.device;

/** A control that moves in a plane: a stick, or the mouse. Up and right are positive. */
public sealed interface Axis2D extends Control, VectorSource permits NamedControl.OfAxis2D {
    /** Returns the left-to-right part. */
    Axis x();

    /** Returns the down-to-up part. */
    Axis y();
}
