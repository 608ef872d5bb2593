/* What each game allows, worked out from an exported scenario and not by the library. */
#ifndef TEST_LIMITS_H
#define TEST_LIMITS_H

#include "hiscore.h"

#include <jansson.h>

/* What is impossible about a row of a forecast's curve; NULL if nothing is. */
const char *limit_passed(json_t *scenario, const hiscore_entry *forecast, size_t row);

#endif
