package io.ecsinput.sample.scene;

import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.control.AbstractControl;

/**
 * Runs an animation in every rendered frame, for as long as its spatial is in the scene. An {@code @EveryFrame} system
 * would be less smooth in a replay, where it runs in the frames that were recorded.
 */
final class EachFrame extends AbstractControl {
    private final Animation animation;
    private float age;

    interface Animation {
        /** Poses the spatial for a time since it appeared. */
        void pose(float seconds);
    }

    EachFrame(Animation animation) {
        this.animation = animation;
    }

    @Override
    protected void controlUpdate(float seconds) {
        age += seconds;
        animation.pose(age);
    }

    @Override
    protected void controlRender(RenderManager renderer, ViewPort view) {}
}
