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
    CIV3_VICTORY_POINT_FLAGS = 0x2000 | 0x4000 | 0x20000 /* and the two kinds of delivery */
};

/* The pointers lead into the file, and are NULL for what it lacks. */
typedef struct civ3_biq {
    int32_t version;
    const uint8_t *title;
    const uint8_t *civ_names[CIV3_SLOTS];
    bool has_civs;
    /* These set the size of a save's records. */
    size_t buildings, unit_types, techs, resources, spaceship_parts;
    uint32_t flags;
    int32_t turn_limit;
    const uint8_t *time_scale;
    const uint8_t *vp_limit, *victory_settings;
} civ3_biq;

/* Reads from the cursor to its end. */
bool civ3_read_biq(hs_cursor *cursor, civ3_biq *biq, hiscore_error *error);

#endif
