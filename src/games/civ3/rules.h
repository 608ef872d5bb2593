/* The game's formulas. */
#ifndef CIV3_RULES_H
#define CIV3_RULES_H

#include "games/civ3/settings.h"

typedef struct civ3_part {
    const char *id, *name;
    double points; /* for each one held, each turn */
} civ3_part;

extern const civ3_part civ3_parts[CIV3_PARTS];

/* Tiles, citizens and techs. A forecast has fractions of them. */
typedef struct civ3_counts {
    double of[CIV3_PARTS];
} civ3_counts;

/* The standard score after some turn, and the sums that explain it. */
typedef struct civ3_totals {
    int64_t turn;
    double score;
    civ3_counts counts;        /* those scored on that turn */
    double points[CIV3_PARTS]; /* over all the turns that are known by part */
    double carried;            /* score x turns, for those known only as a score */
    double bonus;              /* won already, on `bonus_turn` */
    int64_t bonus_turn;
} civ3_totals;

/* civ3.1: what one part earns on a turn, and what all do, before the multiplier. */
double civ3_part_points(const civ3_settings *settings, int part, double count, double turn_before);
double civ3_turn_points(const civ3_settings *settings, const civ3_counts *counts,
                        const civ3_counts *turn_before);

/* civ3.3 */
double civ3_as_kept(const civ3_settings *settings, double score);
void civ3_play_turn(const civ3_settings *settings, civ3_totals *totals, const civ3_counts *counts);

/* civ3.4 */
enum { CIV3_BONUS_YEAR = 2050 };
double civ3_win_bonus(const civ3_settings *settings, int64_t turn);
hs_confidence civ3_bonus_confidence(const civ3_settings *settings, int64_t turn);
void civ3_win(const civ3_settings *settings, civ3_totals *totals);

/* civ3.6: the share of the score that one part brings, the share of the bonus, and their sum. */
double civ3_part_share(const civ3_settings *settings, const civ3_totals *totals, int part);
double civ3_bonus_share(const civ3_totals *totals);
double civ3_score_of_sums(const civ3_settings *settings, const civ3_totals *totals);

/* civ3.7: the most that can be held of a world's total without dominating it. */
int64_t civ3_domination_limit(const civ3_settings *settings, civ3_setting percent, int64_t total);

hs_confidence civ3_domination_confidence(const civ3_settings *settings);

/* The most citizens that growth can bring without passing that share, since it raises the world's
 * total too. Unset if no number passes it. */
int64_t civ3_most_citizens_by_growth(const civ3_settings *settings, int64_t rival_citizens);

/* civ3.8: how many awards each source has earned by the end of `turns_on` more turns. */
int64_t civ3_awards(const civ3_scenario *scenario, int source, int64_t turns_on);
double civ3_victory_points(const civ3_scenario *scenario, const civ3_settings *settings,
                           int64_t turns_on);

#endif
