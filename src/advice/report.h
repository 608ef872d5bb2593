/* What a forecast and a plan both say of a future. */
#ifndef HS_ADVICE_REPORT_H
#define HS_ADVICE_REPORT_H

#include "advice/future.h"

typedef struct hs_report {
    hs_job *job;
    hs_section *entry;
    const void *scenario;
    const hs_future *future;
    double goal; /* may be unset */
} hs_report;

static inline hs_style hs_score_style(const hs_future *future)
{
    return (hs_style){.decimals = future->decimals, .cut = future->cut};
}

/* "1500 AD", or NULL if the turn is unset or has no date. */
const char *hs_report_date(const hs_report *report, int64_t turn);

/* "turn 210 (1500 AD)" */
const char *hs_report_turn(const hs_report *report, int64_t turn);

/* A score or a difference of scores, with the game's decimals. */
const char *hs_report_points(const hs_report *report, double points);

/* The same, rounded for a sentence. */
const char *hs_report_about(const hs_report *report, double points);

/* "You won by culture on turn 331 (1901 AD), with a final score of 25,417" */
const char *hs_report_decision(const hs_report *report);

/* A value that is a turn, with its date. It is null if the turn is unset. */
void hs_report_turn_value(const hs_report *report, int64_t turn, hs_value value);

/* The values and notes that say whether the game is decided, and which turn is best. */
void hs_report_best_turn(const hs_report *report, const char *turn_label, const char *score_label);

#endif
