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

/* Follows a score in a sentence. */
const char *galciv2_unit(const galciv2_curve *curve);

/* As "a, b and c", where `last_word` is "and". */
const char *galciv2_listed(hs_arena *arena, const char *const *items, size_t count,
                           const char *last_word);

/* Notes how typed scores were read, if they are too small to be a game's. */
void galciv2_note_small_scores(hs_job *job, const char *field, hs_reals scores);

/* The context line, the values `relative`, `exponent` and `guessed_share`, and a note for each
 * assumption made on the way to `last_turn`. */
void galciv2_report_assumptions(hs_job *job, hs_section *entry, const galciv2_scenario *scenario,
                                const galciv2_curve *curve, int64_t last_turn);

/* Each ending beside its fitted score. */
void galciv2_report_residuals(hs_section *entry, const galciv2_endings *endings,
                              const double *fitted, bool detail);

#endif
