#include "games/civ4/win_dates.h"

#include "games/civ4/endings.h"
#include "games/civ4/rules.h"

/* civ4.17: the test on a turn sees that turn's growth, but not what the player does during it.
 * Where the citizens are only taken to be there, a player who names a later win knows better. */
static int64_t turns_to_dominate(const civ4_scenario *game, const civ4_course *course)
{
    int64_t needed = civ4_land_needed(game) - game->parts[CIV4_LAND].of_teammates;
    bool told = !hs_is_set(civ4_population_needed(game)) &&
                hs_or(game->earliest_win, game->turn) > game->turn;
    for (int64_t step = told ? game->earliest_win - game->turn : 0;
         step <= course->last - course->today; step++) {
        const civ4_state *state = &course->states[step];
        if (state->owned_land >= needed &&
            civ4_population_dominates(game, state->counts[CIV4_POPULATION])) {
            return step;
        }
    }
    return HS_UNSET_INT;
}

static int64_t turns_to_target(const civ4_scenario *game, const civ4_course *course)
{
    civ4_scenario later = *game;
    for (int64_t turn = course->today; turn <= course->last; turn++) {
        civ4_go_to_turn(&later, course, turn);
        int64_t score = civ4_score(&later, CIV4_IN_GAME) + game->teammates_score;
        if (score >= game->target_score && score > hs_or(game->best_rival_score, (int64_t)0)) {
            return turn - course->today;
        }
    }
    return HS_UNSET_INT;
}

static int64_t turns_to_win(const civ4_scenario *game, const civ4_course *course, int victory)
{
    int64_t turns = HS_UNSET_INT;
    if (victory == CIV4_SCORE_WIN) {
        turns = turns_to_target(game, course);
    } else if (victory == CIV4_TIME_WIN) {
        int64_t score = civ4_score(game, CIV4_IN_GAME) + game->teammates_score;
        bool leads = game->rivals_unmet == 0 && hs_is_set(game->best_rival_score) &&
                     score > game->best_rival_score;
        turns = leads && civ4_has_time_limit(game) ? game->last_turn - game->turn : turns;
    } else if (victory == CIV4_CONQUEST) {
        turns = game->rivals_left == 0 ? 0 : turns;
    } else if (victory == CIV4_DOMINATION) {
        turns = turns_to_dominate(game, course);
    } else if (victory == CIV4_CULTURAL) {
        (void)civ4_last_legendary_city(game, &turns);
    } else if (victory == CIV4_SPACE_RACE) {
        civ4_ship ship = civ4_ship_of(game);
        turns =
            hs_or(game->spaceship_arrives_in, ship.kinds_missing == 0 ? ship.flight_turns : turns);
    }
    return turns;
}

int64_t civ4_turn_of_win(const civ4_scenario *game, const civ4_course *course, int victory)
{
    int64_t turns = civ4_allows(game, victory) ? turns_to_win(game, course, victory) : HS_UNSET_INT;
    if (!hs_is_set(turns)) {
        return HS_UNSET_INT;
    }
    int64_t turn = game->turn + turns;
    turn = turn > civ4_soonest_win(game) ? turn : civ4_soonest_win(game);
    return turn <= course->last ? turn : HS_UNSET_INT;
}
