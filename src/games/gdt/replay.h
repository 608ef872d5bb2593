/* gdt.12: how well the rules account for what a save has stored. */
#ifndef GDT_REPLAY_H
#define GDT_REPLAY_H

#include "core/game.h"
#include "games/gdt/career.h"

typedef struct gdt_replay {
    size_t stored, matched, unknown; /* counts of reviews */
    gdt_state state;                 /* at the end of the log */
    bool repaired;                   /* a record was worked out from the reviews after it */
    bool uncertain_hit;
} gdt_replay;

void gdt_count_replay(gdt_replay *replay, const gdt_scenario *scenario, const gdt_review *review);

/* The values `reviews_matched` and `record_matches`, and notes on what had to be assumed. */
void gdt_report_replay(hs_job *job, const gdt_scenario *scenario, const gdt_replay *replay);

#endif
