/* From a game's factors and the company's past to one review: rules gdt.6 to gdt.9.
 *
 * A rating is all that is settled before the game draws a random number. gdt_play finishes it with
 * given draws, and odds.h with all of them. */
#ifndef GDT_REVIEW_H
#define GDT_REVIEW_H

#include "games/gdt/factors.h"
#include "games/gdt/record.h"

/* What one review hands on to the next. */
typedef struct gdt_state {
    gdt_record record;
    int64_t hits;
    int64_t released;
    int64_t weak_run; /* how many of the latest releases, in a row, were flops */
} gdt_state;

#define GDT_NEW_COMPANY ((gdt_state){.record = GDT_NO_RECORD})

/* A random step: base + span * U. */
typedef struct gdt_spread {
    double base, span;
} gdt_spread;

typedef struct gdt_demotion {
    double chance; /* given that no earlier demotion applied */
    gdt_spread score;
} gdt_demotion;

typedef struct gdt_rating {
    double target;
    double game_score; /* after any cut: what a record would keep */
    bool halved, cut;
    double ratio_score; /* S of gdt.6 */
    bool floored;       /* a careful flop: S is at least min(floor - U, GDT_HIGHEST_FLOOR) */
    double floor;
    double expertise_factor;                 /* X / 10 */
    gdt_demotion for_quality, for_new_staff; /* what may befall a 9 or more */
    gdt_demotion reprieve;                   /* and then a game so demoted */
    bool early;                              /* the first years' rule applies */
    bool third_hit;                          /* a hit now would be the third */
} gdt_rating;

#define GDT_CUT_RATIO 0.7
#define GDT_SOUND_QUALITY 0.1 /* the least that keeps a 9 */
#define GDT_HIGHEST_FLOOR 7.7
#define GDT_HIT_SCORE 9.0
#define GDT_EARLY_LIMIT 8.5

/* The only step of a rating that reads the points. */
typedef struct gdt_ratio {
    double game_score, score;
    bool halved, cut;
} gdt_ratio;

gdt_ratio gdt_ratio_of(const gdt_rules *rules, const gdt_factors *factors, double target);

gdt_rating gdt_rate(const gdt_rules *rules, const gdt_design *design, const gdt_factors *factors,
                    const gdt_state *state);

/* The same, against a target that is given. */
gdt_rating gdt_rate_against(const gdt_rules *rules, const gdt_design *design,
                            const gdt_factors *factors, const gdt_state *state, double target);

/* gdt.7: the highest score that is a flop. */
double gdt_flop_limit(int platform_count);

/* What the first years take off a score; a span of 0 if nothing. */
gdt_spread gdt_early_loss(double score);

/* Which of the random steps changed a review. */
typedef struct gdt_path {
    bool lifted, demoted, held_back, hit;
} gdt_path;

typedef struct gdt_outcome {
    double score;
    gdt_path path;
} gdt_outcome;

/* Draws in [0, 1): those listed, then ones that follow from `seed`. */
typedef struct gdt_dice {
    hs_reals listed;
    uint64_t seed;
    size_t used;
} gdt_dice;

double gdt_draw(gdt_dice *dice);

gdt_outcome gdt_play(const gdt_rating *rating, gdt_dice *dice);

gdt_state gdt_state_after(const gdt_rules *rules, const gdt_design *design, const gdt_state *state,
                          const gdt_rating *rating, const gdt_outcome *outcome);

#endif
