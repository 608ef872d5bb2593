/* What `plan` takes besides the game in hand. Each may be unset. */
#ifndef GDT_PLAN_OPTIONS_H
#define GDT_PLAN_OPTIONS_H

#include "core/fields.h"

enum { GDT_LONGEST_RUN = 20 };

typedef struct gdt_plan_options {
    int64_t games;
    double goal;
    double points, tech_share, points_error, growth; /* in place of the estimate's own */
} gdt_plan_options;

#endif
