/* Builds small Beyond the Sword saves, with every kind of record that the reader steps over. */
#ifndef TEST_CIV4_SAVES_H
#define TEST_CIV4_SAVES_H

#include "base/base.h"

enum { MADE_PLAYERS = 4 };

typedef struct made_player {
    const char *name; /* NULL if the slot was never used */
    int leader, team;
    bool human, dead;
    int master; /* the team it is a vassal of, plus one */
    int population, land, tech, wonders;
    int new_tiles, new_tiles_held; /* owned, but for too few turns */
    int score;                     /* as stored */
    int pace;                      /* points a turn in its history */
} made_player;

typedef struct made_save {
    int version, slots, options, buildings;
    const char *mod;
    int mod_bytes; /* added to each player's record, which spoils the walk */
    int turn, last_turn, speed, difficulty;
    int state, winner, victory;
    bool stale;
    int max_population, max_land;
    made_player players[MADE_PLAYERS];
} made_save;

/* Turn 200 of 500 on Monarch. Ada, the human, has 1,815 points; Bede is her vassal. */
made_save usual_save(void);

/* The same cut down to Ada, Bede and the barbarians, for fuzzers. */
made_save small_save(void);

/* Each is for discard_file. A save is its head and its packed body. */
hs_file make_save(const made_save *save);
hs_file make_head(const made_save *save);
hs_file make_body(const made_save *save);
hs_file pack_save(hs_file head, hs_file body);

/* Slower than pack_save, but really smaller. */
hs_file compress_save(hs_file head, hs_file body);

/* A small file whose body unpacks to this many zeros. */
hs_file save_of_zeros(size_t size);

/* Writes a fuzzer's seeds: what `make` gives for a stock save and for a modded one. */
bool write_seeds(const char *folder, hs_file (*make)(const made_save *save));

void discard_file(hs_file file);

#endif
