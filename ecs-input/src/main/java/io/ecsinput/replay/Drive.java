package io.ecsinput.replay;

import io.ecsinput.internal.Engine;
import io.ecsinput.internal.input.ActionChange;
import io.ecsinput.internal.input.ActionInstance;
import io.ecsinput.internal.input.Driver;
import io.ecsinput.internal.input.DriverQueue.Command;
import java.io.IOException;

/**
 * A driver's command. A played change is stored as a {@code COLUMN} command for each column that is not 0, and then
 * {@code PLAY}. For {@code COLUMN}, x is the column's index times 65,536 plus the upper 16 bits of its value, and y is
 * the lower 16 bits.
 *
 * @param activation the number of contexts of that name that were opened before this one
 * @param driver the driver's number in its context
 */
record Drive(String context, int activation, int driver, String action, Command command, float x, float y)
        implements Entry {
    static void write(ChunkWriter out, Driver driver, Command command, ActionChange change) {
        boolean isPlayed = command == Command.PLAY;
        for (int column = 0; isPlayed && column < ActionChange.ACTION; column++) {
            int value = change.columns[column];
            if (value != 0) {
                writeTarget(out, driver, change).writeString(Command.COLUMN.name());
                out.writeFloat(column << 16 | value >>> 16).writeFloat(value & 0xFFFF);
            }
        }
        writeTarget(out, driver, change).writeString(command.name());
        out.writeFloat(isPlayed ? 0 : change.getFloat(ActionChange.X));
        out.writeFloat(isPlayed ? 0 : change.getFloat(ActionChange.Y));
    }

    private static ChunkWriter writeTarget(ChunkWriter out, Driver driver, ActionChange change) {
        ActionInstance action = driver.context.actions.get(change.getAction());
        out.writeTag(Format.DRIVE).writeString(driver.context.name()).writeInt(driver.context.activation);
        return out.writeInt(driver.number).writeString(action.action.name());
    }

    static Drive read(ChunkReader in) throws IOException {
        return new Drive(
                in.records.readUTF(),
                in.records.readInt(),
                in.records.readInt(),
                in.records.readUTF(),
                in.readEnum(Command.class),
                in.readFloat(Float.MAX_VALUE),
                in.readFloat(Float.MAX_VALUE));
    }

    /** Queues this command in {@code engine}. {@code change} accumulates the columns for the next {@code PLAY}. */
    void replay(Engine engine, ActionChange change) {
        if (command == Command.COLUMN) {
            change.columns[Math.floorMod((int) x >> 16, ActionChange.ACTION)] = (int) x << 16 | (int) y;
            return;
        }
        if (command != Command.PLAY) {
            change.reset(0, 0).setFloat(ActionChange.X, x).setFloat(ActionChange.Y, y);
        }
        engine.contexts.stream()
                .filter(open -> open.activation == activation && open.name().equals(context))
                .flatMap(open -> open.actions.stream())
                .filter(instance -> instance.action.name().equals(action))
                .forEach(instance -> {
                    change.columns[ActionChange.ACTION] = instance.index;
                    engine.input.drivers.add(instance.context.getDriver(driver), command, change, true);
                });
        change.reset(0, 0);
    }
}
