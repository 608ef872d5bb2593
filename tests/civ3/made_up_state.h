/* A made-up game worked out turn by turn, ready to be written. */
#ifndef CIV3_MADE_UP_STATE_H
#define CIV3_MADE_UP_STATE_H

#include "civ3/writer.h"

typedef struct made_up_counts {
    int tiles, happy, content, future_techs; /* specialists count as content */
} made_up_counts;

typedef struct made_up_state {
    const made_up_game *game;
    made_up_world *world; /* the game's own, or one made from its players' counts */
    uint8_t owners[MADE_UP_MOST_TILES];
    made_up_counts (*counts)[MADE_UP_PLAYERS + 1]; /* by turn and slot */
    writer replay;                                 /* its blocks */
    int replay_blocks;
} made_up_state;

made_up_state *made_up_play(const made_up_game *game);
void made_up_state_free(made_up_state *state);

#endif
