/* What differs between two scenarios, in words. */
#ifndef HS_CHANGES_H
#define HS_CHANGES_H

#include "core/fields.h"

/* "population 120 → 134". A list is too long to quote: "history (200 → 210 items)". */
const char *hs_describe_change(hs_arena *arena, const hs_field *field, const void *before,
                               const void *after);

/* A path without its folders. */
const char *hs_base_name(const char *path);

#endif
