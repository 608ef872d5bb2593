/* The target that the next game faces. */
#include "games/gdt/actions.h"

#include "games/gdt/entry.h"
#include "games/gdt/explain.h"
#include "games/gdt/words.h"

enum { MOST_RAMP_ROWS = 100, YEARS_AHEAD = 30 };

static double ramp_end(const gdt_rules *rules, const gdt_record *record)
{
    return ceil(record->week + gdt_ramp_weeks(rules, record->size));
}

const char *gdt_target_text(hs_arena *arena, const gdt_rules *rules, const gdt_moment *today)
{
    const gdt_record *record = &today->state.record;
    double now = gdt_target(rules, record, today->week);
    if (!gdt_is_ramping(rules, record, today->week)) {
        return hs_sprintf(arena, "%s", HS_WHOLE(now));
    }
    double end = ramp_end(rules, record);
    double full = gdt_target(rules, record, end);
    return hs_sprintf(arena, "%s and %s to %s by %s", HS_WHOLE(now), full < now ? "falls" : "rises",
                      HS_WHOLE(full), gdt_date(arena, end));
}

static void add_ramp_row(hs_table *table, const gdt_rules *rules, const gdt_record *record,
                         double week, const char *why)
{
    if (table) {
        hs_add_row(table, HS_NUMBER(week), HS_STRING(gdt_date(table->arena, week)),
                   HS_NUMBER(gdt_target(rules, record, week)), HS_STRING(why));
    }
}

/* The first week after `week` in which the year's factor changes; unset if it never does. */
static double next_factor_change(double week)
{
    for (int64_t year = gdt_year(week); year < YEARS_AHEAD; year++) {
        double start = (double)year * GDT_WEEKS_A_YEAR;
        if (gdt_year_factor(start) != gdt_year_factor(week)) {
            return start;
        }
    }
    return HS_UNSET_REAL;
}

static void add_ramp(hs_section *summary, const gdt_scenario *scenario, const gdt_moment *today)
{
    const gdt_rules *rules = gdt_rules_of(scenario);
    const gdt_record *record = &today->state.record;
    bool ramping = gdt_is_ramping(rules, record, today->week);
    double end = ramping ? ramp_end(rules, record) : today->week;
    double change = next_factor_change(end);
    bool changes =
        hs_is_set(change) && gdt_target(rules, record, change) != gdt_target(rules, record, end);
    if (!ramping && !changes) {
        return;
    }
    const hs_column columns[] = {
        {.key = "week"},
        {.key = "date", .label = "Date"},
        {.key = "target", .label = "Target", .confidence = gdt_target_confidence(scenario, today)},
        {.key = "event", .label = "Why"}};
    hs_table *table = hs_add_table(summary, "ramp", columns, .text_rows = 8,
                                   .title = "The target from today, until you set another record");
    add_ramp_row(table, rules, record, today->week, "today");
    for (int i = 1; ramping && i < MOST_RAMP_ROWS && floor(today->week) + i < end; i++) {
        add_ramp_row(table, rules, record, floor(today->week) + i, NULL);
    }
    if (ramping) {
        add_ramp_row(table, rules, record, end, "the rise is over");
        hs_mark_last_row(table, "full target");
    }
    if (changes) {
        add_ramp_row(table, rules, record, change, "the year's factor changes");
    }
}

void gdt_set_company_context(hs_section *summary, const gdt_scenario *scenario, double week)
{
    int trend = hs_or(scenario->game.trend, GDT_NO_TREND);
    hs_set_context(summary, "%s%s%s%s%s", scenario->company ? scenario->company : "",
                   scenario->company ? ", " : "", gdt_date(&summary->result->arena, week),
                   trend ? ", trend: " : "",
                   trend ? hs_choice_name(&gdt_trend_choices, trend) : "");
}

void gdt_report_today(hs_job *job, const gdt_scenario *scenario, const gdt_moment *today)
{
    hs_section *summary = &job->result->summary;
    const gdt_rules *rules = gdt_rules_of(scenario);
    const gdt_record *record = &today->state.record;
    hs_confidence sure = gdt_target_confidence(scenario, today);
    bool ramping = gdt_is_ramping(rules, record, today->week);
    double settled = gdt_target(rules, record, ramping ? ramp_end(rules, record) : today->week);
    gdt_add_target_values(summary, scenario, today, today->week);
    hs_add_value(summary, "full_target", HS_NUMBER(settled), .confidence = sure,
                 .label = ramping ? "Once it has risen" : NULL);
    hs_add_value(summary, "top_score", gdt_has_record(record) ? HS_NUMBER(record->top) : HS_NULL,
                 .confidence = gdt_rules_confidence(rules));
    hs_add_value(summary, "hits", HS_NUMBER(today->state.hits),
                 .label = today->next > 0 ? "Hits" : NULL,
                 .remark = today->state.hits == 2 ? "the third will be scored 10" : NULL);
    hs_add_value(summary, "week", HS_NUMBER(today->week));
    if (!hs_wants_explanation(summary)) {
        return;
    }
    hs_set_headline(summary, sure, "The hidden target for the next game is %s%s%s.",
                    sure == HS_MODEL ? "about " : "", gdt_target_text(job->arena, rules, today),
                    ramping                  ? ""
                    : gdt_has_record(record) ? ", and is not rising"
                                             : ", until a hit");
    gdt_set_company_context(summary, scenario, today->week);
    gdt_explain_target(hs_explain(summary, "Target", gdt_target(rules, record, today->week),
                                  .rule = "gdt.5", .style.decimals = HS_TRIM, .confidence = sure),
                       scenario, today, today->week);
    add_ramp(summary, scenario, today);
}
