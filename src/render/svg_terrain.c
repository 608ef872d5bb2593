/* The ground of a map: water and land as flowing shapes, then rivers, then trees and mountains. */
#include "render/svg_map.h"
#include "render/terrain.h"

#define SHORE "#e9dfb4"
#define RIVER "#3f8fc4"

/* Each is drawn round its tile's centre. */
static const char *const glyphs[HS_FEATURES] = {
    [HS_OASIS] = "<ellipse rx='5' ry='3.5' fill='" RIVER "' stroke='#5d9445' stroke-width='2'/>",
    [HS_MARSH] =
        "<path d='M-7 3h6M1-1h6M-4 3v-4M4-1v-4M-1 6h6' stroke='#3d7468' stroke-width='1.3'/>",
    [HS_HILLS] = "<path d='M-8 4q5-13 10 0zM-1 5q4-10 9 0z' fill='#6f5f35' opacity='.5'/>",
    [HS_FOREST] = "<path d='M-8 5l4-10 4 10zM-1 3l4-11 4 11z' fill='#3b6b3d'/>"
                  "<path d='M-3 7l4-9 4 9z' fill='#2d5832'/>",
    [HS_JUNGLE] = "<g fill='#2c7a4f'><circle cx='-4' cy='1' r='4'/><circle cx='3' cy='-2' r='4'/>"
                  "<circle cx='2' cy='4' r='3.5' fill='#226641'/></g>",
    [HS_MOUNTAIN] =
        "<path d='M-10 7L0-10 10 7z' fill='#958b80'/><path d='M0-10L10 7H2z' fill='#635b54'/>"
        "<path d='M0-10l3.5 6-3-1-4 1z' fill='#fff'/>",
};

/* Carries the terrain a little way under the fog, so that no coast is drawn where the known world
 * merely ends. */
static void spread_terrain(const hs_grid *grid)
{
    for (int pass = 0; pass < 2; pass++) {
        for (int32_t cell = 0; cell < grid->count; cell++) {
            grid->inside[cell] = grid->tiles[cell].terrain != HS_UNEXPLORED;
        }
        for (int32_t cell = 0; cell < grid->count; cell++) {
            for (int side = 0; !grid->inside[cell] && side < HS_EDGES; side++) {
                int32_t neighbour = hs_grid_neighbour(grid, cell, side);
                if (neighbour != HS_NOWHERE && grid->inside[neighbour]) {
                    hs_tile near = grid->tiles[neighbour];
                    grid->tiles[cell].terrain = near.terrain;
                    grid->tiles[cell].feature = near.feature == HS_ICE ? HS_ICE : HS_NO_FEATURE;
                }
            }
        }
    }
}

static void put_terrains(hs_buffer *out, const hs_grid *grid, int first, int last,
                         const char *attributes)
{
    for (int32_t cell = 0; cell < grid->count; cell++) {
        grid->inside[cell] =
            grid->tiles[cell].terrain >= first && grid->tiles[cell].terrain <= last;
    }
    hs_putf(out, "<path %s d='", attributes);
    hs_put_outline(out, grid, HS_FLOWING);
    hs_put(out, "'/>\n");
}

/* Water is painted from the deepest up, each depth under all that is shallower. */
static void put_ground(hs_svg *svg, const hs_grid *grid)
{
    for (int terrain = HS_OCEAN; terrain < HS_TERRAINS; terrain++) {
        const char *color = hs_terrain_looks[terrain].color;
        bool underlies = terrain <= HS_GRASSLAND;
        const char *paint = hs_sprintf(&svg->scratch, "fill='%s' stroke='%s' stroke-width='%d'",
                                       color, color, hs_is_water(terrain) ? 4 : 1);
        put_terrains(svg->out, grid, terrain, underlies ? HS_TERRAINS : terrain, paint);
    }
    put_terrains(svg->out, grid, HS_GRASSLAND, HS_TERRAINS,
                 "fill='none' stroke='" SHORE "' stroke-width='1.6'");
}

static void put_ice(hs_buffer *out, const hs_grid *grid)
{
    for (int32_t cell = 0; cell < grid->count; cell++) {
        grid->inside[cell] = grid->tiles[cell].feature == HS_ICE;
    }
    hs_put(out, "<path fill='#dcebf3' opacity='.8' d='");
    hs_put_outline(out, grid, HS_FLOWING);
    hs_put(out, "'/>\n");
}

static void put_rivers(hs_buffer *out, const hs_grid *grid)
{
    hs_put(out,
           "<path fill='none' stroke='" RIVER "' stroke-width='2.2' stroke-linecap='round' d='");
    for (int32_t cell = 0; cell < grid->count; cell++) {
        for (int side = 0; side < HS_EDGES; side++) {
            int32_t neighbour = hs_grid_neighbour(grid, cell, side);
            bool drawn = neighbour != HS_NOWHERE && neighbour < cell &&
                         grid->tiles[neighbour].rivers & 1 << (side + 2) % HS_EDGES;
            if (grid->tiles[cell].rivers & 1 << side && !drawn) {
                hs_point from = hs_grid_corner(grid, cell, side);
                hs_point to = hs_grid_corner(grid, cell, side + 1);
                hs_point way = {to.x - from.x, to.y - from.y};
                hs_putf(out, "M%d %dq%d %d %d %dT%d %d", from.x, from.y, way.x / 4 + way.y / 7,
                        way.y / 4 - way.x / 7, way.x / 2, way.y / 2, to.x, to.y);
            }
        }
    }
    hs_put(out, "'/>\n");
}

static void put_features(hs_buffer *out, const hs_grid *grid)
{
    for (int32_t cell = 0; cell < grid->count; cell++) {
        if (glyphs[grid->tiles[cell].feature] != NULL) {
            hs_point centre = hs_grid_centre(grid, cell);
            hs_putf(out, "<use href='#f%d' x='%d' y='%d'/>", grid->tiles[cell].feature, centre.x,
                    centre.y);
        }
    }
}

void hs_svg_define_terrain(hs_svg *svg, const hs_grid *grid, bool with_features)
{
    hs_buffer *out = svg->out;
    hs_put(out, "<defs>\n<clipPath id='explored'>");
    put_terrains(out, grid, HS_OCEAN, HS_TERRAINS, "id='fog'");
    hs_put(out, "</clipPath>\n");
    for (int feature = HS_OASIS; with_features && feature < HS_FEATURES; feature++) {
        hs_putf(out, "<g id='f%d'>%s</g>\n", feature, glyphs[feature]);
    }
    spread_terrain(grid);
    hs_put(out, "<g id='terrain'><g clip-path='url(#explored)'>\n");
    put_ground(svg, grid);
    put_ice(out, grid);
    put_rivers(out, grid);
    if (with_features) {
        put_features(out, grid);
    }
    hs_putf(out, "</g>\n<g fill='none' stroke='%s' stroke-opacity='.3'>",
            hs_terrain_looks[HS_UNEXPLORED].color);
    hs_put(out, "<use href='#fog' stroke-width='12'/><use href='#fog' stroke-width='7'/>"
                "<use href='#fog' stroke-width='3'/></g></g>\n</defs>\n");
}
