#include "games/civ3/earlier.h"

#include <inttypes.h>
#include <stdlib.h>

hs_identity civ3_identify(const void *scenario)
{
    const civ3_scenario *s = scenario;
    return (hs_identity){.start = s->game_id, .turns = s->turn_checksums};
}

/* A scenario that was typed, or exported without its identity, has only its own scores to go by. */
static hs_relation relate(const civ3_scenario *now, const civ3_scenario *then)
{
    bool known = now->game_id && then->game_id;
    hs_identity one = known ? civ3_identify(now) : (hs_identity){"", now->score_history, 0};
    hs_identity other = known ? civ3_identify(then) : (hs_identity){"", then->score_history, 0};
    return hs_relate(&one, &other);
}

static bool check_earlier(hs_job *job, const civ3_position *now, const civ3_position *then)
{
    hs_relation relation = relate(now->scenario, then->scenario);
    if (!hs_is_same_game(relation)) {
        return hs_fail_about(
            job->error, "other-game", NULL, "the save from turn %" PRId64 " is of another game%s",
            then->totals.turn, relation.kinship == HS_SAME_START ? " from the same start" : "");
    }
    if (then->totals.turn >= now->totals.turn) {
        return hs_fail_about(job->error, "not-earlier", NULL,
                             "the save from turn %" PRId64 " is not earlier than turn %" PRId64,
                             then->totals.turn, now->totals.turn);
    }
    if (relation.kinship == HS_RELOADED) {
        hs_add_note(job->result, "reloaded", NULL,
                    "The save from turn %" PRId64 " is of this game, but was played apart from "
                    "turn %" PRId64 " on.",
                    then->totals.turn, relation.parted_on);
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
        if (!check_earlier(job, p, &then)) {
            return false;
        }
        if (!earlier->scenario ||
            llabs(then.totals.turn - wanted) < llabs(earlier->totals.turn - wanted)) {
            *earlier = then;
        }
    }
    return true;
}
