/* `forecast`: the score by finishing turn, and when a further year stops being worth playing. */
#include "games/galciv2/actions.h"
#include "games/galciv2/outlook.h"
#include "games/galciv2/report.h"

enum { YEARS_SHOWN = 5, YEARS_SHOWN_PAST_BEST = 2, MOST_YEARS_SHOWN = 50 };

typedef struct advice {
    bool can_win; /* it is known from which turn */
    int64_t first, best, last_shown;
    double threshold;
    galciv2_range on_first, on_best;
    double score_now, next_turn_gain, next_year_gain, gain_after_best;
} advice;

static int64_t last_turn_shown(const galciv2_scenario *scenario, const advice *plan)
{
    int64_t year = scenario->turns_per_year;
    int64_t last = plan->best + YEARS_SHOWN_PAST_BEST * year;
    if (last < plan->first + YEARS_SHOWN * year) {
        last = plan->first + YEARS_SHOWN * year;
    } else if (last > plan->first + MOST_YEARS_SHOWN * year) {
        last = plan->first + MOST_YEARS_SHOWN * year;
    }
    last = galciv2_year_end(last, year);
    if (hs_is_set(scenario->finish_turn) && scenario->finish_turn > last) {
        last = scenario->finish_turn;
    }
    return last < GALCIV2_MAX_TURN ? last : GALCIV2_MAX_TURN;
}

static advice advise(const galciv2_scenario *scenario, const galciv2_curve *curve)
{
    advice plan = {.can_win = hs_is_set(scenario->earliest_win) || curve->trials.count > 0,
                   .first = galciv2_first_ending(scenario, curve),
                   .threshold = galciv2_threshold(scenario, curve)};
    plan.best = galciv2_best_turn(curve, plan.first, plan.threshold);
    plan.last_shown = last_turn_shown(scenario, &plan);

    int64_t now = curve->empire.now;
    galciv2_tally tally = galciv2_start_tally(curve);
    plan.score_now = galciv2_score_on(curve, &tally, now);
    plan.next_turn_gain = galciv2_score_on(curve, &tally, now + 1) - plan.score_now;
    plan.next_year_gain =
        galciv2_score_on(curve, &tally, now + curve->turns_per_year) - plan.score_now;

    galciv2_outlook outlook = galciv2_start_outlook(curve);
    plan.on_first = galciv2_range_on(&outlook, plan.first);
    plan.on_best = galciv2_range_on(&outlook, plan.best);
    plan.gain_after_best =
        galciv2_range_on(&outlook, plan.best + curve->turns_per_year).score - plan.on_best.score;
    return plan;
}

static void set_headline(hs_job *job, hs_section *entry, const galciv2_curve *curve,
                         const advice *plan)
{
    const char *best = galciv2_when(job, curve, plan->best);
    if (plan->best == GALCIV2_MAX_TURN) {
        hs_set_headline(entry, HS_MODEL,
                        "One more year earns about %s, and every year is worth more than %s; "
                        "raise threshold to find a turn to end on.",
                        GALCIV2_ABOUT(plan->next_year_gain), GALCIV2_NUM(plan->threshold));
    } else if (!plan->can_win) {
        hs_set_headline(entry, HS_MODEL,
                        "One more turn earns about %s and one more year %s; after %s a year is "
                        "worth less than %s. Give earliest_win for the turn to end on.",
                        GALCIV2_ABOUT(plan->next_turn_gain), GALCIV2_ABOUT(plan->next_year_gain),
                        best, GALCIV2_NUM(plan->threshold));
    } else if (plan->best == plan->first) {
        hs_set_headline(
            entry, HS_MODEL,
            "End as soon as you can, on %s, for about %s: one more year would add only %s.", best,
            GALCIV2_ABOUT(plan->on_best.score), GALCIV2_ABOUT(plan->gain_after_best));
    } else {
        hs_set_headline(
            entry, HS_MODEL,
            "End on %s for about %s, which is %s more than on turn %d; the year after would add "
            "only %s.",
            best, GALCIV2_ABOUT(plan->on_best.score),
            GALCIV2_ABOUT(plan->on_best.score - plan->on_first.score), (int)plan->first,
            GALCIV2_ABOUT(plan->gain_after_best));
    }
}

static const char *range_in_words(hs_job *job, galciv2_range range)
{
    return range.low < range.high
               ? hs_sprintf(job->arena, "%s to %s", GALCIV2_NUM(range.low), GALCIV2_NUM(range.high))
               : NULL;
}

static void add_finish(hs_job *job, hs_section *entry, const galciv2_curve *curve, int64_t finish,
                       hs_style points)
{
    galciv2_outlook outlook = galciv2_start_outlook(curve);
    galciv2_range range = galciv2_range_on(&outlook, finish);
    galciv2_value(entry, "score", HS_NUMBER(range.score), .style = points, .major = true,
                  .label = hs_sprintf(job->arena, "Score on turn %d", (int)finish),
                  .remark = range_in_words(job, range));
    galciv2_value(entry, "low", HS_NUMBER(range.low));
    galciv2_value(entry, "high", HS_NUMBER(range.high));
    galciv2_value(entry, "finish_turn", HS_NUMBER(finish));
}

static void add_advice(hs_job *job, hs_section *entry, const advice *plan, hs_style points)
{
    bool ends = plan->best < GALCIV2_MAX_TURN;
    bool advised = ends && plan->can_win;
    galciv2_value(entry, "next_turn_gain", HS_NUMBER(plan->next_turn_gain), .style = points,
                  .label = "One more turn",
                  .remark =
                      hs_sprintf(job->arena, "%s minus %s",
                                 HS_NUM(plan->score_now + plan->next_turn_gain, points.decimals),
                                 HS_NUM(plan->score_now, points.decimals)));
    galciv2_value(entry, "next_year_gain", HS_NUMBER(plan->next_year_gain), .style = points,
                  .label = "One more year");
    galciv2_value(entry, "threshold", HS_NUMBER(plan->threshold), .style = points,
                  .label = "A year must earn", .remark = "threshold");
    galciv2_value(entry, "threshold_turn", ends ? HS_NUMBER(plan->best) : HS_NULL);
    if (advised) {
        galciv2_value(entry, "best_turn", HS_NUMBER(plan->best), .label = "Best turn",
                      .style.plain = true, .major = true);
        galciv2_value(entry, "best_score", HS_NUMBER(plan->on_best.score), .label = "Score then",
                      .remark = range_in_words(job, plan->on_best), .style = points, .major = true);
        galciv2_value(entry, "best_gain", HS_NUMBER(plan->on_best.score - plan->on_first.score));
    }
}

static void add_ceiling(hs_job *job, hs_section *entry, const galciv2_curve *curve, hs_style points)
{
    double ceiling = galciv2_ceiling(curve);
    galciv2_outlook outlook = galciv2_start_outlook(curve);
    double low = galciv2_range_on(&outlook, GALCIV2_MAX_TURN).low;
    galciv2_value(
        entry, "ceiling", hs_finite_or_null(ceiling), .style = points,
        .label = isfinite(ceiling) ? "Ceiling" : NULL,
        .remark = hs_sprintf(job->arena, "other fits give %s, or no ceiling", GALCIV2_NUM(low)));
    galciv2_value(entry, "ceiling_low", HS_NUMBER(low));
    if (!isfinite(ceiling)) {
        hs_add_note(job->result, NULL, NULL, "Under these rules the score has no ceiling.");
    }
}

static void tabulate(hs_job *job, hs_section *entry, const galciv2_curve *curve, const advice *plan,
                     hs_style points)
{
    const hs_column curve_columns[] = {
        {"turn", "Turn", {.plain = true}, HS_ROLE_X, .confidence = HS_VERIFIED},
        {"date", "Date", {0}, HS_ROLE_X_LABEL, .confidence = HS_MODEL},
        {"score", "Score", points, HS_ROLE_LINE, .confidence = HS_MODEL},
        {"low", "Low", points, HS_ROLE_LOW, .confidence = HS_MODEL},
        {"high", "High", points, HS_ROLE_HIGH, .confidence = HS_MODEL},
    };
    const hs_column year_columns[] = {
        {.key = "years", .label = "Length"},
        {.key = "turn", .label = "Last turn", .style.plain = true},
        {.key = "score", .label = "Score", .style = points, .confidence = HS_MODEL},
        {.key = "gain",
         .label = "Gain",
         .style = {points.decimals, .sign = true},
         .confidence = HS_MODEL},
        {.key = "low", .label = "Low", .style = points, .confidence = HS_MODEL},
        {.key = "high", .label = "High", .style = points, .confidence = HS_MODEL},
    };
    hs_table *turns = hs_add_table(entry, "curve", curve_columns, .chart_only = true,
                                   .title = "Score by finishing turn");
    hs_table *years =
        hs_add_table(entry, "years", year_columns, .title = "Each further year", .text_rows = 15);
    galciv2_outlook outlook = galciv2_start_outlook(curve);
    double before = plan->score_now;
    for (int64_t turn = curve->empire.now; turns && turn <= plan->last_shown; turn++) {
        galciv2_range range = galciv2_range_on(&outlook, turn);
        bool year_ends = turn == galciv2_year_end(turn, curve->turns_per_year);
        hs_add_row(turns, HS_NUMBER(turn),
                   HS_STRING(galciv2_date(job->arena, turn, curve->turns_per_year)),
                   HS_NUMBER(range.score), HS_NUMBER(range.low), HS_NUMBER(range.high));
        if (year_ends) {
            hs_add_row(years, HS_NUMBER(galciv2_reported_years(turn, curve->turns_per_year)),
                       HS_NUMBER(turn), HS_NUMBER(range.score),
                       turn > curve->empire.now ? HS_NUMBER(range.score - before) : HS_NULL,
                       HS_NUMBER(range.low), HS_NUMBER(range.high));
            before = range.score;
        }
        if (turn == plan->best && turn < GALCIV2_MAX_TURN) {
            const char *mark = plan->can_win ? "best turn" : "threshold";
            hs_mark_last_row(turns, mark);
            hs_mark_last_row(year_ends ? years : NULL, mark);
        }
    }
}

bool galciv2_forecast(hs_job *job, const void *input)
{
    const galciv2_scenario *scenario = input;
    galciv2_curve curve;
    if (!galciv2_fit_curve(scenario, &curve, job->error)) {
        return false;
    }
    int64_t finish = hs_or(scenario->finish_turn, curve.empire.now);
    if (!galciv2_check_turn(&curve, "finish_turn", finish, job->error) ||
        !galciv2_check_turn(&curve, "the last turn", GALCIV2_MAX_TURN, job->error)) {
        return false;
    }
    advice plan = advise(scenario, &curve);
    hs_style points = {.decimals = galciv2_decimals(plan.on_best.score)};
    hs_section *entry = hs_subject_entry(job);
    set_headline(job, entry, &curve, &plan);
    add_finish(job, entry, &curve, finish, points);
    add_advice(job, entry, &plan, points);
    add_ceiling(job, entry, &curve, points);
    galciv2_report_assumptions(job, entry, scenario, &curve, plan.last_shown);
    tabulate(job, entry, &curve, &plan, points);
    if (curve.trials.count > 2) {
        double fitted[GALCIV2_MAX_ENDINGS];
        galciv2_score_trials(&curve, fitted);
        galciv2_report_residuals(entry, &curve.trials, fitted);
    }
    return true;
}
