/* Holds a scenario to its field table, whether it was typed or read from a save. */
#ifndef HS_CHECK_H
#define HS_CHECK_H

#include "core/fields.h"

/* Ranges, choices and lengths, through every list and row. */
bool hs_check_ranges(const hs_fields *fields, const void *record, hiscore_error *error);

/* Fails with a list of every required field that the action (any, if NULL) uses and the scenario
 * lacks. */
bool hs_check_required(const hs_fields *fields, const void *record, const char *action,
                       hiscore_error *error);

/* One number against its field's range, and for a whole field that it is whole. */
bool hs_check_number(const hs_field *field, double value, hiscore_error *error);

/* The length of a list, before memory is found for it. */
bool hs_check_count(const hs_field *field, size_t count, hiscore_error *error);

#endif
