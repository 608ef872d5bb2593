/* Fields from text, as typed in an argument or a CSV cell. */
#ifndef HS_TYPED_H
#define HS_TYPED_H

#include "base/number.h"
#include "core/fields.h"

/* A list is separated by commas, or by semicolons if it has any. Rows are JSON, or phrases
 * separated by semicolons in which each value stands beside its column's name: "turn 210: +60
 * population, +90 land; turn 230: +5 tech". Empty text gives the field the value it has when left
 * out. */
bool hs_set_typed(const hs_field *field, void *record, const char *text, hs_decimal_mark mark,
                  hs_arena *arena, hiscore_error *error);

/* One value, into a scalar member or an item of a list. */
bool hs_parse_item(const hs_field *field, void *item, const char *text, hs_decimal_mark mark,
                   hs_arena *arena, hiscore_error *error);

bool hs_parse_bool(const char *text, bool *value);

#endif
