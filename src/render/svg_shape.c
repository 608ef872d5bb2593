#include "render/svg_shape.h"

#include "render/escape.h"

#include <inttypes.h>

#define PI 3.14159265358979323846
#define LEAST_VISIBLE_AREA 4.0 /* square pixels */

enum {
    PREVIEW_DIAMETER = 240,
    PREVIEW_WIDTH = 360,
    PREVIEW_MARGIN = 24,
    LINE_HEIGHT = 20,
    PREVIEW_HEIGHT = PREVIEW_DIAMETER + 2 * PREVIEW_MARGIN + 2 * LINE_HEIGHT + LINE_HEIGHT / 2
};

typedef struct point {
    double x, y;
} point;

typedef struct circle {
    point centre;
    double radius;
} circle;

/* For a "%s". A thousandth of a pixel is enough, and adding zero clears the sign of -0. */
#define PIXELS(value) (hs_figure_exact(round((value)*1000) / 1000 + 0.0).text)

static double radians(double degrees)
{
    return degrees * PI / 180;
}

static point on_circle(circle around, double degrees)
{
    return (point){around.centre.x + around.radius * sin(radians(degrees)),
                   around.centre.y - around.radius * cos(radians(degrees))};
}

static double area_of(const hs_shape *shape)
{
    const hs_reals *corners = &shape->corners;
    double radius = shape->diameter / 2;
    double unit_area = corners->count == 0 ? PI : 0;
    for (size_t i = 0; i < corners->count; i++) {
        double next = corners->items[(i + 1) % corners->count];
        unit_area += sin(radians(next - corners->items[i])) / 2;
    }
    return unit_area * radius * radius;
}

static void open_document(hs_buffer *out, const hs_shape *shape, int width, int height)
{
    hs_putf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" role=\"img\">\n",
            width, height, width, height);
    if (shape->caption) {
        hs_put(out, "<title>");
        hs_put_xml(out, shape->caption);
        hs_put(out, "</title>\n");
    }
}

static void open_circle(hs_buffer *out, circle around)
{
    hs_putf(out, "<circle cx=\"%s\" cy=\"%s\" r=\"%s\"", PIXELS(around.centre.x),
            PIXELS(around.centre.y), PIXELS(around.radius));
}

static void put_figure(hs_buffer *out, const hs_shape *shape, circle around, const char *attributes)
{
    if (shape->corners.count == 0) {
        open_circle(out, around);
    } else {
        hs_put(out, "<polygon points=\"");
        for (size_t i = 0; i < shape->corners.count; i++) {
            point corner = on_circle(around, shape->corners.items[i]);
            hs_putf(out, "%s%s,%s", i > 0 ? " " : "", PIXELS(corner.x), PIXELS(corner.y));
        }
        hs_put(out, "\"");
    }
    hs_putf(out, " fill=\"#%06" PRIX32 "\"%s/>\n", shape->color, attributes);
}

/* The circle and a dot on each corner show where a polygon is even if it has no area. */
static void put_guides(hs_buffer *out, const hs_shape *shape, circle around)
{
    open_circle(out, around);
    hs_put(out, " fill=\"none\" stroke=\"#999\" stroke-dasharray=\"4 4\"/>\n");
    for (size_t i = 0; i < shape->corners.count; i++) {
        if (i == 0 || shape->corners.items[i] - shape->corners.items[i - 1] >= 0.5) {
            open_circle(out, (circle){on_circle(around, shape->corners.items[i]), 2.5});
            hs_put(out, " fill=\"#666\"/>\n");
        }
    }
}

static void put_preview(hs_buffer *out, const hs_shape *shape)
{
    circle around = {{PREVIEW_WIDTH / 2.0, PREVIEW_MARGIN + PREVIEW_DIAMETER / 2.0},
                     PREVIEW_DIAMETER / 2.0};
    int baseline = PREVIEW_DIAMETER + 2 * PREVIEW_MARGIN + LINE_HEIGHT / 2;
    open_document(out, shape, PREVIEW_WIDTH, PREVIEW_HEIGHT);
    hs_put(out, "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    put_figure(out, shape, around, " stroke=\"#666\" stroke-linejoin=\"round\"");
    put_guides(out, shape, around);
    hs_put(out, "<g font-family=\"sans-serif\" font-size=\"14\" text-anchor=\"middle\" "
                "fill=\"#222\">\n");
    hs_putf(out, "<text x=\"%d\" y=\"%d\" font-weight=\"bold\">%s</text>\n", PREVIEW_WIDTH / 2,
            baseline, shape->diameter < PREVIEW_DIAMETER ? "Enlarged preview" : "Preview");
    hs_putf(out, "<text x=\"%d\" y=\"%d\">At its true size of %s px it is invisible</text>\n</g>\n",
            PREVIEW_WIDTH / 2, baseline + LINE_HEIGHT, PIXELS(shape->diameter));
}

void hs_render_shape(hs_buffer *out, const hs_shape *shape)
{
    if (area_of(shape) < LEAST_VISIBLE_AREA) {
        put_preview(out, shape);
    } else {
        int side = (int)ceil(shape->diameter);
        open_document(out, shape, side, side);
        put_figure(out, shape, (circle){{side / 2.0, side / 2.0}, shape->diameter / 2}, "");
    }
    hs_put(out, "</svg>\n");
}
