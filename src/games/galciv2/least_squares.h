/* Fitting a few coefficients and an exponent to a few endings. */
#ifndef GALCIV2_LEAST_SQUARES_H
#define GALCIV2_LEAST_SQUARES_H

#include "games/galciv2/scenario.h"

enum { GALCIV2_EXPONENT_TERM = GALCIV2_COMPONENTS, GALCIV2_TERMS };

/* A fitted exponent whose standard error is larger is not believed. */
#define GALCIV2_EXPONENT_TOLERANCE 0.5
#define GALCIV2_EXPONENT_NUDGE 1e-5

/* Each row is an ending's terms over its score, so a perfect fit makes every row add up to 1, and
 * errors are relative. */
typedef struct galciv2_system {
    double row[GALCIV2_MAX_ENDINGS][GALCIV2_TERMS];
    size_t count;
} galciv2_system;

typedef struct galciv2_solution {
    double coefficient[GALCIV2_TERMS];
    double covariance[GALCIV2_TERMS][GALCIV2_TERMS]; /* vast where the rows cannot decide */
    double misfit;                                   /* the sum of the squared errors */
} galciv2_solution;

/* `terms` has a bit for each term to use; the others get 0. */
galciv2_solution galciv2_solve(const galciv2_system *system, unsigned terms);
galciv2_solution galciv2_solve_non_negative(const galciv2_system *system, unsigned terms);

/* The variance of one relative error, from their squares and the rows that no parameter used up. */
double galciv2_noise(double misfit, double spare_rows);

double galciv2_fitted_row(const galciv2_system *system, size_t row,
                          const galciv2_solution *solution);

/* Fills the exponent's term with the fit's slope against it, from the same system at an exponent
 * greater by the nudge. Solving with that term gives the exponent's variance. */
void galciv2_add_exponent_term(galciv2_system *system, const galciv2_system *nudged,
                               const galciv2_solution *solution);

/* The exponent, within its field's range, with the least misfit. */
double galciv2_search_exponent(double (*misfit)(void *context, double exponent), void *context);

/* Whether a search ended against the edge of that range, and so found no minimum. */
bool galciv2_exponent_at_edge(double exponent);

#endif
