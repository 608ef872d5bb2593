#include "games/civ3/pace.h"

/* With no real game to fit it to, the band is the pace halved and half as fast again. */
#define DEFAULT_SPREAD 0.5

static const char *estimate(const civ3_position *p, const civ3_position *earlier, civ3_pace *pace)
{
    const civ3_scenario *s = p->scenario;
    int64_t turn = p->totals.turn;
    if (hs_is_set(s->vp_per_turn)) {
        pace->per_turn = s->vp_per_turn;
        return "as given";
    }
    if (s->locations_held > 0) {
        pace->per_turn = civ3_victory_points(s, &p->settings, 1) - pace->points;
        return "from the locations held";
    }
    if (earlier) {
        double then = civ3_victory_points(earlier->scenario, &earlier->settings, 0);
        pace->per_turn = fmax(pace->points - then, 0) / (double)(turn - earlier->totals.turn);
        return "since the earlier save";
    }
    if (s->vp_history.count > 1) {
        size_t last = s->vp_history.count - 1;
        size_t turns = last < CIV3_PACE_WINDOW ? last : CIV3_PACE_WINDOW;
        double gained = (double)(s->vp_history.items[last] - s->vp_history.items[last - turns]);
        pace->per_turn = fmax(gained, 0) / (double)turns;
        return "from the latest turns of the history";
    }
    pace->per_turn = turn > 0 ? pace->points / (double)turn : 0;
    return "the average so far";
}

civ3_pace civ3_pace_of(const civ3_position *p, const civ3_position *earlier)
{
    civ3_pace pace = {.points = civ3_victory_points(p->scenario, &p->settings, 0)};
    pace.source = estimate(p, earlier, &pace);
    pace.spread = hs_or(p->scenario->growth_spread, DEFAULT_SPREAD * pace.per_turn);
    return pace;
}

double civ3_turns_to_limit(double points, double limit, double per_turn)
{
    if (points >= limit) {
        return 0;
    }
    return per_turn > 0 ? ceil((limit - points) / per_turn) : (double)INFINITY;
}
