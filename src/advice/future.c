/* A score can dip and climb again, and have several peaks, so every turn is looked at. */
#include "advice/future.h"

bool hs_add_turns(hs_job *job, hs_future *future, int64_t today, int64_t last)
{
    future->today = today;
    future->last = last > today ? last : today;
    future->finishes = hs_alloc(job->arena, (size_t)(future->last - today + 1), sizeof(hs_finish));
    return future->finishes != NULL || hs_fail_memory(job->error);
}

void hs_append_lever(hs_future *future, const hs_lever *lever)
{
    if (future->lever_count < HS_MAX_LEVERS) {
        future->levers[future->lever_count++] = *lever;
    }
}

static void find_earliest(hs_future *future)
{
    future->win_source = hs_is_set(future->given_win)   ? HS_WIN_GIVEN
                         : hs_is_set(future->found_win) ? HS_WIN_FOUND
                                                        : HS_WIN_ASSUMED;
    int64_t soonest = hs_or(future->soonest_win, future->today);
    soonest = soonest > future->today ? soonest : future->today;
    future->soonest_win = soonest;
    int64_t wanted = hs_or(future->given_win, hs_or(future->found_win, soonest));
    wanted = wanted > soonest ? wanted : soonest;
    future->earliest = wanted < future->last ? wanted : future->last;
}

static double worth(const hs_future *future, int64_t turn)
{
    const hs_finish *finish = hs_finish_on(future, turn);
    return finish->score - finish->time_cost;
}

/* Of turns that are worth the same, the first is best. */
static void find_best(hs_future *future)
{
    future->best = future->earliest;
    for (int64_t turn = future->earliest + 1; turn <= future->last; turn++) {
        if (worth(future, turn) > worth(future, future->best)) {
            future->best = turn;
        }
    }
}

bool hs_look_ahead(hs_job *job, const void *scenario, hs_foresee *foresee, bool wants_band,
                   hs_future *future)
{
    *future = (hs_future){.wants_band = wants_band,
                          .decided.turn = HS_UNSET_INT,
                          .soonest_win = HS_UNSET_INT,
                          .given_win = HS_UNSET_INT,
                          .found_win = HS_UNSET_INT};
    if (!foresee(job, scenario, future)) {
        return false;
    }
    future->unit = future->unit ? future->unit : "";
    if (future->decided.how) {
        future->earliest = future->best = future->decided.turn;
        return true;
    }
    find_earliest(future);
    find_best(future);
    return true;
}

int64_t hs_sooner_win(const hs_future *future, double score)
{
    for (int64_t turn = future->earliest - 1; turn >= future->soonest_win; turn--) {
        if (hs_finish_on(future, turn)->score >= score) {
            return turn;
        }
    }
    return HS_UNSET_INT;
}

double hs_best_score(const hs_future *future)
{
    return future->decided.how ? future->decided.score : hs_finish_on(future, future->best)->score;
}
