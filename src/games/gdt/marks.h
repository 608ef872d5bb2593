/* gdt.10: the four marks on the review screen. */
#ifndef GDT_MARKS_H
#define GDT_MARKS_H

#include "games/gdt/odds.h"

enum {
    GDT_REVIEWERS = 4,
    GDT_TOP_MARK = 11,
    GDT_FOUR_TENS = 40,
    GDT_TOP_TOTAL = 41,
    GDT_EXACT_TEN = 11 /* as a base mark: 10, from a score of exactly 10 */
};

/* All that the reviewers know of a score, as chances. */
typedef struct gdt_reviewers {
    const gdt_rules *rules;
    bool perfect_enabled;
    double base[GDT_EXACT_TEN + 1];
} gdt_reviewers;

gdt_reviewers gdt_reviewers_of(const gdt_rules *rules, const gdt_odds *odds, int experts);
gdt_reviewers gdt_reviewers_at(const gdt_rules *rules, double score, int experts);

/* The expected mean of the four marks. Cheap enough for a search. */
double gdt_mean_mark(const gdt_reviewers *reviewers);

/* The chance of exactly these marks, in this order. */
double gdt_screen_chance(const gdt_reviewers *reviewers, const int marks[GDT_REVIEWERS]);

typedef struct gdt_mark_odds {
    double total[GDT_TOP_TOTAL + 1];              /* by the sum of the four */
    double mark[GDT_REVIEWERS][GDT_TOP_MARK + 1]; /* by reviewer and mark */
} gdt_mark_odds;

void gdt_mark_odds_of(const gdt_reviewers *reviewers, gdt_mark_odds *odds);

void gdt_play_marks(const gdt_rules *rules, double score, int experts, gdt_dice *dice,
                    int marks[GDT_REVIEWERS]);

#endif
