#include "games/galciv2/report.h"

#include "base/rounding.h"
#include "games/galciv2/outlook.h"

/* A share of the score that is worth a warning when it rests on a guess. */
#define LARGE_SHARE 0.25

int galciv2_decimals(double value)
{
    return value == 0 ? 0 : (int)hs_clamp(2 - floor(log10(fabs(value))), 0, 12);
}

double galciv2_rounded(double value)
{
    double unit = value < 1000 ? 0 : pow(10, floor(log10(value)) - 2);
    return unit == 0 ? value : round(value / unit) * unit;
}

const char *galciv2_when(hs_job *job, const galciv2_curve *curve, int64_t turn)
{
    return hs_sprintf(job->arena, "turn %d (%s)", (int)turn,
                      galciv2_date(job->arena, turn, curve->turns_per_year));
}

static void note_empty_graphs(hs_job *job, const galciv2_empire *empire)
{
    for (int i = 0; i < GALCIV2_COMPONENTS && empire->reading_count > 0; i++) {
        size_t row = 0;
        while (row < empire->reading_count && empire->readings[row].level[i] == 0) {
            row++;
        }
        if (row == empire->reading_count) {
            hs_add_note(job->result, NULL, NULL, "The history has no %s, so it counts as 0.",
                        galciv2_components[i].graph);
        }
    }
}

/* Dividing by the turn squared magnifies any error in the opening, which is seldom recorded. */
static void note_guessed_opening(hs_job *job, const galciv2_curve *curve, int64_t last_turn)
{
    const galciv2_empire *empire = &curve->empire;
    if (empire->reading_count == 0 || empire->readings[0].turn <= 1 || curve->first_turn > 1) {
        return;
    }
    int64_t first = empire->readings[0].turn;
    galciv2_tally tally = galciv2_start_tally(curve);
    double opening = galciv2_score_on(curve, &tally, first <= last_turn ? first - 1 : last_turn);
    double share = opening / galciv2_score_on(curve, &tally, last_turn);
    if (share > LARGE_SHARE) {
        hs_add_note(job->result, NULL, NULL,
                    "%s%% of the score comes from before turn %d, where the graphs are only drawn "
                    "up from 0; add earlier readings to the history.",
                    HS_WHOLE(100 * share), (int)first);
    }
}

static void note_history(hs_job *job, const galciv2_scenario *scenario, const galciv2_curve *curve,
                         int64_t last_turn)
{
    const galciv2_empire *empire = &curve->empire;
    note_empty_graphs(job, empire);
    note_guessed_opening(job, curve, last_turn);
    if (empire->reading_count > 0 && last_turn > empire->readings[empire->reading_count - 1].turn) {
        hs_add_note(job->result, NULL, NULL,
                    "The graphs stay as on turn %d, unless later_population, later_income, "
                    "later_research, later_military or array_ships says otherwise.",
                    (int)empire->readings[empire->reading_count - 1].turn);
    }
    if (scenario->array_ships > 0) {
        hs_add_note(job->result, NULL, NULL,
                    "The array adds %s × %s = %s military rating from turn %d%s.",
                    HS_WHOLE(scenario->array_ships), HS_NUM(scenario->array_bonus, HS_TRIM),
                    HS_WHOLE(empire->array_rating), (int)empire->array_turn,
                    empire->array_turn > last_turn
                        ? ", which is after the end; give array_turn or finish_turn"
                        : " (array_turn)");
    }
}

/* Trials that do not say how they ended change with the scenario, so such a what-if does nothing.
 */
static void note_idle_what_if(hs_job *job, const galciv2_scenario *scenario)
{
    const galciv2_scenario *original = job->original;
    if (original && original->test_turns.count + original->endings.count > 0 &&
        (original->difficulty != scenario->difficulty ||
         (original->victory != scenario->victory && !hs_is_set(scenario->test_victory)))) {
        hs_add_note(job->result, NULL, NULL,
                    "A trial ending takes the new victory and difficulty too, unless test_victory "
                    "or its row in endings says what it had.");
    }
}

void galciv2_report_assumptions(hs_job *job, hs_section *entry, const galciv2_scenario *scenario,
                                const galciv2_curve *curve, int64_t last_turn)
{
    bool fitted = curve->exponent_source == GALCIV2_EXPONENT_FITTED;
    galciv2_value(entry, "relative", HS_TRUTH(curve->relative));
    galciv2_value(entry, "exponent", HS_NUMBER(curve->formula.exponent),
                  .label = fitted ? "Exponent" : NULL, .style.decimals = 2,
                  .remark = fitted ? "fitted to the trial endings" : NULL);
    hs_set_context(entry, "%s, %s, %d turns a year", galciv2_victories[scenario->victory].name,
                   galciv2_difficulties[scenario->difficulty].name, (int)curve->turns_per_year);

    note_idle_what_if(job, scenario);
    if (curve->relative) {
        hs_add_note(job->result, NULL, NULL,
                    "The score is relative: it compares plans, but is not in the game's points. A "
                    "trial ending (test_turns, test_scores) or a calibration makes it so.");
    }
    if (curve->exponent_source == GALCIV2_EXPONENT_UNDECIDED) {
        hs_add_note(job->result, NULL, NULL,
                    "The trial endings cannot decide the exponent, so it stays %s: they are too "
                    "close together, or their gains do not fall as a steady empire's would.",
                    HS_NUM(curve->formula.exponent, HS_TRIM));
    }
    if (last_turn <= GALCIV2_CHEAT_TURNS) {
        hs_add_note(job->result, NULL, NULL,
                    "The game flags an ending within %d turns as cheating.", GALCIV2_CHEAT_TURNS);
    }
    if (curve->plateau) {
        hs_add_note(job->result, NULL, NULL,
                    "The empire is taken to be steady from turn %d on; a history lets it change.",
                    (int)curve->first_turn);
    } else {
        note_history(job, scenario, curve, last_turn);
    }
}

void galciv2_report_residuals(hs_section *entry, const galciv2_endings *endings,
                              const double *fitted)
{
    const hs_column columns[] = {
        {.key = "game", .label = endings->items[0].game ? "Game" : NULL},
        {.key = "turn", .label = "Turn", .style.plain = true},
        {.key = "score", .label = "Score"},
        {.key = "fitted", .label = "Fitted", .confidence = HS_MODEL},
        {.key = "residual", .label = "Residual", .style.sign = true, .confidence = HS_MODEL},
        {.key = "share",
         .label = "Of the score",
         .style = {1, .sign = true, .percent = true},
         .confidence = HS_MODEL},
    };
    hs_table *table = hs_add_table(entry, "residuals", columns, .title = "Endings against the fit");
    for (size_t i = 0; i < endings->count; i++) {
        const galciv2_ending *ending = &endings->items[i];
        double residual = ending->score - fitted[i];
        hs_add_row(table, HS_STRING(ending->game), HS_NUMBER(ending->turn),
                   HS_NUMBER(ending->score), HS_NUMBER(fitted[i]), HS_NUMBER(residual),
                   HS_NUMBER(residual / ending->score));
    }
}
