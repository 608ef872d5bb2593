/* What `plan` takes besides the game in hand. Each may be unset. */
#ifndef GDT_PLAN_OPTIONS_H
#define GDT_PLAN_OPTIONS_H

#include "core/fields.h"

enum { GDT_LONGEST_RUN = 20 };
enum { GDT_AIM_MARKS, GDT_AIM_PROFIT, GDT_AIM_FANS, GDT_AIMS };

typedef struct gdt_plan_options {
    int aim;
    int64_t games;
    double goal;
    hs_picks held_sliders;
    double points, tech_share, points_error, growth; /* in place of the estimate's own */
} gdt_plan_options;

extern const hs_choices gdt_aim_choices;

#endif
