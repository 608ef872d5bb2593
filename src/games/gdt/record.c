#include "games/gdt/record.h"

/* A record's lead is at least this much of the target it met, and outside the garage at most this
 * much of the record it beat. */
static const double least_lead = 0.1;
static const double most_lead = 0.2;

double gdt_year_factor(double week)
{
    int64_t year = gdt_year(week);
    return year <= 6 ? 1.15 : year <= 23 ? 1.2 : 1.1;
}

double gdt_ramp_weeks(const gdt_rules *rules, int size)
{
    return 6 + 9 * rules->sizes[size].duration_factor;
}

bool gdt_is_ramping(const gdt_rules *rules, const gdt_record *record, double week)
{
    return !rules->article && gdt_has_record(record) && hs_is_set(record->week) &&
           week < record->week + gdt_ramp_weeks(rules, record->size);
}

double gdt_full_target(const gdt_rules *rules, const gdt_record *record, double week)
{
    if (!gdt_has_record(record)) {
        return GDT_FIRST_TARGET;
    }
    double target = record->top + record->delta * gdt_year_factor(week);
    return rules->article ? target : floor(target);
}

double gdt_target(const gdt_rules *rules, const gdt_record *record, double week)
{
    double full = gdt_full_target(rules, record, week);
    if (!gdt_is_ramping(rules, record, week)) {
        return full;
    }
    return floor(record->from + (full - record->from) * (week - record->week) /
                                    gdt_ramp_weeks(rules, record->size));
}

void gdt_set_record(const gdt_rules *rules, gdt_record *record, double game_score, double week,
                    int size, bool garage)
{
    bool first = !gdt_has_record(record);
    if (!first && game_score <= record->top) {
        return;
    }
    double target = gdt_target(rules, record, week);
    double delta = fmax(game_score - (first ? target : record->top), least_lead * target);
    if (!first && !garage) {
        delta = fmin(delta, most_lead * record->top);
    }
    double base = fmin(fmax(record->top, GDT_FIRST_TARGET), target);
    *record = (gdt_record){.top = game_score,
                           .delta = delta,
                           .from = fmin(base + fabs((game_score - base) / 3), game_score),
                           .week = week,
                           .size = size};
}

/* The estimate is the article's. It takes the target that the latest game met at the most it can
 * have been, so it errs on the hard side. */
gdt_bounds gdt_bound_target(double earlier, double latest, double week)
{
    double year = gdt_year_factor(week);
    double high = latest * (1 + most_lead * year);
    if (!hs_is_set(earlier)) {
        return (gdt_bounds){.low = latest, .estimate = high, .high = high};
    }
    double lead = latest - earlier;
    double least = fmin(fmax(lead, least_lead * earlier), most_lead * earlier);
    return (gdt_bounds){.low = latest + least * year,
                        .estimate =
                            fmin(fmax(latest + least_lead * high, latest + lead * year), high),
                        .high = high};
}
