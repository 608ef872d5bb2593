#include "games/civ3/position.h"

civ3_counts civ3_counts_of(const civ3_census *census)
{
    return (civ3_counts){{
        [CIV3_TERRITORY] = (double)census->tiles,
        [CIV3_HAPPY] = (double)census->happy,
        [CIV3_CONTENT] = (double)(census->content + census->specialists),
        [CIV3_FUTURE_TECHS] = (double)census->future_techs,
    }};
}

int64_t civ3_row_turn(const civ3_position *p, const civ3_census *row, int64_t turn_above)
{
    if (!hs_is_set(row->turn) && row->year) {
        return civ3_first_turn_in(&p->settings.calendar, civ3_read_year(row->year));
    }
    return hs_or(row->turn, turn_above + 1);
}

static bool has_averages(const civ3_scenario *s)
{
    bool any = false;
    for (int part = 0; part < CIV3_PARTS; part++) {
        any |= hs_is_set(s->average[part]);
    }
    return any;
}

/* civ3.6 */
static void add_averages(const civ3_scenario *s, const civ3_settings *settings, civ3_tally *tally)
{
    for (int part = 0; part < CIV3_PARTS; part++) {
        double sum = hs_is_set(s->average[part]) ? s->average[part] * (double)tally->turn : 0;
        bool once = part == CIV3_FUTURE_TECHS && settings->rules->techs_count_once;
        tally->points[part] =
            civ3_part_points(settings, part, once ? tally->counts.of[part] : sum, 0);
    }
    int64_t won_turn = hs_or(s->ended_turn, tally->turn);
    if (civ3_has_won(s) && won_turn <= tally->turn) {
        tally->bonus = civ3_win_bonus(settings, won_turn);
        tally->bonus_turn = won_turn;
    }
    tally->score = civ3_score_of_sums(settings, tally);
}

/* The score as the scenario states it, before any history is played. */
static void start_from_record(civ3_position *p)
{
    const civ3_scenario *s = p->scenario;
    civ3_tally *tally = &p->tally;
    tally->turn = hs_or(p->stated_turn, 0);
    for (int part = 0; part < CIV3_PARTS; part++) {
        p->counts_scored |= hs_is_set(s->counted[part]);
        tally->counts.of[part] = (double)hs_or(s->counted[part], 0);
    }
    if (hs_is_set(s->score_so_far)) {
        tally->score = civ3_as_kept(&p->settings, s->score_so_far);
        tally->carried = tally->score * (double)tally->turn;
    } else if (has_averages(s)) {
        add_averages(s, &p->settings, tally);
    }
    p->computed = p->recorded = tally->score;
    if (fabs(tally->score - s->stored) <= CIV3_TOLERANCE) {
        tally->score = s->stored;
    }
}

static void play_until(civ3_position *p, int64_t turn)
{
    const civ3_scenario *s = p->scenario;
    civ3_counts counts = civ3_counts_of(&p->census);
    while (p->tally.turn < turn) {
        civ3_play_turn(&p->settings, &p->tally, &counts);
        if (civ3_has_won(s) && p->tally.turn == p->ended_turn) {
            civ3_win(&p->settings, &p->tally);
        }
        p->computed = p->tally.score;
        p->counts_scored = true;
    }
}

/* Plays the rows up to `until`. A row's counts hold until the next row. */
static void play_history(civ3_position *p, int64_t until)
{
    const civ3_census *rows = p->scenario->history.items;
    int64_t turn = 0;
    for (size_t i = 0; i < p->scenario->history.count; i++) {
        turn = civ3_row_turn(p, &rows[i], turn);
        if (turn > until) {
            break;
        }
        play_until(p, turn - 1);
        p->census = rows[i];
        play_until(p, turn);
    }
    play_until(p, until);
}

static int64_t last_row_turn(const civ3_position *p)
{
    const civ3_scenario *s = p->scenario;
    const civ3_census *rows = s->history.items;
    int64_t turn = 0;
    for (size_t i = 0; i < s->history.count; i++) {
        turn = civ3_row_turn(p, &rows[i], turn);
    }
    return turn < CIV3_MAX_TURN ? turn : CIV3_MAX_TURN;
}

civ3_position civ3_position_of(const civ3_scenario *s)
{
    civ3_position p = {
        .scenario = s, .settings = civ3_settings_of(s), .decided = s->victory != CIV3_UNDECIDED};
    p.stated_turn = hs_is_set(s->year) ? civ3_first_turn_in(&p.settings.calendar, (double)s->year)
                                       : s->today.turn;
    /* A history carries a known score on to its last row. Alone, it is played from the start. */
    bool on_record = hs_is_set(s->score_so_far) || has_averages(s) || s->history.count == 0;
    int64_t last_row = last_row_turn(&p);
    int64_t today = hs_or(p.stated_turn, last_row);
    if (on_record) {
        start_from_record(&p);
        today = last_row > today ? last_row : today;
    }
    p.ended_turn = hs_or(s->ended_turn, today);
    play_history(&p, today);
    p.recorded = on_record ? p.recorded : p.computed;
    p.census = (civ3_census){
        .turn = today,
        .tiles = hs_or(s->today.tiles, p.census.tiles),
        .happy = hs_or(s->today.happy, p.census.happy),
        .content = hs_or(s->today.content, p.census.content),
        .specialists = hs_or(s->today.specialists, p.census.specialists),
        .future_techs = hs_or(s->today.future_techs, p.census.future_techs),
    };
    p.counts = civ3_counts_of(&p.census);
    return p;
}

/* civ3.10: the past is averaged in for good, so other counts can change only today's turn. */
static double rescore_today(const civ3_position *p)
{
    if (!p->counts_scored || p->tally.turn == 0) {
        return 0;
    }
    double change = civ3_turn_points(&p->settings, &p->counts, &p->tally.counts) -
                    civ3_turn_points(&p->settings, &p->tally.counts, &p->tally.counts);
    return p->settings.multiplier * change / (double)p->tally.turn;
}

double civ3_final_won(const civ3_position *p, const civ3_tally *tally)
{
    civ3_tally won = *tally;
    if (!p->decided) {
        civ3_win(&p->settings, &won);
    }
    return won.score;
}

civ3_outcome civ3_outcome_on(const civ3_position *p, int64_t finish_turn)
{
    civ3_outcome o = {.tally = p->tally, .score = p->computed};
    if (!hs_is_set(finish_turn)) {
        o.rescored = rescore_today(p);
        o.score += o.rescored;
        o.tally.score += o.rescored;
    }
    while (o.tally.turn < finish_turn) {
        civ3_play_turn(&p->settings, &o.tally, &p->counts);
        o.score = o.tally.score;
    }
    if (p->settings.by_victory_points) {
        o.score = civ3_victory_points(p->scenario, &p->settings, o.tally.turn - p->tally.turn);
        o.shown = o.final_won = o.score;
        return o;
    }
    o.shown = trunc(o.tally.score);
    o.final_won = civ3_final_won(p, &o.tally);
    if (p->scenario->victory != CIV3_LOST) {
        o.win_bonus = civ3_win_bonus(&p->settings, p->decided ? p->ended_turn : o.tally.turn);
    }
    return o;
}

/* The history's row for the turn of a win is written before the bonus is added. */
double civ3_score_at_end(const civ3_position *p)
{
    const civ3_scenario *s = p->scenario;
    hs_ints history = p->settings.by_victory_points ? s->vp_history : s->score_history;
    if (!p->decided || (uint64_t)p->ended_turn >= history.count) {
        return HS_UNSET_REAL;
    }
    bool bonus = civ3_has_won(s) && !p->settings.by_victory_points;
    return (double)history.items[p->ended_turn] +
           (bonus ? civ3_win_bonus(&p->settings, p->ended_turn) : 0);
}

civ3_domination civ3_domination_of(const civ3_position *p)
{
    const civ3_scenario *s = p->scenario;
    const civ3_settings *settings = &p->settings;
    civ3_domination d = {.tile_limit = HS_UNSET_REAL, .citizen_limit = HS_UNSET_REAL};
    int64_t citizens = p->census.happy + p->census.content + p->census.specialists + s->unhappy;
    if (s->domination && hs_is_set(s->world_tiles)) {
        d.tile_limit =
            (double)civ3_domination_limit(settings, settings->domination_land, s->world_tiles);
    }
    if (s->domination && hs_is_set(s->rival_citizens)) {
        d.citizen_limit = (double)civ3_domination_limit(settings, settings->domination_population,
                                                        citizens + s->rival_citizens);
    }
    d.tiles_left = d.tile_limit - (double)p->census.tiles;
    d.citizens_left = d.citizen_limit - (double)citizens;
    return d;
}
