/* What `plan` takes besides the game in hand, and how it joins the game's tables. */
#ifndef GDT_PLAN_OPTIONS_H
#define GDT_PLAN_OPTIONS_H

#include "core/fields.h"

typedef struct gdt_plan_options {
    int64_t games;
} gdt_plan_options;

/* Rows for the end of the field table and of the action table, each followed by a comma. */
#define GDT_PLAN_FIELDS
#define GDT_PLAN_ACTIONS

#endif
