/* What terrain is called and how it is coloured, for the picture and the page alike. */
#ifndef HS_TERRAIN_H
#define HS_TERRAIN_H

#include "core/map.h"

typedef struct hs_terrain_look {
    const char *name, *color;
} hs_terrain_look;

static const hs_terrain_look hs_terrain_looks[HS_TERRAINS] = {
    [HS_UNEXPLORED] = {"Unexplored", "#0e141b"},
    [HS_OCEAN] = {"Ocean", "#1d4466"},
    [HS_SEA] = {"Sea", "#275c85"},
    [HS_COAST] = {"Coast", "#3f83a8"},
    [HS_GRASSLAND] = {"Grassland", "#86a95e"},
    [HS_PLAINS] = {"Plains", "#b7b56c"},
    [HS_DESERT] = {"Desert", "#e3d3a0"},
    [HS_FLOOD_PLAIN] = {"Flood plain", "#a9c47c"},
    [HS_TUNDRA] = {"Tundra", "#b0b5a4"},
    [HS_SNOW] = {"Snow", "#edf1f3"},
};

#endif
