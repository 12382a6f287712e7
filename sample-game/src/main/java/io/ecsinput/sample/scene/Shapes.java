package io.ecsinput.sample.scene;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.Materials;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.shape.Cylinder;
import com.jme3.scene.shape.Dome;
import com.jme3.scene.shape.Sphere;
import com.jme3.util.BufferUtils;
import io.ecsinput.sample.play.Vec;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Makes the simple shapes of which everything is built. */
public final class Shapes {
    private static final int SEGMENTS = 48;

    private final AssetManager assets;
    private final Map<ColorRGBA, Material> litMaterials = new HashMap<>();

    public Shapes(AssetManager assets) {
        this.assets = assets;
    }

    /** Returns a heart, about 2 across, that faces the viewer of the GUI. */
    public Geometry heart(ColorRGBA colour) {
        Vector3f[] fan = new Vector3f[SEGMENTS + 2];
        fan[0] = Vector3f.ZERO;
        for (int i = 0; i <= SEGMENTS; i++) {
            float t = -FastMath.TWO_PI * i / SEGMENTS;
            float y = 13 * FastMath.cos(t) - 5 * FastMath.cos(2 * t) - 2 * FastMath.cos(3 * t) - FastMath.cos(4 * t);
            fan[i + 1] = new Vector3f(FastMath.pow(FastMath.sin(t), 3), y / 16, 0);
        }
        return glowing(mesh(Mesh.Mode.TriangleFan, fan), colour);
    }

    /** Returns a shape that the lights fall on. They are worked out per vertex, which software rendering can afford. */
    Geometry lit(Mesh mesh, ColorRGBA colour) {
        return new Geometry("lit", mesh, litMaterials.computeIfAbsent(colour, _ -> {
            Material material = new Material(assets, Materials.LIGHTING);
            material.setBoolean("UseMaterialColors", true);
            material.setBoolean("VertexLighting", true);
            material.setColor("Diffuse", colour);
            material.setColor("Ambient", colour);
            return material;
        }));
    }

    /** Returns a shape that shines by itself, with a material of its own. */
    Geometry glowing(Mesh mesh, ColorRGBA colour) {
        Material material = new Material(assets, Materials.UNSHADED);
        material.setColor("Color", colour);
        return new Geometry("glowing", mesh, material);
    }

    /** Returns a glowing shape that its colour's alpha lets one see through. */
    Geometry translucent(Mesh mesh, ColorRGBA colour) {
        Geometry shape = glowing(mesh, colour);
        shape.getMaterial().getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        shape.getMaterial().getAdditionalRenderState().setDepthWrite(false);
        shape.setQueueBucket(RenderQueue.Bucket.Transparent);
        return shape;
    }

    /** Returns an upright drum around its centre. */
    Spatial drum(float radius, float height, ColorRGBA colour) {
        return lit(new Cylinder(2, 24, radius, height, true), colour).rotate(FastMath.HALF_PI, 0, 0);
    }

    static Mesh ball(float radius) {
        return new Sphere(10, 14, radius);
    }

    static Mesh cone(float radius) {
        return new Dome(Vector3f.ZERO, 2, 14, radius, false);
    }

    /** Returns a part of a flat ring, from 0 to 1, clockwise from the top. */
    static Mesh ring(float inner, float outer, float part) {
        Vector3f[] strip = new Vector3f[2 * (SEGMENTS + 1)];
        for (int i = 0; i <= SEGMENTS; i++) {
            float angle = FastMath.TWO_PI * part * i / SEGMENTS;
            Vector3f direction = new Vector3f(FastMath.sin(angle), 0, -FastMath.cos(angle));
            strip[2 * i] = direction.mult(outer);
            strip[2 * i + 1] = direction.mult(inner);
        }
        return mesh(Mesh.Mode.TriangleStrip, strip);
    }

    static Node group(Spatial... parts) {
        Node group = new Node();
        Stream.of(parts).forEach(group::attachChild);
        return group;
    }

    /** Returns the point in the scene at a height above a place on the ground. */
    static Vector3f above(Vec ground, float height) {
        return new Vector3f(ground.x(), height, -ground.y());
    }

    private static Mesh mesh(Mesh.Mode mode, Vector3f[] vertices) {
        Mesh mesh = new Mesh();
        mesh.setMode(mode);
        mesh.setBuffer(VertexBuffer.Type.Position, 3, BufferUtils.createFloatBuffer(vertices));
        mesh.updateBound();
        return mesh;
    }
}
