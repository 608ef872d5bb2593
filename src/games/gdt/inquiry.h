/* Each suspected cause gets a remedy, and the game is reviewed again with that one change, just as
 * if the player had typed it. Only a remedy that raises the score is listed. So a flop that the
 * game lifted is not charged for a fault without which it would have lost the lift. Causes
 * multiply, so their costs need not add up to the distance from 10. */
#ifndef GDT_INQUIRY_H
#define GDT_INQUIRY_H

#include "games/gdt/causes.h"

typedef struct gdt_inquiry {
    hs_arena *arena;
    const gdt_scenario *scenario;
    const gdt_rules *rules;
    const gdt_review *review;
    const gdt_design *design;
    gdt_causes *causes;
    gdt_release real; /* without its stored outcome */
} gdt_inquiry;

/* 0 unless it is worth listing. A change must better the odds, and not only replace bad luck. */
double gdt_gain_at(const gdt_inquiry *game, const gdt_release *fixed, const gdt_moment *moment);
double gdt_gain_with(const gdt_inquiry *game, const gdt_release *fixed);

/* `typed` is "key=value", or several with "|" between them, or NULL. */
void gdt_add_cause(const gdt_inquiry *game, gdt_cause cause, const char *typed);

/* The words are made only for a cause that costs something. */
#define GDT_BLAME(game, gain, rule, words, remedy, typed)                              \
    do {                                                                               \
        double gained = (gain);                                                        \
        if (gained > 0) {                                                              \
            gdt_add_cause(game, (gdt_cause){words, remedy, gained, {0}, rule}, typed); \
        }                                                                              \
    } while (0)

#endif
