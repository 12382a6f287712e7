package io.ecsinput.replay;

import io.ecsinput.internal.Engine;
import io.ecsinput.internal.input.HeldInput;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * Ends the initial state of a recording that started in mid-game. The events before it say what was held.
 *
 * @param outputs the latest outputs of each binding's processors, by the binding's name
 */
record Resume(Map<String, float[]> outputs) implements Entry {
    void write(ChunkWriter out) {
        out.writeTag(Format.RESUME).writeInt(outputs.size());
        outputs.forEach((name, values) -> {
            out.writeString(name).writeInt(values.length);
            for (float value : values) {
                out.writeFloat(value);
            }
        });
    }

    static Resume read(ChunkReader in) throws IOException {
        Map<String, float[]> outputs = new HashMap<>();
        for (int remaining = in.readInt(in.records.available()); remaining > 0; remaining--) {
            String name = in.records.readUTF();
            float[] values = new float[in.readInt(in.records.available())];
            for (int i = 0; i < values.length; i++) {
                values[i] = in.readFloat(Float.MAX_VALUE);
            }
            outputs.put(name, values);
        }
        return new Resume(outputs);
    }

    /** Resumes {@code engine} after the events before {@code queuePosition}. Until then, {@code digest} ignores events. */
    void schedule(Engine engine, Digest digest, long queuePosition) {
        digest.isPaused = true;
        new HeldInput(engine.input).scheduleResume(outputs, queuePosition, () -> digest.isPaused = false);
    }
}
