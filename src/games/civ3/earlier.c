#include "games/civ3/actions.h"

#include <inttypes.h>
#include <stdlib.h>

static bool same_game(const civ3_scenario *now, const civ3_scenario *then)
{
    for (size_t i = 0; i < now->score_history.count && i < then->score_history.count; i++) {
        if (now->score_history.items[i] != then->score_history.items[i]) {
            return false;
        }
    }
    return true;
}

bool civ3_find_earlier(hs_job *job, const civ3_position *p, int64_t turns_back,
                       civ3_position *earlier)
{
    int64_t wanted = p->totals.turn - turns_back;
    *earlier = (civ3_position){0};
    for (size_t i = 0; i < job->earlier_count; i++) {
        civ3_position then = civ3_position_of(job->earlier[i]);
        if (!same_game(p->scenario, then.scenario)) {
            return hs_fail(job->error,
                           "the save from turn %" PRId64 " is of another game: its scores differ",
                           then.totals.turn);
        }
        if (then.totals.turn >= p->totals.turn) {
            return hs_fail(job->error,
                           "the save from turn %" PRId64 " is not earlier than turn %" PRId64,
                           then.totals.turn, p->totals.turn);
        }
        if (!earlier->scenario ||
            llabs(then.totals.turn - wanted) < llabs(earlier->totals.turn - wanted)) {
            *earlier = then;
        }
    }
    return true;
}

void civ3_note_last_turn(hs_job *job, const civ3_position *p)
{
    if (!hs_is_set(p->scenario->finish_turn)) {
        civ3_use_setting(job, p, p->settings.turn_limit, "turn_limit");
    }
    civ3_note_past_the_limit(job, p, civ3_last_turn(p));
}

bool civ3_earliest_win(hs_job *job, const civ3_position *p, int64_t *turn)
{
    int64_t given = p->scenario->earliest_win;
    *turn = HS_UNSET_INT;
    if (p->decided || !hs_is_set(given)) {
        return true;
    }
    *turn = given > p->totals.turn ? given : p->totals.turn;
    return *turn <= civ3_last_turn(p) ||
           hs_fail(job->error, "earliest_win %" PRId64 " is after the last turn, %" PRId64, given,
                   civ3_last_turn(p));
}
