/* The `forecast` action: the final score for a win on each coming turn.
 *
 * Three futures run side by side, at the low, the assumed and the high pace. The curve has steps
 * and may have several peaks, so the best turn is found by looking at every one. */
#include "games/civ4/forecast.h"

#include "games/civ4/actions.h"
#include "games/civ4/calendar.h"
#include "games/civ4/defaults.h"
#include "games/civ4/rules.h"

#include <inttypes.h>

enum { TURNS_PAST_THE_END = 50 };

typedef struct outcome {
    int64_t turn, won, low, high, in_game;
} outcome;

typedef struct landmarks {
    outcome now, next, earliest, best, finish;
} landmarks;

static bool settle_span(hs_job *job, civ4_scenario *game)
{
    if (!hs_is_set(game->turn)) {
        return hs_fail(job->error, "a forecast needs turn or year");
    }
    if (game->last_turn == 0) {
        return hs_fail(job->error, "with last_turn=0 every score is 0, so there is no forecast");
    }
    if (hs_is_set(game->earliest_win) && game->earliest_win < game->turn) {
        hs_add_note(job->result, NULL, NULL,
                    "earliest_win has already passed, so it is taken as this turn.");
        game->earliest_win = game->turn;
    }
    int64_t first = hs_or(game->earliest_win, game->turn);
    if (!hs_is_set(game->finish_turn)) {
        game->finish_turn = first <= game->last_turn ? game->last_turn : first + TURNS_PAST_THE_END;
    }
    if (game->finish_turn < first) {
        return hs_fail(job->error, "finish_turn is %" PRId64 ", which is before %s, %" PRId64,
                       game->finish_turn, first == game->turn ? "the current turn" : "earliest_win",
                       first);
    }
    if (game->finish_turn > game->last_turn) {
        hs_add_note(job->result, NULL, NULL,
                    "Play goes past turn %" PRId64 " only if the time victory is switched off.",
                    game->last_turn);
    }
    return true;
}

static outcome outcome_of(const civ4_future *usual, const civ4_future *slow,
                          const civ4_future *fast)
{
    outcome at = {.turn = usual->game.turn,
                  .won = civ4_score(&usual->game, CIV4_WON),
                  .in_game = civ4_score(&usual->game, CIV4_IN_GAME)};
    /* If a part shrinks, the fast future is the worse one. */
    double ends[] = {(double)civ4_score(&slow->game, CIV4_WON),
                     (double)civ4_score(&fast->game, CIV4_WON)};
    at.low = (int64_t)fmin((double)at.won, fmin(ends[0], ends[1]));
    at.high = (int64_t)fmax((double)at.won, fmax(ends[0], ends[1]));
    return at;
}

static hs_table *add_curve(hs_section *entry)
{
    static const hs_column columns[] = {
        {.key = "turn", .label = "Turn", .role = HS_ROLE_X, .style.plain = true},
        {.key = "date", .label = "Date", .role = HS_ROLE_X_LABEL},
        {.key = "final_won", .label = "If won", .role = HS_ROLE_LINE, .confidence = HS_MODEL},
        {.key = "low", .label = "Low", .role = HS_ROLE_LOW, .confidence = HS_MODEL},
        {.key = "high", .label = "High", .role = HS_ROLE_HIGH, .confidence = HS_MODEL},
        {.key = "score", .label = "In-game", .confidence = HS_MODEL},
        {.key = "population", .label = "Pop.", .confidence = HS_MODEL},
        {.key = "land", .label = "Land", .confidence = HS_MODEL},
        {.key = "tech", .label = "Tech", .confidence = HS_MODEL},
        {.key = "wonders", .confidence = HS_MODEL},
    };
    return hs_add_table(entry, "curve", columns, .title = "Final score by turn of victory",
                        .text_rows = 10);
}

static void add_turn(hs_job *job, hs_table *curve, const civ4_scenario *game, outcome at)
{
    const civ4_part *parts = game->parts;
    hs_add_row(curve, HS_NUMBER(at.turn), HS_STRING(civ4_date(job->arena, game, at.turn)),
               HS_NUMBER(at.won), HS_NUMBER(at.low), HS_NUMBER(at.high), HS_NUMBER(at.in_game),
               HS_NUMBER(parts[CIV4_POPULATION].count), HS_NUMBER(parts[CIV4_LAND].count),
               HS_NUMBER(parts[CIV4_TECH].count), HS_NUMBER(parts[CIV4_WONDERS].count));
}

static landmarks trace(hs_job *job, hs_table *curve, const civ4_scenario *game)
{
    civ4_future futures[] = {civ4_future_from(game, 1), civ4_future_from(game, game->low_pace),
                             civ4_future_from(game, game->high_pace)};
    landmarks marks = {0};
    outcome at = marks.now = outcome_of(&futures[0], &futures[1], &futures[2]);
    while (at.turn <= game->finish_turn) {
        if (curve) {
            add_turn(job, curve, &futures[0].game, at);
        }
        bool reachable = hs_is_set(game->earliest_win) && at.turn >= game->earliest_win;
        if (at.turn == game->earliest_win) {
            marks.earliest = at;
        }
        if (reachable && (at.turn == game->earliest_win || at.won > marks.best.won)) {
            marks.best = at;
            hs_mark_last_row(curve, "best turn");
        }
        marks.finish = at;
        for (size_t i = 0; i < HS_COUNT(futures); i++) {
            civ4_next_turn(&futures[i]);
        }
        at = outcome_of(&futures[0], &futures[1], &futures[2]);
        if (at.turn == game->turn + 1) {
            marks.next = at;
        }
    }
    return marks;
}

static int64_t cost_of_standing_still(const civ4_scenario *game)
{
    civ4_scenario later = *game;
    later.turn++;
    return civ4_score(&later, CIV4_WON) - civ4_score(game, CIV4_WON);
}

static void advise_on_best_turn(hs_job *job, hs_section *entry, const civ4_scenario *game,
                                const landmarks *marks)
{
    const char *best = civ4_turn_and_date(job->arena, game, marks->best.turn);
    if (marks->best.turn == marks->earliest.turn) {
        hs_set_headline(entry, HS_MODEL,
                        "Win as soon as you can, on %s, for %s%s: no later turn scores more.", best,
                        marks->best.turn == game->turn ? "" : "about ", HS_WHOLE(marks->best.won));
    } else {
        hs_set_headline(entry, HS_MODEL,
                        "Win on %s for about %s: that is %s more than on turn %" PRId64
                        ", the earliest you can.",
                        best, HS_WHOLE(marks->best.won),
                        HS_WHOLE(marks->best.won - marks->earliest.won), marks->earliest.turn);
    }
}

static const char *costs_or_earns(hs_arena *arena, int64_t change)
{
    return hs_sprintf(arena, "%s %s", change > 0 ? "earns" : "costs",
                      HS_WHOLE(change > 0 ? change : -change));
}

static void advise_on_next_turn(hs_job *job, hs_section *entry, const civ4_scenario *game,
                                const landmarks *marks)
{
    int64_t change = marks->next.won - marks->now.won;
    int64_t still = cost_of_standing_still(game);
    const char *otherwise = change == still ? ""
                                            : hs_sprintf(job->arena, ", and %s if nothing grows",
                                                         costs_or_earns(job->arena, still));
    hs_set_headline(entry, HS_MODEL, "One more turn before you win %s points of final score%s.",
                    costs_or_earns(job->arena, change), otherwise);
    hs_add_note(job->result, NULL, NULL,
                "Only you know when you can win: give earliest_win=TURN to get the "
                "best turn from there on.");
}

static const char *range_of(hs_arena *arena, outcome at)
{
    return at.low == at.high ? NULL
                             : hs_sprintf(arena, "%s to %s", HS_WHOLE(at.low), HS_WHOLE(at.high));
}

static const char *difference(hs_arena *arena, int64_t later, int64_t earlier)
{
    return hs_sprintf(arena, "%s minus %s", HS_WHOLE(later), HS_WHOLE(earlier));
}

static void add_best_turn(hs_job *job, hs_section *entry, const civ4_scenario *game,
                          const landmarks *marks)
{
    const char *date = civ4_date(job->arena, game, marks->best.turn);
    hs_add_value(entry, "best_turn", HS_NUMBER(marks->best.turn), .label = "Best turn to win",
                 .remark = date, .style.plain = true, .confidence = HS_MODEL, .major = true);
    hs_add_value(entry, "best_date", HS_STRING(date), .confidence = HS_MODEL);
    hs_add_value(entry, "best_score", HS_NUMBER(marks->best.won), .label = "Final score then",
                 .remark = range_of(job->arena, marks->best), .confidence = HS_MODEL,
                 .major = true);
    hs_add_value(entry, "gain", HS_NUMBER(marks->best.won - marks->earliest.won),
                 .label = "Gain over the earliest win",
                 .remark = difference(job->arena, marks->best.won, marks->earliest.won),
                 .style.sign = true, .confidence = HS_MODEL);
}

static void add_values(hs_job *job, hs_section *entry, const civ4_scenario *game,
                       const landmarks *marks, bool finish_given)
{
    hs_add_value(entry, "score", HS_NUMBER(civ4_score(game, CIV4_IN_GAME)), .label = "Score now",
                 .confidence = civ4_confidence(game, CIV4_IN_GAME));
    hs_add_value(entry, "final_won", HS_NUMBER(civ4_score(game, CIV4_WON)),
                 .label = "Final score if won now", .major = true,
                 .confidence = civ4_confidence(game, CIV4_WON));
    hs_add_value(entry, "one_more_turn", HS_NUMBER(marks->next.won - marks->now.won),
                 .label = "One more turn",
                 .remark = difference(job->arena, marks->next.won, marks->now.won),
                 .style.sign = true, .confidence = HS_MODEL, .major = true);
    hs_add_value(entry, "one_idle_turn", HS_NUMBER(cost_of_standing_still(game)),
                 .label = "One more turn if nothing grows", .remark = "only the par rises (civ4.5)",
                 .style.sign = true, .confidence = HS_PUBLISHED);
    if (hs_is_set(game->earliest_win)) {
        add_best_turn(job, entry, game, marks);
    }
    const char *label = hs_sprintf(job->arena, "If won on %s",
                                   civ4_turn_and_date(job->arena, game, game->finish_turn));
    hs_add_value(entry, "finish_turn", HS_NUMBER(game->finish_turn));
    hs_add_value(entry, "finish_won", HS_NUMBER(marks->finish.won),
                 .label = finish_given ? label : NULL,
                 .remark = range_of(job->arena, marks->finish), .confidence = HS_MODEL);
    hs_add_value(entry, "finish_score", HS_NUMBER(marks->finish.in_game),
                 .label = finish_given ? "In-game score then" : NULL, .confidence = HS_MODEL);
}

static void add_notes(hs_job *job, const civ4_scenario *game)
{
    const civ4_event *events = game->events.items;
    for (size_t i = 0; i < game->events.count; i++) {
        if (events[i].turn < game->turn) {
            hs_add_note(job->result, NULL, NULL,
                        "Events before turn %" PRId64 " are past, and are left out.", game->turn);
        }
    }
    if (game->state != CIV4_RUNNING) {
        hs_add_note(job->result, NULL, NULL,
                    "This game has been decided; the forecast is as if it had not.");
    }
    const char *warning = civ4_domination_warning(job->arena, game);
    if (warning) {
        hs_add_note(job->result, NULL, NULL, "%s", warning);
    }
}

bool civ4_run_forecast(hs_job *job, const void *scenario)
{
    civ4_scenario game = civ4_with_defaults(scenario);
    const char *sources[CIV4_PARTS];
    bool finish_given = hs_is_set(((const civ4_scenario *)scenario)->finish_turn);
    if (!settle_span(job, &game) || !civ4_settle_growth(job, &game, sources)) {
        return false;
    }
    hs_section *entry = hs_subject_entry(job);
    civ4_set_context(job, entry, &game);
    if (!game.alive) {
        hs_set_headline(entry, HS_VERIFIED, "Out of the game, so the score stays 0.");
        hs_add_value(entry, "score", HS_NUMBER(0), .label = "Score now");
        civ4_add_history(job, entry, &game);
        return true;
    }
    landmarks marks = trace(job, add_curve(entry), &game);
    add_values(job, entry, &game, &marks, finish_given);
    add_notes(job, &game);
    if (!hs_wants_explanation(entry)) {
        return true;
    }
    if (hs_is_set(game.earliest_win)) {
        advise_on_best_turn(job, entry, &game, &marks);
    } else {
        advise_on_next_turn(job, entry, &game, &marks);
    }
    civ4_add_break_even(entry, &game);
    civ4_add_assumptions(job, entry, &game, sources);
    civ4_add_multipliers(job, entry, &game);
    civ4_add_history(job, entry, &game);
    return true;
}
