/* Reading a Beyond the Sword save. wrapper.c opens the file and unpacks its body; walk.c or, for
 * some mods, search.c finds the records in the body; save.c turns them into scenarios. */
#ifndef CIV4_SAVE_H
#define CIV4_SAVE_H

#include "formats/cursor.h"
#include "games/civ4/scenario.h"

/* Offsets of what is read from the game's record, which starts the body. The two lists of four are
 * in the order of the parts. */
enum {
    CIV4_GAME_START_YEAR = 12,
    CIV4_GAME_LAST_TURN = 16,
    CIV4_GAME_MAXIMA = 56,
    CIV4_GAME_INITIALS = 72,
    CIV4_GAME_SCORES_STALE = 92,
    CIV4_GAME_DIFFICULTY = 97,
    CIV4_GAME_WINNER = 109,
    CIV4_GAME_VICTORY = 113,
    CIV4_GAME_STATE = 117,
    CIV4_GAME_HEAD = 121
};

/* A team's record. After its head come six numbers a slot, then seven flags a slot. */
enum {
    CIV4_TEAM_MEMBERS = 4,
    CIV4_TEAM_LIVING = 8,
    CIV4_TEAM_EVER_ALIVE = 12,
    CIV4_TEAM_POPULATION = 20,
    CIV4_TEAM_OWNED_LAND = 24,
    CIV4_TEAM_FLAGS = 100,
    CIV4_TEAM_NUMBER = 102,
    CIV4_TEAM_HEAD = 146,
    CIV4_TEAM_MET_PER_SLOT = 24,
    CIV4_TEAM_VASSAL_PER_SLOT = 30
};

/* A player's record. Here wonders come before tech. */
enum {
    CIV4_PLAYER_CITIZENS = 12,
    CIV4_PLAYER_OWNED_LAND = 16,
    CIV4_PLAYER_HELD_LAND = 20,
    CIV4_PLAYER_POPULATION = 352,
    CIV4_PLAYER_LAND = 356,
    CIV4_PLAYER_WONDERS = 360,
    CIV4_PLAYER_TECH = 364,
    CIV4_PLAYER_ALIVE = 372,
    CIV4_PLAYER_EVER_ALIVE = 373,
    CIV4_PLAYER_SLOT = 381,
    CIV4_PLAYER_SLIDERS = 477,
    CIV4_PLAYER_HEAD = 493
};

enum { CIV4_STOCK_LAND_WAIT = 20 };

typedef struct civ4_span {
    const uint8_t *bytes;
    size_t count;
} civ4_span;

typedef struct civ4_slot {
    civ4_span name; /* UTF-16 units */
    int32_t leader;
    size_t team;
    bool human;
    const uint8_t *player;      /* NULL unless it was ever alive */
    const uint8_t *team_record; /* of the team with this number, if found */
    civ4_span history;          /* pairs of turn and score */
    int32_t maturing[CIV4_STOCK_LAND_WAIT];
} civ4_slot;

/* The pointers lead into the file or the body. */
typedef struct civ4_save {
    int32_t version;
    civ4_span mod;
    int32_t map_size, start_era, speed, calendar, turn;
    civ4_span victories_allowed;
    size_t slot_count; /* the last is the barbarians' */
    civ4_slot slots[CIV4_MAX_SLOTS];
    uint8_t *body; /* for free() */
    size_t body_size;
    const uint8_t *scores;
    bool walked; /* so the history and the maturing land are known */
} civ4_save;

bool civ4_unwrap(const hs_file *file, civ4_save *save, hiscore_error *error);

/* `body` stands just after the game's rankings. False if the layout is not the stock one. */
bool civ4_walk(hs_cursor body, civ4_save *save);
bool civ4_search(hs_cursor body, civ4_save *save, hiscore_error *error);

/* A count, then that many items. */
static inline civ4_span civ4_read_span(hs_cursor *cursor, size_t item_size)
{
    size_t count = hs_read_count(cursor, item_size);
    return (civ4_span){hs_take_items(cursor, count, item_size), count};
}

static inline void civ4_skip_items(hs_cursor *cursor, size_t item_size)
{
    (void)civ4_read_span(cursor, item_size);
}

static inline void civ4_skip_text(hs_cursor *cursor)
{
    civ4_skip_items(cursor, 1);
}

static inline void civ4_skip_wide_text(hs_cursor *cursor)
{
    civ4_skip_items(cursor, 2);
}

bool civ4_is_save(const hs_file *file);
bool civ4_read_save(hs_job *job, const hs_file *file);
bool civ4_is_unsupported(const hs_file *file);
bool civ4_refuse(hs_job *job, const hs_file *file);

#endif
