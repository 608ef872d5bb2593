/* The company's record and the hidden target that follows from it: rules gdt.1, gdt.5 and gdt.11.
 */
#ifndef GDT_RECORD_H
#define GDT_RECORD_H

#include "games/gdt/dates.h"
#include "games/gdt/tables.h"

enum { GDT_FIRST_TARGET = 20 };

typedef struct gdt_record {
    double top;   /* the best game score that counted; 0 for none */
    double delta; /* how far the target stands above it, before the year's factor */
    double from;  /* where the target's ramp starts */
    double week;  /* when it started; unset if it is long over */
    int size;
} gdt_record;

#define GDT_NO_RECORD ((gdt_record){.from = GDT_FIRST_TARGET, .week = HS_UNSET_REAL})

static inline bool gdt_has_record(const gdt_record *record)
{
    return record->top > 0;
}

double gdt_year_factor(double week);

/* How long the target takes to rise after a record by a game of this size. */
double gdt_ramp_weeks(const gdt_rules *rules, int size);
bool gdt_is_ramping(const gdt_rules *rules, const gdt_record *record, double week);

/* Where the ramp ends, at this week's year factor. */
double gdt_full_target(const gdt_rules *rules, const gdt_record *record, double week);
double gdt_target(const gdt_rules *rules, const gdt_record *record, double week);

/* Changes nothing unless `game_score` beats the record. */
void gdt_set_record(const gdt_rules *rules, gdt_record *record, double game_score, double week,
                    int size, bool garage);

/* gdt.11: what the last record, or the last two, say of the target outside the garage. */
typedef struct gdt_bounds {
    double low, estimate, high;
} gdt_bounds;

/* `earlier` may be unset. */
gdt_bounds gdt_bound_target(double earlier, double latest, double week);

#endif
