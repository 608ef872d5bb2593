/* Growth is a straight line through the recent past, and it slows a little every turn.
 *
 * An earlier save or a turn-by-turn history gives each part's line. A save's own history holds only
 * the score, but score x turn is the sum of all points so far, which gives the mean points of the
 * last turns; the line runs from that mean to today's points, and is shared out as they are. A
 * decline is not carried forward: on real games that did worse than holding steady. */
#include "games/civ3/growth.h"

const civ3_growth_model civ3_fitted_model = {.window = 150, .fade = 1, .spread = 2.8};

/* A younger game is not taken to be less certain than one of this age. */
enum { SPREAD_TURN = 100, SHORTEST_WINDOW = 3 };

static double steady_points(const civ3_position *p, const civ3_counts *counts)
{
    return civ3_turn_points(&p->settings, counts, counts);
}

/* The counts as played, so that a what-if is not mistaken for growth. */
static const civ3_counts *played_counts(const civ3_position *p)
{
    return p->counts_scored ? &p->totals.counts : &p->counts;
}

static civ3_counts rates_since(const civ3_position *p, const civ3_counts *then, int64_t turn)
{
    civ3_counts rates;
    for (int part = 0; part < CIV3_PARTS; part++) {
        rates.of[part] =
            (played_counts(p)->of[part] - then->of[part]) / (double)(p->totals.turn - turn);
    }
    return rates;
}

static bool rates_from_rows(const civ3_position *p, int64_t window, civ3_counts *rates)
{
    const civ3_census *rows = p->scenario->history.items;
    int64_t turn = 0;
    bool found = false;
    for (size_t i = 0; i < p->scenario->history.count; i++) {
        turn = civ3_row_turn(p, &rows[i], turn);
        if (turn < p->totals.turn && (!found || turn <= p->totals.turn - window)) {
            civ3_counts then = civ3_counts_of(&rows[i]);
            *rates = rates_since(p, &then, turn);
            found = true;
        }
    }
    return found;
}

/* The points of all turns up to this one, by the history, which cuts each score to a whole. */
static double points_until(const civ3_position *p, int64_t turn)
{
    double sum = ((double)p->scenario->score_history.items[turn] + 0.5) * (double)turn;
    if (p->scenario->victory != CIV3_LOST && turn > p->ended_turn) {
        sum -= civ3_win_bonus(&p->settings, p->ended_turn) * (double)p->ended_turn;
    }
    return sum / p->settings.multiplier;
}

static bool rates_from_scores(const civ3_position *p, int64_t window, civ3_counts *rates)
{
    int64_t last = (int64_t)p->scenario->score_history.count - 1;
    last = last < p->totals.turn ? last : p->totals.turn;
    int64_t turns = window < last ? window : last;
    double today = steady_points(p, played_counts(p));
    if (turns < SHORTEST_WINDOW || today == 0) {
        return false;
    }
    double mean = (points_until(p, last) - points_until(p, last - turns)) / (double)turns;
    double turns_ago = (double)(p->totals.turn - last) + (double)(turns - 1) / 2;
    for (int part = 0; part < CIV3_PARTS; part++) {
        rates->of[part] = (today - mean) / turns_ago * played_counts(p)->of[part] / today;
    }
    return true;
}

static const char *estimate(const civ3_position *p, const civ3_position *earlier, int64_t window,
                            civ3_counts *rates)
{
    const char *source = "held steady, with no history to go by";
    *rates = (civ3_counts){0};
    if (earlier) {
        *rates = rates_since(p, &earlier->counts, earlier->totals.turn);
        source = "since the earlier save";
    } else if (rates_from_rows(p, window, rates)) {
        source = "from the turn-by-turn history";
    } else if (rates_from_scores(p, window, rates)) {
        source = "from the score history";
    }
    if (steady_points(p, rates) < 0) {
        *rates = (civ3_counts){0};
        source = "held steady, after a decline";
    }
    return source;
}

double civ3_tile_ceiling(const civ3_position *p)
{
    const civ3_scenario *s = p->scenario;
    int64_t stated = hs_or(s->max_tiles, s->world_tiles);
    double ceiling = hs_is_set(stated) ? (double)stated : (double)INFINITY;
    if (!hs_is_set(s->max_tiles) && !p->decided) {
        ceiling = fmin(ceiling, civ3_domination_of(p).tile_limit);
    }
    return fmax(ceiling, p->counts.of[CIV3_TERRITORY]);
}

civ3_growth civ3_growth_of(const civ3_position *p, const civ3_position *earlier,
                           const civ3_growth_model *model)
{
    const civ3_scenario *s = p->scenario;
    civ3_counts rates;
    double age = fmax((double)p->totals.turn, SPREAD_TURN);
    civ3_growth growth = {
        .source = estimate(p, earlier, model->window, &rates),
        .spread = hs_or(s->growth_spread, model->spread * steady_points(p, &p->counts) / age),
        .spread_fade = hs_or(s->growth_fade, model->fade),
        .max_tiles = civ3_tile_ceiling(p),
        .max_citizens = hs_is_set(s->max_citizens) ? (double)s->max_citizens : (double)INFINITY,
    };
    for (int part = 0; part < CIV3_PARTS; part++) {
        growth.rate[part] = hs_or(s->growth[part], rates.of[part]);
        growth.fade[part] = hs_or(s->growth_fade, hs_is_set(s->growth[part]) ? 0 : model->fade);
    }
    return growth;
}

/* How many first turns' worth of growth the turns come to. */
static double faded_turns(double turns, double fade)
{
    double kept = 1 - fade / 100;
    return kept < 1 ? (1 - pow(kept, turns)) / (1 - kept) : turns;
}

/* At the ceiling, what each kind of citizen has gained is cut back in proportion. */
static void cap_citizens(civ3_counts *counts, const civ3_counts *today, double ceiling)
{
    double happy_gain = fmax(counts->of[CIV3_HAPPY] - today->of[CIV3_HAPPY], 0);
    double content_gain = fmax(counts->of[CIV3_CONTENT] - today->of[CIV3_CONTENT], 0);
    double excess = counts->of[CIV3_HAPPY] + counts->of[CIV3_CONTENT] - ceiling;
    if (excess > 0 && happy_gain + content_gain > 0) {
        double cut = fmin(excess / (happy_gain + content_gain), 1);
        counts->of[CIV3_HAPPY] -= cut * happy_gain;
        counts->of[CIV3_CONTENT] -= cut * content_gain;
    }
}

void civ3_play_grown(const civ3_position *p, const civ3_growth *growth, civ3_side side,
                     civ3_totals *totals)
{
    double turns = (double)(totals->turn + 1 - p->totals.turn);
    civ3_counts counts;
    for (int part = 0; part < CIV3_PARTS; part++) {
        double gained = growth->rate[part] * faded_turns(turns, growth->fade[part]);
        counts.of[part] = fmax(p->counts.of[part] + gained, 0);
    }
    /* The band adds or takes points, shared out as the expected ones are. */
    double off = (int)side * growth->spread * faded_turns(turns, growth->spread_fade);
    double scale = fmax(1 + off / fmax(steady_points(p, &counts), 1), 0);
    for (int part = 0; part < CIV3_FUTURE_TECHS; part++) {
        counts.of[part] *= scale;
    }
    counts.of[CIV3_TERRITORY] = fmin(counts.of[CIV3_TERRITORY], growth->max_tiles);
    cap_citizens(&counts, &p->counts, growth->max_citizens);
    civ3_play_turn(&p->settings, totals, &counts);
}
