/* Each turn costs some of the win bonus and moves the average toward what that turn earns. The
 * bonus falls fastest early on, so the final score often dips and then climbs. */
#include "games/civ3/future.h"

#include "games/civ3/earlier.h"
#include "games/civ3/victories.h"
#include "games/civ3/victory_dates.h"

/* civ3.12: how far a victory-point plan goes, and how many turns each step takes. */
enum { MORE_LOCATIONS = 50, MORE_DELIVERIES = 50, TURNS_PER_LOCATION = 2, TURNS_PER_DELIVERY = 5 };

static const hs_column standard_columns[] = {
    [CIV3_SCORE_COLUMN] = {"score", "Before the bonus", .confidence = HS_MODEL},
    [CIV3_TILES_COLUMN] = {"tiles", "Tiles", .confidence = HS_MODEL},
    {"citizens", "Citizens", .confidence = HS_MODEL},
    {"happy", "Happy", .confidence = HS_MODEL},
    {"content", .confidence = HS_MODEL},
    {"specialists", .confidence = HS_MODEL},
    {"future_techs", .confidence = HS_MODEL},
};

static const hs_column victory_point_columns[] = {
    [CIV3_SCORE_COLUMN] = {"score", .confidence = HS_MODEL},
};

bool civ3_expect_growth(hs_job *job, const civ3_position *p, civ3_growth *growth)
{
    civ3_position earlier;
    if (!civ3_find_earlier(job, p, civ3_fitted_model.window, &earlier)) {
        return false;
    }
    *growth = civ3_growth_of(p, earlier.scenario ? &earlier : NULL, &civ3_fitted_model);
    return true;
}

bool civ3_expect_pace(hs_job *job, const civ3_position *p, civ3_pace *pace)
{
    civ3_position earlier;
    if (!civ3_find_earlier(job, p, CIV3_PACE_WINDOW, &earlier)) {
        return false;
    }
    *pace = civ3_pace_of(p, earlier.scenario ? &earlier : NULL);
    return true;
}

static void set_decided(hs_arena *arena, const civ3_position *p, hs_future *future)
{
    hs_outcome ending = civ3_ending_of(p);
    const char *who = ending.won ? "You" : ending.winner;
    future->decided.how = !who             ? "You lost"
                          : ending.victory ? hs_sprintf(arena, "%s won by %s", who, ending.victory)
                                           : hs_sprintf(arena, "%s won", who);
    future->decided.turn = ending.turn;
    future->decided.score = ending.final_score;
    future->decided.confidence = ending.confidence;
}

/* A player who says how much land they will hold is taken to keep their borders to it. */
static int64_t unavoidable_domination(const civ3_position *p)
{
    civ3_ceilings ceilings = civ3_ceilings_of(p);
    civ3_domination d = civ3_domination_of(p);
    bool stays_past = d.tiles_left < 0 && d.citizens_left < 0 && ceilings.tiles > d.tile_limit;
    return ceilings.follows_borders || stays_past ? civ3_domination_turn(p) : HS_UNSET_INT;
}

const char *civ3_sign_of_an_early_win(const civ3_position *p)
{
    const civ3_scenario *s = p->scenario;
    if (!hs_is_set(s->rivals_alive)) {
        return NULL;
    }
    bool outnumbers = s->rivals_alive <= 1 && civ3_citizens(p) > s->rival_citizens;
    return 3 * p->census.tiles >= hs_or(s->world_tiles, 0) ? "hold a third of the land or more"
           : s->united_nations == CIV3_UN_OWN              ? "own the United Nations"
           : s->ship_parts > 0                             ? "have begun a spaceship"
           : outnumbers                                    ? "outnumber your last rival"
                                                           : NULL;
}

/* The bonus is largest today, so to assume a win today would tell every young empire to win now.
 * A typed game says too little to rule one out. */
static bool may_win_at_will(const civ3_position *p)
{
    return !hs_is_set(p->scenario->rivals_alive) || civ3_sign_of_an_early_win(p);
}

static void end_no_later_than(hs_future *future, int64_t turn, const char *victory)
{
    if (hs_is_set(turn) && turn <= future->last) {
        future->last = future->found_win = turn;
        future->ended_by = future->found_by = victory;
    }
}

static void find_limits(const civ3_position *p, hs_future *future)
{
    const civ3_scenario *s = p->scenario;
    int64_t limit = p->settings.turn_limit.value;
    future->given_win = s->earliest_win;
    future->last = civ3_last_turn(p);
    if (limit >= p->totals.turn && limit <= future->last) {
        future->last = limit;
        future->ended_by = "the time limit";
        if (!may_win_at_will(p)) {
            future->found_win = limit;
            future->found_by = "having the best score at the time limit";
        }
    }
    end_no_later_than(future, civ3_culture_turn(p), "culture");
    end_no_later_than(future, unavoidable_domination(p), "domination");
    if (s->space_victory && s->ship_parts_needed > 0 && s->ship_parts >= s->ship_parts_needed) {
        future->found_win = p->totals.turn;
        future->found_by = "the space race";
    }
}

static void add_standard_levers(const civ3_position *p, hs_future *future)
{
    const civ3_scenario *s = p->scenario;
    civ3_ceilings ceilings = civ3_ceilings_of(p);
    double tiles = ceilings.tiles;
    if (isinf(tiles)) {
        tiles = (double)civ3_domination_limit(&p->settings, p->settings.domination_land,
                                              civ3_typical_world_tiles(CIV3_STANDARD_MAP_SIDE));
    }
    double room = fmax(tiles - ceilings.tiles_in_hand, 0);
    /* The empire stops at its real ceilings, so these only have to be high enough. */
    double citizens = fmin(2 * fmax(tiles, (double)p->census.tiles), CIV3_MAX_COUNT);
    hs_add_lever(future, "more_tiles", "tiles", (double)s->more_tiles, room, .column = "tiles");
    hs_add_lever(future, "more_happy", "happy citizens", (double)s->more_happy, citizens,
                 .column = "happy");
    hs_add_lever(future, "made_happy", "content citizens made happy", (double)s->made_happy,
                 .limit = citizens);
    hs_add_lever(future, "more_specialists", "specialists", (double)s->more_specialists, citizens,
                 .column = "specialists");
    if (p->census.future_techs > 0) {
        hs_add_lever(future, "more_future_techs", "future techs", (double)s->more_future_techs,
                     (double)(future->last - future->today), .column = "future_techs");
    }
}

/* Growth comes in fractions, but a player holds only what is complete. */
static double whole(double count)
{
    return floor(count + 1e-6);
}

/* The band is a guess, so it is rounded outward to hundredths. */
static void set_band(hs_finish *finish, double low, double high)
{
    finish->low = low < finish->score ? floor(100 * low) / 100 : finish->score;
    finish->high = high > finish->score ? ceil(100 * high) / 100 : finish->score;
}

static void play_standard(const civ3_position *p, const civ3_growth *growth, hs_future *future)
{
    civ3_empire e = civ3_empire_today(p, growth, CIV3_EXPECTED);
    civ3_empire low = civ3_empire_today(p, growth, CIV3_LOW);
    civ3_empire high = civ3_empire_today(p, growth, CIV3_HIGH);
    for (int64_t turn = future->today; turn <= future->last; turn++) {
        double citizens = e.happy + e.content + e.specialists + (double)p->scenario->unhappy;
        hs_finish *finish = hs_finish_on(future, turn);
        *finish =
            (hs_finish){.score = civ3_final_won(p, &e.totals),
                        .state = {e.totals.score, whole(e.tiles), whole(citizens), whole(e.happy),
                                  whole(e.content), whole(e.specialists), whole(e.future_techs)}};
        civ3_play_next_turn(&e);
        if (future->wants_band) {
            set_band(finish, civ3_final_won(p, &low.totals), civ3_final_won(p, &high.totals));
            civ3_play_next_turn(&low);
            civ3_play_next_turn(&high);
        }
    }
}

/* What the player's changes earn on the turn that is so many from today. */
static double extra_victory_points(const civ3_position *p, int64_t turns)
{
    const civ3_scenario *s = p->scenario;
    int64_t taken = turns / TURNS_PER_LOCATION;
    int64_t locations = taken < s->more_locations ? taken : s->more_locations;
    bool delivers =
        turns % TURNS_PER_DELIVERY == 0 && turns / TURNS_PER_DELIVERY <= s->more_deliveries;
    return (double)(locations * p->settings.award[CIV3_LOCATION].value +
                    delivers * p->settings.award[CIV3_DELIVERY].value);
}

/* The points stop on the turn that reaches the limit. That is the win that the player is after, so
 * it is not named as a limit to keep clear of, and a plan's changes may bring it on. */
static void play_for_victory_points(const civ3_position *p, const civ3_pace *pace,
                                    hs_future *future)
{
    double limit = (double)p->settings.vp_limit.value;
    bool unchanged = p->scenario->more_locations == 0 && p->scenario->more_deliveries == 0;
    hs_finish now = {pace->points, pace->points, pace->points, .state = {pace->points}};
    for (int64_t turn = future->today; turn <= future->last; turn++) {
        *hs_finish_on(future, turn) = now;
        if (now.score >= limit) {
            future->last = turn;
            future->ended_by = NULL;
            future->found_win = unchanged ? turn : HS_UNSET_INT;
            future->found_by = "victory points";
        }
        double extra = extra_victory_points(p, turn + 1 - future->today);
        now.state[CIV3_SCORE_COLUMN] = now.score += pace->per_turn + extra;
        now.low += fmax(pace->per_turn - pace->spread, 0) + extra;
        now.high += now.high < limit ? pace->per_turn + pace->spread + extra : 0;
        now.high = fmax(now.high, now.score);
    }
}

bool civ3_foresee(hs_job *job, const void *scenario, hs_future *future)
{
    const civ3_scenario *s = scenario;
    civ3_position p = civ3_position_of(s);
    bool by_points = p.settings.by_victory_points;
    future->score_key = "final_won";
    future->cut = true;
    future->unit = by_points ? " victory points" : NULL;
    future->state_columns = by_points ? victory_point_columns : standard_columns;
    future->state_count = by_points ? HS_COUNT(victory_point_columns) : HS_COUNT(standard_columns);
    civ3_growth growth;
    civ3_pace pace;
    if (by_points ? !civ3_expect_pace(job, &p, &pace) : !civ3_expect_growth(job, &p, &growth)) {
        return false;
    }
    if (p.decided) {
        set_decided(job->arena, &p, future);
        return true;
    }
    find_limits(&p, future);
    if (!hs_add_turns(job, future, p.totals.turn, future->last)) {
        return false;
    }
    if (by_points) {
        hs_add_lever(future, "more_locations", "victory locations", (double)s->more_locations,
                     .limit = MORE_LOCATIONS);
        hs_add_lever(future, "more_deliveries", "deliveries", (double)s->more_deliveries,
                     .limit = MORE_DELIVERIES);
        play_for_victory_points(&p, &pace, future);
    } else {
        add_standard_levers(&p, future);
        play_standard(&p, &growth, future);
    }
    return true;
}
