/* What the results of several actions say alike. */
#ifndef GALCIV2_REPORT_H
#define GALCIV2_REPORT_H

#include "core/game.h"
#include "games/galciv2/curve.h"

/* Nothing about this game is verified, so every value and node goes through these. */
#define galciv2_value(section, key, ...) \
    hs_add_value(section, key, __VA_ARGS__, .confidence = HS_MODEL)
#define galciv2_node(parent, label, ...) \
    hs_add_node(parent, label, __VA_ARGS__, .confidence = HS_MODEL)

/* Enough decimals to show three digits of a small number, such as a relative score. */
int galciv2_decimals(double value);
#define GALCIV2_NUM(value) HS_NUM(value, galciv2_decimals(value))

/* For a sentence: no more than three digits of a model's number are worth reading. */
double galciv2_rounded(double value);
#define GALCIV2_ABOUT(value) GALCIV2_NUM(galciv2_rounded(value))

/* As "turn 192 (22 Dec, year 3)". */
const char *galciv2_when(hs_job *job, const galciv2_curve *curve, int64_t turn);

/* The context line, the values `relative` and `exponent`, and a note for each assumption made on
 * the way to `last_turn`. */
void galciv2_report_assumptions(hs_job *job, hs_section *entry, const galciv2_scenario *scenario,
                                const galciv2_curve *curve, int64_t last_turn);

/* Each ending beside its fitted score. */
void galciv2_report_residuals(hs_section *entry, const galciv2_endings *endings,
                              const double *fitted);

#endif
