package io.ecsinput.device;

/** A control that moves along one line. Up and right are positive. */
public sealed interface Axis extends Control, AxisSource permits NamedControl.OfAxis {}
