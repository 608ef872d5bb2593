/* The order of a hall of fame. */
#ifndef HS_RANKING_H
#define HS_RANKING_H

#include "engine/digest.h"

typedef enum hs_rank_by { HS_BY_SCORE, HS_BY_DATE } hs_rank_by;

typedef struct hs_rank_settings {
    int by;         /* an hs_rank_by */
    hs_picks group; /* among the traits: difficulty, speed, ... */
} hs_rank_settings;

extern const hs_fields hs_rank_fields;

typedef struct hs_placing {
    const hs_digest *digest;
    const hs_rank_settings *settings; /* qsort passes no context */
    const char *group;                /* "Deity, Marathon"; NULL if games are not grouped */
    uint64_t group_order;
    bool opens_table;
    size_t place; /* equal games share one; 0 for a duplicate */
    const hs_digest *duplicate_of;
} hs_placing;

/* One for each digest, table by table and best first; NULL if memory ran out. A table holds one
 * game, one kind of scoring, one state of progress and one group. */
hs_placing *hs_place_games(hs_arena *arena, const hs_digests *digests,
                           const hs_rank_settings *settings);

#endif
