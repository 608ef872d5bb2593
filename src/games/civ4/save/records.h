/* An opened save, and the plain facts that its records state. wrapper.c unpacks the file, and then
 * walk.c or search.c finds the records. */
#ifndef CIV4_RECORDS_H
#define CIV4_RECORDS_H

#include "games/civ4/save/layout.h"
#include "games/civ4/scenario.h"

/* The hundreds of a save's version. */
typedef enum civ4_edition { CIV4_VANILLA = 1, CIV4_WARLORDS, CIV4_BTS } civ4_edition;

enum { CIV4_STOCK_LAND_WAIT = 20 };
enum { CIV4_PEAK, CIV4_HILL, CIV4_FLAT, CIV4_WATER }; /* PLOT_KIND */
enum { CIV4_SEAT_OPEN = 0, CIV4_SEAT_HUMAN = 3 };

typedef struct civ4_slot {
    civ4_span name_units;
    const char *name; /* set once the player is found */
    int32_t leader, difficulty, seat;
    size_t team;
    bool used; /* it was ever alive, and `player` was found */
    civ4_record player;
    int32_t maturing[CIV4_STOCK_LAND_WAIT]; /* tiles that count in 1, 2, 3... turns */
} civ4_slot;

/* `mod`, `victories_allowed` and `name_units` lead into the file, so only `read` may use them. */
typedef struct civ4_save {
    int32_t version;
    civ4_edition edition;
    civ4_span mod;
    int32_t map_size, start_era, speed, calendar, turn, turn_limit, target_score;
    bool no_espionage;
    civ4_span victories_allowed;
    size_t slot_count; /* the last is the barbarians' */
    civ4_slot slots[CIV4_MAX_SLOTS];

    uint8_t *body; /* from malloc */
    size_t body_size;
    civ4_layout layout;
    civ4_record game;
    civ4_record teams[CIV4_MAX_SLOTS]; /* one that was not found has no layout */

    /* After a search, only the heads of the game, the teams and the players may be read. */
    bool walked;
    civ4_record map, areas;
    civ4_list plots; /* row by row, from the south-west */
} civ4_save;

/* It was ever alive, and is not the barbarians. */
bool civ4_is_player(const civ4_save *save, size_t slot);
bool civ4_is_alive(const civ4_save *save, size_t slot);
bool civ4_is_colony(const civ4_save *save, size_t slot);
bool civ4_is_human(const civ4_save *save, size_t slot);

/* These take teams. Only a living team can be a master. */
bool civ4_is_living_team(const civ4_save *save, size_t team);
bool civ4_is_vassal_of(const civ4_save *save, size_t team, size_t master);
bool civ4_is_vassal(const civ4_save *save, size_t team);

/* The first of a team's players, by whose name the team goes; -1 if it has none. */
int civ4_first_member(const civ4_save *save, int64_t team);

/* NULL if the units are too many, or are not text. That is no reason to refuse a save. */
const char *civ4_decode(hs_arena *arena, civ4_span units);

const char *civ4_player_name(hs_arena *arena, const civ4_save *save, size_t slot);
const char *civ4_city_name(hs_arena *arena, const civ4_record *city);

#endif
