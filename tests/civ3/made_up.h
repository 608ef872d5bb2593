/* Small Conquests saves and scenario files, written from a description. */
#ifndef CIV3_MADE_UP_H
#define CIV3_MADE_UP_H

#include "base/base.h"

enum { MADE_UP_PLAYERS = 3, MADE_UP_SIDE = 20 };

/* Holds the same tiles and citizens on every turn from 1. */
typedef struct made_up_player {
    int civ;
    int land, coast, sea;
    int happy, content, unhappy, resisting, specialists, future_techs;
    int victory_points_per_turn;
    int died_turn;        /* 0 if alive */
    float average_change; /* added to the stored average of tiles */
} made_up_player;

typedef struct made_up_biq {
    const char *title;
    const char *civ_name; /* if not NULL, the file has its own rules, and this is civ 1 */
    int version;          /* 0 for Conquests' */
    uint32_t flags;       /* 0 for the default victories */
    int time_unit, start_month, start_week, start_year;
    int units_per_turn; /* 0 for the stock calendar */
    int turn_limit, vp_limit, vp_location;
} made_up_biq;

typedef struct made_up_game {
    int version;        /* 0 for 24 */
    bool players_first; /* as in version 24.8 */
    int level, turn;
    uint32_t humans;
    int winner, victory_type, won_turn, bonus; /* winner is a slot, or 0 */
    made_up_biq biq;
    made_up_player players[MADE_UP_PLAYERS]; /* slots 1 to 3 */
} made_up_game;

typedef struct made_up_file {
    hs_file file;
    size_t *numbers; /* the offset of each number that was written */
    size_t number_count;
} made_up_file;

/* Regent, turn 100. The human Rome earns 60 points a turn, Egypt 31 and Greece 12. */
made_up_game made_up_default(void);

made_up_file made_up_save(const made_up_game *game);
made_up_file made_up_scenario(const made_up_biq *biq);
made_up_file made_up_packed(hs_file plain);
/* A packed file that starts with `magic` and goes on with this many MiB of one byte. */
made_up_file made_up_bomb(const char *magic, size_t mebibytes);
void made_up_free(made_up_file made);
/* Writes it, and frees it. */
bool made_up_write(made_up_file made, const char *folder, const char *name);

#endif
