/* The readings of a log that are still in the running, while it is fitted game by game. */
#ifndef GDT_BEAM_H
#define GDT_BEAM_H

#include "games/gdt/review.h"

enum { GDT_BEAM_WIDTH = 200 };

/* What is supposed of one game. */
typedef struct gdt_guess {
    double recorded_score; /* 0 unless the record that it set is in doubt */
    float day;             /* the fraction of the week */
    uint8_t from;          /* the history that it extends */
    uint8_t variant;
    bool garage, plain_weights;
} gdt_guess;

/* Where a guess at each game so far has led. */
typedef struct gdt_history {
    gdt_state state;
    gdt_guess last;
    int misses;    /* stored scores that it does not give */
    double oddity; /* how far its guesses are from the plainest ones */
} gdt_history;

/* All of its histories have the same number of misses. */
typedef struct gdt_beam {
    gdt_history histories[GDT_BEAM_WIDTH];
    size_t count;
} gdt_beam;

bool gdt_is_better_history(const gdt_history *a, const gdt_history *b);

/* Keeps a history if it is among the best `width`. Of two that are alike from `next_week` on, only
 * the better is kept. */
void gdt_offer_history(gdt_beam *beam, const gdt_history *offered, size_t width,
                       const gdt_rules *rules, double next_week);

#endif
