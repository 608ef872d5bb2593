#include "games/civ4/future.h"

#include "games/civ4/defaults.h"
#include "games/civ4/endings.h"
#include "games/civ4/rules.h"
#include "games/civ4/victory.h"
#include "games/civ4/win_dates.h"

#include <inttypes.h>

static const hs_column state_columns[] = {
    {.key = "score", .label = "In-game", .confidence = HS_MODEL},
    {.key = "population", .label = "Pop.", .confidence = HS_MODEL},
    {.key = "land", .label = "Land", .confidence = HS_MODEL},
    {.key = "tech", .label = "Tech", .confidence = HS_MODEL},
    {.key = "wonders", .confidence = HS_MODEL},
    {.key = "owned_land", .confidence = HS_MODEL},
};

static bool check_finish(hs_job *job, const civ4_scenario *game)
{
    bool waits = hs_is_set(game->earliest_win) && game->earliest_win > game->turn;
    int64_t first = waits ? game->earliest_win : game->turn;
    return hs_or(game->finish_turn, first) >= first ||
           hs_fail_about(job->error, "finish-too-soon", "finish_turn",
                         "the last turn to look at, %" PRId64 ", is before %s, %" PRId64,
                         game->finish_turn, waits ? "the earliest win" : "the current turn", first);
}

/* Every win but a launch and the time limit comes unasked, and so also ends the game. */
static void find_limits(const civ4_scenario *game, const civ4_course *course, hs_future *future)
{
    future->given_win = game->earliest_win;
    future->soonest_win = civ4_soonest_win(game);
    future->last = course->last;
    future->ended_by = civ4_has_time_limit(game) ? "the time limit" : NULL;
    for (int victory = 0; victory < CIV4_VICTORIES; victory++) {
        int64_t turn = civ4_turn_of_win(game, course, victory);
        if (!hs_is_set(turn) || victory == CIV4_TIME_WIN) {
            continue;
        }
        if (!hs_is_set(future->found_win) || turn < future->found_win) {
            future->found_win = turn;
            future->found_by = civ4_victory_name(victory);
        }
        bool unasked = victory != CIV4_SPACE_RACE || hs_is_set(game->spaceship_arrives_in);
        if (unasked && turn <= future->last) {
            future->last = turn;
            future->ended_by = civ4_victory_name(victory);
        }
    }
    if (hs_is_set(game->finish_turn) && game->finish_turn < future->last) {
        future->last = game->finish_turn > game->turn ? game->finish_turn : game->turn + 1;
        future->ended_by = NULL;
        future->found_win = future->found_win > future->last ? HS_UNSET_INT : future->found_win;
    }
}

static void add_levers(const civ4_scenario *game, hs_future *future)
{
    static const hs_lever levers[CIV4_PARTS] = {
        {"more_population", "citizens", .column = "population"},
        {"more_land", "tiles", .column = "owned_land"},
        {"more_tech", "tech points", .column = "tech"},
        {"more_wonders", "wonders", .column = NULL},
    };
    for (int part = 0; part < CIV4_PARTS; part++) {
        hs_lever lever = levers[part];
        lever.now = (double)game->parts[part].more;
        lever.limit = fmin(2 * (double)game->parts[part].max, CIV4_MAX_COUNT);
        hs_append_lever(future, &lever);
    }
}

static void score_course(const civ4_scenario *game, const civ4_course *course, hs_future *future)
{
    civ4_scenario later = *game;
    for (int64_t turn = future->today; turn <= future->last; turn++) {
        hs_finish *finish = hs_finish_on(future, turn);
        civ4_go_to_turn(&later, course, turn);
        finish->score = finish->low = finish->high = (double)civ4_score(&later, CIV4_WON);
        finish->state[CIV4_IN_GAME_COLUMN] = (double)civ4_score(&later, CIV4_IN_GAME);
        finish->state[CIV4_OWNED_LAND_COLUMN] =
            (double)course->states[turn - future->today].owned_land;
        for (int part = 0; part < CIV4_PARTS; part++) {
            finish->state[CIV4_FIRST_PART_COLUMN + part] = (double)later.parts[part].count;
        }
    }
}

/* If a part shrinks, the faster pace is the worse one, so either may give either end. */
static bool widen_band(hs_job *job, const civ4_scenario *game, double pace, hs_future *future)
{
    civ4_course course;
    if (!civ4_play_forward(job, game, pace, future->last, &course)) {
        return false;
    }
    civ4_scenario later = *game;
    for (int64_t turn = future->today; turn <= future->last; turn++) {
        hs_finish *finish = hs_finish_on(future, turn);
        civ4_go_to_turn(&later, &course, turn);
        double score = (double)civ4_score(&later, CIV4_WON);
        finish->low = fmin(finish->low, score);
        finish->high = fmax(finish->high, score);
    }
    return true;
}

bool civ4_foresee(hs_job *job, const void *scenario, hs_future *future)
{
    civ4_scenario game = civ4_with_defaults(scenario);
    future->score_key = "final_won";
    future->state_columns = state_columns;
    future->state_count = HS_COUNT(state_columns);
    if (!civ4_check_turns(job, &game)) {
        return false;
    }
    hs_outcome outcome = civ4_outcome_of(&game);
    if (outcome.decided) {
        future->decided.how = civ4_how_it_ended(job->arena, &game);
        future->decided.turn = outcome.turn;
        future->decided.score = outcome.final_score;
        future->decided.confidence = outcome.confidence;
        return true;
    }
    civ4_course course;
    if (!check_finish(job, &game) ||
        !civ4_play_forward(job, &game, 1, civ4_horizon(&game), &course) ||
        !hs_add_turns(job, future, course.today, course.last)) {
        return false;
    }
    find_limits(&game, &course, future);
    add_levers(&game, future);
    score_course(&game, &course, future);
    return !future->wants_band || (widen_band(job, &game, game.low_pace, future) &&
                                   widen_band(job, &game, game.high_pace, future));
}
