/* What an unpacked Conquests save says about the score. */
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

enum { CIV3_NOBODY = -1, CIV3_FILE_NAME_SIZE = 260 };

typedef struct civ3_player {
    int32_t civ; /* CIV3_NOBODY in an unused slot */
    float score, average[CIV3_PARTS];
    int32_t future_techs, victory_points;
    int64_t tiles, citizens[CIV3_MOODS];
    int64_t *scores, *victory_point_history; /* from turn 0, in the arena */
    size_t turns_recorded;
} civ3_player;

/* The byte pointers lead into the file. */
typedef struct civ3_save {
    civ3_biq biq; /* with the live game's flags, limits and victory settings */
    const uint8_t *biq_file_name;
    int32_t turn, level, victory_type, winner, width, height;
    uint32_t humans, living;
    int64_t world_tiles, world_citizens;
    civ3_player players[CIV3_SLOTS];
} civ3_save;

bool civ3_read_save(const hs_file *file, hs_arena *arena, civ3_save *save, hiscore_error *error);

/* The last step of that: the HIST section at the cursor. */
bool civ3_read_history(hs_cursor *cursor, hs_arena *arena, civ3_save *save, hiscore_error *error);

#endif
