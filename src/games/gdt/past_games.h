/* gdt.11: the hidden target of a company without a save, from its last games' points and marks. */
#ifndef GDT_PAST_GAMES_H
#define GDT_PAST_GAMES_H

#include "games/gdt/resolve.h"

enum { GDT_PAST_GAMES_READ = 5 };

typedef enum gdt_evidence {
    GDT_NO_EVIDENCE,  /* a flop may have been lifted */
    GDT_SHOWS_TARGET, /* its marks tell what it was measured against */
    GDT_MEETS_TARGET, /* too near the top of the scale to tell, and no record */
    GDT_LIKELY_RECORD
} gdt_evidence;

typedef struct gdt_past_game {
    const gdt_release *release;
    gdt_design design;
    double game_score, mean_mark;
    gdt_evidence evidence;
    double target; /* the estimate after this game; unset if there is none yet */
} gdt_past_game;

typedef struct gdt_inference {
    gdt_past_game games[GDT_PAST_GAMES_READ]; /* the last of those given */
    size_t count;
    gdt_bounds target; /* nine real targets in ten were within these bounds */
    gdt_record record; /* one that gives the estimate */
} gdt_inference;

/* For a scenario that has past games. Fails if their marks say nothing of the target. */
bool gdt_infer_target(const gdt_scenario *scenario, gdt_inference *inference, hiscore_error *error);

#endif
