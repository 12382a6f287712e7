package io.ecsinput.replay;

import io.ecsinput.internal.event.DeviceRecord;

/** A device event. If {@code values.arrivedDropped} is set, a reset had dropped it, so it only says what is down. */
record RecordedEvent(Class<?> eventClass, DeviceRecord values) implements Entry {}
