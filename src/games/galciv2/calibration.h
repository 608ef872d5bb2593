/* Fitting the model's constants to histories and their endings. */
#ifndef GALCIV2_CALIBRATION_H
#define GALCIV2_CALIBRATION_H

#include "games/galciv2/records.h"

enum { GALCIV2_ENDINGS_FOR_WEIGHTS = 5 };

/* A standard error is unset for a parameter that was not fitted. */
typedef struct galciv2_fit {
    galciv2_calibration model;
    double scale_error, exponent_error, weight_error[GALCIV2_COMPONENTS];
    double constant_error[GALCIV2_COMPONENTS], screen_exponent_error;
    int anchor; /* the component that earns most, against which the others are weighed */
    double fitted[GALCIV2_MAX_ENDINGS];
} galciv2_fit;

bool galciv2_fit_histories(const galciv2_scenario *scenario, const galciv2_endings *endings,
                           galciv2_fit *fit, hiscore_error *error);

/* Adds the constants of those components that an ending shows, and their exponent if the endings
 * decide it. */
bool galciv2_fit_screens(const galciv2_scenario *scenario, const galciv2_endings *endings,
                         galciv2_fit *fit, hiscore_error *error);

/* The empire of the game that an ending belongs to. */
bool galciv2_find_empire(const galciv2_scenario *scenario, const galciv2_ending *ending,
                         galciv2_empire *empire, hiscore_error *error);

#endif
