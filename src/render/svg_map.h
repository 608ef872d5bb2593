/* A result's map as a picture. */
#ifndef HS_SVG_MAP_H
#define HS_SVG_MAP_H

#include "render/svg.h"
#include "render/svg_grid.h"

#include <inttypes.h>

/* How wide a picture should be to do the map justice. */
double hs_svg_map_width(const hs_map *map);

/* Today's borders and cities, with a legend. */
void hs_svg_map(hs_svg *svg, const hs_map *map);

/* A small map for each frame of the map's history. */
void hs_svg_map_frames(hs_svg *svg, const hs_map *map);

/* Defines "terrain" and the clip path "explored", in the grid's units, for each view of the map to
 * use. Afterwards the grid's terrain is no longer the map's. */
void hs_svg_define_terrain(hs_svg *svg, const hs_grid *grid, bool with_features);

/* A part of the grid, and where it is drawn. */
typedef struct hs_view {
    const hs_grid *grid;
    hs_point low, high; /* its corners, in the grid's units */
    double x, y, scale; /* where the low corner is drawn, and pixels to a unit */
} hs_view;

/* Today's cities, named wherever there is room. */
void hs_svg_cities(hs_svg *svg, const hs_view *view);

#define HS_RGB "#%06" PRIx32

#endif
