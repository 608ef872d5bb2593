/* What an unpacked Conquests save says about the score, and where it keeps the rest. */
#ifndef CIV3_SAVE_H
#define CIV3_SAVE_H

#include "games/civ3/biq.h"

enum {
    CIV3_HAPPY_MOOD,
    CIV3_CONTENT_MOOD,
    CIV3_UNHAPPY_MOOD,
    CIV3_RESISTING_MOOD,
    CIV3_SPECIALIST_MOOD,
    CIV3_MOODS
};

enum {
    CIV3_DESERT,
    CIV3_PLAINS,
    CIV3_GRASSLAND,
    CIV3_TUNDRA,
    CIV3_FLOOD_PLAIN,
    CIV3_HILLS,
    CIV3_MOUNTAINS,
    CIV3_FOREST,
    CIV3_JUNGLE,
    CIV3_MARSH,
    CIV3_VOLCANO,
    CIV3_COAST, /* the last that scores */
    CIV3_SEA,
    CIV3_OCEAN,
    CIV3_TERRAINS
};

typedef struct civ3_stock_civ {
    const char *name;
    bool agricultural;
} civ3_stock_civ;

extern const civ3_stock_civ civ3_stock_civs[CIV3_SLOTS];

enum { CIV3_NOBODY = -1, CIV3_FILE_NAME_SIZE = 260 };

typedef struct civ3_player {
    int32_t civ; /* CIV3_NOBODY in an unused slot */
    float score, average[CIV3_PARTS];
    int32_t future_techs, victory_points;
    int64_t tiles, citizens[CIV3_MOODS];
    int64_t *scores, *victory_point_history; /* from turn 0, in the arena */
    size_t turns_recorded;
    const char *name; /* set by civ3_import_save */
    const uint8_t *lead, *ship_parts, *culture;
} civ3_player;

/* The byte pointers lead into the file. */
typedef struct civ3_save {
    civ3_biq biq; /* with the live game's flags, limits and victory settings */
    const uint8_t *biq_file_name;
    int32_t turn, level, victory_type, winner, width, height;
    uint32_t humans, living;
    int64_t world_tiles, world_citizens;
    civ3_player players[CIV3_SLOTS];

    const uint8_t *tech_owners, *wonder_cities, *wonders_built;
    const uint8_t *map, *tiles, **cities;
    size_t continents, tile_count, city_count;
    hs_cursor history, replay; /* at the first row, and just after the last */
    size_t history_rows, history_columns;
} civ3_save;

bool civ3_read_save(const hs_file *file, hs_arena *arena, civ3_save *save, hiscore_error *error);

/* The last step of that: the HIST section at the cursor. */
bool civ3_read_history(hs_cursor *cursor, hs_arena *arena, civ3_save *save, hiscore_error *error);

/* Each column has a number for each player who was alive on that turn. */
typedef struct civ3_history_row {
    size_t players;
    const uint8_t *cells;
} civ3_history_row;

civ3_history_row civ3_take_history_row(hs_cursor *cursor, size_t turn, size_t columns);

#endif
