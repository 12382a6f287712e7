package io.ecsinput.sample.scene;

import com.artemis.BaseSystem;
import com.artemis.annotations.Wire;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import io.ecsinput.EveryFrame;
import io.ecsinput.device.Devices;
import io.ecsinput.sample.controls.WindowMessage;
import io.ecsinput.sample.play.Viewpoint;
import org.jspecify.annotations.Nullable;

/** Fits the camera to the window, and tells the simulation the window's size. */
@EveryFrame
public final class CameraSystem extends BaseSystem {
    private static final float DISTANCE = 20;

    private final Camera camera;

    @Wire
    private Devices devices;

    private @Nullable Viewpoint fitted;

    public CameraSystem(Camera camera) {
        this.camera = camera;
        camera.setParallelProjection(true);
        float back = FastMath.sqrt(1 - Viewpoint.TILT * Viewpoint.TILT);
        camera.setLocation(new Vector3f(0, Viewpoint.TILT, back).mult(DISTANCE));
        camera.lookAt(Vector3f.ZERO, Vector3f.UNIT_Y);
    }

    @Override
    protected void processSystem() {
        Viewpoint viewpoint = new Viewpoint(camera.getWidth(), camera.getHeight());
        if (!viewpoint.equals(fitted)) {
            fitted = viewpoint;
            float right = viewpoint.width() / 2f / viewpoint.pixelsPerMetre();
            float top = viewpoint.height() / 2f / viewpoint.pixelsPerMetre();
            camera.setFrustum(1, 2 * DISTANCE, -right, right, top, -top);
            devices.message(WindowMessage.WIDTH.with(viewpoint.width()));
            devices.message(WindowMessage.HEIGHT.with(viewpoint.height()));
        }
    }
}
