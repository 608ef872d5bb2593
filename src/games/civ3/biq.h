/* Scenario files (.bic, .bix, .biq), and the copy of one inside a save. */
#ifndef CIV3_BIQ_H
#define CIV3_BIQ_H

#include "formats/cursor.h"
#include "games/civ3/scenario.h"

enum { CIV3_SLOTS = 32, CIV3_TITLE_SIZE = 64, CIV3_NAME_SIZE = 40 };

enum { CIV3_PLAY_THE_WORLD_VERSION = 11, CIV3_CONQUESTS_VERSION = 12 };

/* A scenario's or a game's rule flags. */
enum {
    CIV3_DOMINATION_FLAG = 0x1,
    CIV3_SPACE_FLAG = 0x2,
    CIV3_DIPLOMACY_FLAG = 0x4,
    CIV3_CONQUEST_FLAG = 0x8,
    CIV3_CULTURE_FLAG = 0x10,
    CIV3_USUAL_VICTORY_FLAGS = 0x1F,
    CIV3_WONDER_FLAG = 0x10000,
    CIV3_VICTORY_POINT_FLAGS = 0x2000 | 0x4000 | 0x20000 /* and the two kinds of delivery */
};

/* `records.bytes` is NULL if the file leaves the section out, and the count is then the stock
 * game's or 0. */
typedef struct civ3_section {
    size_t count;
    hs_cursor records;
} civ3_section;

/* The pointers lead into the file, and are NULL for what it lacks. */
typedef struct civ3_biq {
    int32_t version;
    const uint8_t *title;
    const uint8_t *civ_names[CIV3_SLOTS];
    bool has_civs;
    civ3_section buildings, resources, terrains, difficulties, general;
    size_t unit_types, techs, spaceship_parts;
    uint32_t flags;
    int32_t turn_limit;
    const uint8_t *time_scale;
    const uint8_t *vp_limit, *victory_settings;
} civ3_biq;

/* A cursor that ends with the next record of a section, and starts after its length. */
hs_cursor civ3_take_record(hs_cursor *cursor);

/* Reads from the cursor to its end. */
bool civ3_read_biq(hs_cursor *cursor, civ3_biq *biq, hiscore_error *error);

#endif
