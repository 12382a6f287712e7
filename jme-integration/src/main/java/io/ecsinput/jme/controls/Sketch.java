package io.ecsinput.jme.controls;

import com.jme3.collision.Collidable;
import com.jme3.collision.CollisionResults;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import com.simsilica.lemur.GuiGlobals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Flat shapes in one mesh, later ones on top. Edges fade over one pixel, so they are smooth at any size. */
final class Sketch {
    private final float zoom;
    private final List<Vector3f> points = new ArrayList<>();
    private final List<ColorRGBA> colours = new ArrayList<>();
    private IntStream.Builder triangles = IntStream.builder();

    /** Takes the number of pixels to a unit. */
    Sketch(float zoom) {
        this.zoom = zoom;
    }

    void rounded(Box box, float radius, ColorRGBA colour) {
        rounded(box, colour, radius, radius, radius, radius);
    }

    /** Takes the corners' radii clockwise from the top left. Straight edges fall on whole pixels. */
    void rounded(Box box, ColorRGBA colour, float... radii) {
        float left = snap(box.x());
        float top = snap(box.y());
        outline(new Box(left, top, snap(box.right()) - left, snap(box.bottom()) - top), colour, radii);
    }

    void disc(float x, float y, float radius, ColorRGBA colour) {
        outline(Box.around(x, y, 2 * radius, 2 * radius), colour, radius, radius, radius, radius);
    }

    void stroke(float x0, float y0, float x1, float y1, float width, ColorRGBA colour) {
        float scale = width / 2 / (float) Math.hypot(x1 - x0, y1 - y0);
        float nx = (y1 - y0) * scale;
        float ny = (x0 - x1) * scale;
        polygon(colour, x0 + nx, y0 + ny, x1 + nx, y1 + ny, x1 - nx, y1 - ny, x0 - nx, y0 - ny);
    }

    /** Draws an equilateral triangle around a centre, with its tip at an offset from there. */
    void arrow(float x, float y, float dx, float dy, ColorRGBA colour) {
        float sx = -dy * 0.866f;
        float sy = dx * 0.866f;
        polygon(colour, x + dx, y + dy, x - dx / 2 + sx, y - dy / 2 + sy, x - dx / 2 - sx, y - dy / 2 - sy);
    }

    private float snap(float units) {
        return Math.round(units * zoom) / zoom;
    }

    private void outline(Box box, ColorRGBA colour, float... radii) {
        float[] xy = new float[0];
        for (int corner = 0; corner < 4; corner++) {
            // Stopping just short of a full half keeps neighbouring corners from sharing a point.
            float radius = Math.min(radii[corner], 0.499f * Math.min(box.width(), box.height()));
            float x = corner == 0 || corner == 3 ? box.x() + radius : box.right() - radius;
            float y = corner < 2 ? box.y() + radius : box.bottom() - radius;
            int steps = radius * zoom < 1 ? 0 : 2 + (int) Math.sqrt(2 * radius * zoom);
            int start = xy.length;
            xy = Arrays.copyOf(xy, start + 2 * steps + 2);
            for (int step = 0; step <= steps; step++) {
                float angle = FastMath.HALF_PI * (2 + corner + (steps == 0 ? 0.5f : (float) step / steps));
                xy[start + 2 * step] = x + radius * FastMath.cos(angle);
                xy[start + 2 * step + 1] = y + radius * FastMath.sin(angle);
            }
        }
        if (box.width() > 0 && box.height() > 0) {
            polygon(colour, xy);
        }
    }

    /** Fills a convex shape, whose corners go clockwise. */
    private void polygon(ColorRGBA colour, float... xy) {
        int count = xy.length / 2;
        int first = points.size();
        ColorRGBA clear = colour.clone().setAlpha(0);
        for (int i = 0; i < count; i++) {
            Vector3f point = pixel(xy, i);
            Vector3f before = outward(pixel(xy, (i + count - 1) % count), point);
            Vector3f after = outward(point, pixel(xy, (i + 1) % count));
            Vector3f half = before.add(after).multLocal(0.5f / Math.max(0.3f, 1 + before.dot(after)));
            points.addAll(List.of(point.subtract(half), point.add(half)));
            colours.addAll(List.of(colour, clear));
            int here = first + 2 * i;
            int next = first + 2 * ((i + 1) % count);
            triangles.add(first).add(here).add(next);
            triangles
                    .add(here)
                    .add(here + 1)
                    .add(next + 1)
                    .add(here)
                    .add(next + 1)
                    .add(next);
        }
    }

    private Vector3f pixel(float[] xy, int index) {
        return new Vector3f(xy[2 * index] * zoom, -xy[2 * index + 1] * zoom, 0);
    }

    private static Vector3f outward(Vector3f from, Vector3f to) {
        return new Vector3f(from.y - to.y, to.x - from.x, 0).normalizeLocal();
    }

    /** Returns what has been drawn since the last call, or null if nothing has. */
    @Nullable
    Geometry take() {
        if (points.isEmpty()) {
            return null;
        }
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, BufferUtils.createFloatBuffer(points.toArray(Vector3f[]::new)));
        mesh.setBuffer(VertexBuffer.Type.Color, 4, BufferUtils.createFloatBuffer(colours.toArray(ColorRGBA[]::new)));
        mesh.setBuffer(VertexBuffer.Type.Index, 3, triangles.build().toArray());
        mesh.updateBound();
        points.clear();
        colours.clear();
        triangles = IntStream.builder();

        Material material = GuiGlobals.getInstance().createMaterial(false).getMaterial();
        material.setBoolean("VertexColor", true);
        material.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
        material.getAdditionalRenderState().setFaceCullMode(RenderState.FaceCullMode.Off);
        Geometry shapes = new Geometry("shapes", mesh) {
            // Lemur picks under the cursor, for which jME would first spend a frame on a tree of the triangles.

            @Override
            public int collideWith(Collidable other, CollisionResults results) {
                return 0;
            }
        };
        shapes.setMaterial(material);
        return shapes;
    }
}
