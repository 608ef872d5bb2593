/* `forecast`: the final score for every finishing turn.
 *
 * Each turn costs some of the win bonus and moves the average toward what that turn earns. The
 * bonus falls fastest early on, so the curve often dips and then climbs. No shape is relied on:
 * one pass plays every turn, and the best is picked from all of them. */
#include "games/civ3/actions.h"
#include "games/civ3/growth.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct point {
    double score, final_won, low, high, tiles;
} point;

typedef struct forecast {
    const civ3_position *position;
    civ3_growth growth;
    int64_t first, last;
    int64_t earliest, best; /* unset unless the player has said when they can win */
    point *points;
} forecast;

static const point *on(const forecast *f, int64_t turn)
{
    return &f->points[turn - f->first];
}

static const char *when(hs_job *job, const forecast *f, int64_t turn)
{
    return civ3_turn_and_date(job->arena, &f->position->settings.calendar, turn);
}

static void play_every_turn(forecast *f)
{
    const civ3_position *p = f->position;
    civ3_totals expected = p->totals;
    civ3_totals low = p->totals;
    civ3_totals high = p->totals;
    for (int64_t turn = f->first; turn <= f->last; turn++) {
        f->points[turn - f->first] =
            (point){.score = expected.score,
                    .final_won = civ3_final_won(p, &expected),
                    .low = civ3_final_won(p, &low),
                    .high = civ3_final_won(p, &high),
                    .tiles = (turn == f->first ? p->counts : expected.counts).of[CIV3_TERRITORY]};
        civ3_play_grown(p, &f->growth, CIV3_EXPECTED, &expected);
        civ3_play_grown(p, &f->growth, CIV3_LOW, &low);
        civ3_play_grown(p, &f->growth, CIV3_HIGH, &high);
    }
}

/* Of equal scores the earliest is best. */
static int64_t best_turn_from(const forecast *f, int64_t first)
{
    int64_t best = first;
    for (int64_t turn = first; turn <= f->last; turn++) {
        best = on(f, turn)->final_won > on(f, best)->final_won ? turn : best;
    }
    return best;
}

/* Up to this turn every win beats playing to the end; unset if not even the first does. */
static int64_t break_even_turn(const forecast *f)
{
    int64_t first = hs_or(f->earliest, f->first);
    int64_t turn = first;
    while (on(f, turn)->final_won > on(f, f->last)->final_won) {
        turn++;
    }
    return turn > first ? turn - 1 : HS_UNSET_INT;
}

static void add_best_turn(hs_job *job, hs_section *entry, const forecast *f)
{
    const point *best = on(f, f->best);
    hs_add_value(entry, "best_turn", HS_NUMBER(f->best), .label = "Best turn", .major = true,
                 .remark = civ3_date(job->arena, &f->position->settings.calendar, f->best),
                 .style.plain = true, .confidence = HS_MODEL);
    hs_add_value(entry, "best_score", HS_NUMBER(best->final_won), .label = "Final score then",
                 .remark =
                     hs_sprintf(job->arena, "%s to %s", HS_WHOLE(best->low), HS_WHOLE(best->high)),
                 .major = true, .confidence = HS_MODEL);
    hs_add_value(entry, "gain", HS_NUMBER(best->final_won - on(f, f->earliest)->final_won),
                 .label = f->best > f->earliest ? "Gain over the earliest win" : NULL,
                 .style.sign = true, .confidence = HS_MODEL);
}

static void add_ending(hs_job *job, hs_section *entry, const forecast *f)
{
    const civ3_position *p = f->position;
    const point *end = on(f, f->last);
    const char *date = civ3_date(job->arena, &p->settings.calendar, f->last);
    hs_add_value(entry, "score", HS_NUMBER(end->score), .confidence = HS_MODEL);
    const char *label = p->decided ? "Score at the end" : "Playing to the end";
    hs_add_value(entry, "final_won", HS_NUMBER(end->final_won), .major = true,
                 .label = f->best == f->last ? NULL : label,
                 .remark = hs_sprintf(job->arena, "%s; %s to %s", date, HS_WHOLE(end->low),
                                      HS_WHOLE(end->high)),
                 .confidence = HS_MODEL);
    hs_add_value(entry, "low", HS_NUMBER(end->low), .confidence = HS_MODEL);
    hs_add_value(entry, "high", HS_NUMBER(end->high), .confidence = HS_MODEL);
    civ3_add_turn(entry, p, f->last);
    if (f->last > f->first) {
        hs_add_value(
            entry, "one_more_turn", HS_NUMBER(f->points[1].final_won - f->points->final_won),
            .remark = hs_sprintf(job->arena, "%s minus %s", HS_NUM(f->points[1].final_won, 2),
                                 HS_NUM(f->points->final_won, 2)),
            .label = "One more turn", .style = {.decimals = 2, .sign = true}, .major = true,
            .confidence = HS_MODEL);
    }
    int64_t break_even = break_even_turn(f);
    if (!p->decided && hs_is_set(break_even)) {
        hs_add_value(entry, "break_even_turn", HS_NUMBER(break_even),
                     .label = "Winning beats that up to turn", .style.plain = true,
                     .remark = civ3_date(job->arena, &p->settings.calendar, break_even),
                     .confidence = HS_MODEL);
    }
}

/* civ3.12: one more of a part, held from the next turn to `end`. */
static double worth_at(const civ3_position *p, int part, int64_t end)
{
    civ3_totals extra = {.turn = end};
    extra.points[part] = civ3_parts[part].points * (double)(end - p->totals.turn);
    return civ3_part_share(&p->settings, &extra, part);
}

static void add_worth(hs_job *job, hs_section *entry, const forecast *f)
{
    const civ3_position *p = f->position;
    int64_t end = hs_or(f->best, f->last);
    const char *remark = hs_sprintf(job->arena, "points, held to %s",
                                    civ3_date(job->arena, &p->settings.calendar, end));
    hs_add_value(entry, "tile_worth", HS_NUMBER(worth_at(p, CIV3_TERRITORY, end)),
                 .label = "A tile gained now", .remark = remark, .style.decimals = 2,
                 .confidence = p->settings.rules->confidence);
    hs_add_value(entry, "happy_worth", HS_NUMBER(worth_at(p, CIV3_HAPPY, end)),
                 .label = "A happy citizen gained now", .remark = remark, .style.decimals = 2,
                 .confidence = p->settings.rules->confidence);
}

static void set_best_headline(hs_job *job, hs_section *entry, const forecast *f)
{
    double best = on(f, f->best)->final_won;
    if (f->best > f->earliest) {
        hs_set_headline(entry, HS_MODEL, "Play on to %s for about %s: %s more than winning on %s.",
                        when(job, f, f->best), HS_WHOLE(best),
                        HS_WHOLE(best - on(f, f->earliest)->final_won), when(job, f, f->earliest));
    } else if (f->best < f->last) {
        hs_set_headline(
            entry, HS_MODEL,
            "Win as soon as you can, on %s, for about %s: %s more than playing on to %s.",
            when(job, f, f->best), HS_WHOLE(best), HS_WHOLE(best - on(f, f->last)->final_won),
            when(job, f, f->last));
    } else {
        hs_set_headline(entry, HS_MODEL, "A win on %s, the last turn, scores about %s.",
                        when(job, f, f->best), HS_WHOLE(best));
    }
}

static void set_headline(hs_job *job, hs_section *entry, const forecast *f)
{
    double end = on(f, f->last)->final_won;
    if (f->position->decided) {
        hs_set_headline(entry, HS_MODEL,
                        "The game is decided. Played on to %s, it scores about %s.",
                        when(job, f, f->last), HS_WHOLE(end));
    } else if (hs_is_set(f->best)) {
        set_best_headline(job, entry, f);
    } else if (f->last == f->first) {
        hs_set_headline(entry, HS_MODEL, "This is the last turn: a win scores %s.",
                        HS_WHOLE(trunc(end)));
    } else {
        double change = f->points[1].final_won - f->points->final_won;
        hs_set_headline(entry, HS_MODEL,
                        "One more turn before a win %s %s points; playing on to %s gives about %s.",
                        change < 0 ? "costs" : "earns", HS_NUM(fabs(change), 1),
                        when(job, f, f->last), HS_WHOLE(end));
        hs_add_note(job->result, "no-win-date",
                    "earliest_win=", "The best turn depends on the first turn you could win on.");
    }
}

static void add_curve(hs_section *entry, const forecast *f)
{
    static const hs_column columns[] = {
        {"turn", "Turn", .style.plain = true, .role = HS_ROLE_X, .confidence = HS_VERIFIED},
        {"date", "Date", .role = HS_ROLE_X_LABEL},
        {"tiles", "Tiles", .confidence = HS_MODEL},
        {"score", "Before the bonus", .confidence = HS_MODEL},
        {"final_won", "Final score", .role = HS_ROLE_LINE, .confidence = HS_MODEL},
        {"low", "Low", .role = HS_ROLE_LOW, .confidence = HS_MODEL},
        {"high", "High", .role = HS_ROLE_HIGH, .confidence = HS_MODEL},
    };
    hs_table *table = hs_add_table(entry, "curve", columns, .text_rows = 10,
                                   .title = "Final score by finishing turn");
    for (int64_t turn = f->first; table && turn <= f->last; turn++) {
        const point *at = on(f, turn);
        hs_add_row(table, HS_NUMBER(turn),
                   HS_STRING(civ3_known_date(table->arena, &f->position->settings.calendar, turn)),
                   HS_NUMBER(at->tiles), HS_NUMBER(at->score), HS_NUMBER(at->final_won),
                   HS_NUMBER(at->low), HS_NUMBER(at->high));
        if (turn == f->best) {
            hs_mark_last_row(table, "best turn");
        }
    }
}

static void assume(hs_section *entry, hs_table *table, const char *field, double value,
                   const char *why)
{
    hs_cell cell = hs_finite_or_null(value);
    hs_add_value(entry, field, cell, .confidence = HS_MODEL);
    hs_add_row(table, HS_STRING(field), cell, HS_STRING(why));
}

static const char *why_tiles_stop(const forecast *f)
{
    const civ3_position *p = f->position;
    if (hs_is_set(p->scenario->max_tiles)) {
        return "as given";
    }
    if (isinf(f->growth.max_tiles)) {
        return "no ceiling; world_tiles gives the domination limit";
    }
    if (p->decided || !p->scenario->domination) {
        return "the whole map";
    }
    return civ3_domination_of(p).tiles_left < 0 ? "already past the domination limit"
                                                : "the domination limit";
}

static void add_assumptions(hs_section *entry, const forecast *f)
{
    static const char *const rate_fields[CIV3_PARTS] = {
        "tiles_per_turn", "happy_per_turn", "content_per_turn", "future_techs_per_turn"};
    static const hs_column columns[] = {
        {"field", "Field", .role = HS_ROLE_NONE},
        {"value", "Value", .style.decimals = HS_TRIM, .confidence = HS_MODEL},
        {"why", "Why", .role = HS_ROLE_NONE},
    };
    const civ3_scenario *s = f->position->scenario;
    const civ3_growth *growth = &f->growth;
    hs_table *table = hs_add_table(entry, "assumptions", columns,
                                   .title = "Assumptions, each a field you can set");
    for (int part = 0; part < CIV3_PARTS; part++) {
        assume(entry, table, rate_fields[part], growth->rate[part],
               hs_is_set(s->growth[part]) ? "as given" : growth->source);
    }
    assume(entry, table, "growth_fade", growth->spread_fade,
           hs_is_set(s->growth_fade) ? "as given" : "% a turn; growth that you type does not fade");
    assume(entry, table, "growth_spread", growth->spread,
           hs_is_set(s->growth_spread) ? "as given" : "points of growth either way, for the band");
    assume(entry, table, "max_tiles", growth->max_tiles, why_tiles_stop(f));
    assume(entry, table, "max_citizens", growth->max_citizens,
           hs_is_set(s->max_citizens) ? "as given" : "no ceiling");
}

/* Without a past to measure, an empire that is still to be built would seem never worth keeping. */
static void note_no_growth(hs_job *job, const forecast *f)
{
    bool grows = false;
    for (int part = 0; part < CIV3_PARTS; part++) {
        grows |= f->growth.rate[part] != 0 || hs_is_set(f->position->scenario->growth[part]);
    }
    if (!grows && f->last > f->first) {
        hs_add_note(job->result, "no-growth", "tiles_per_turn= happy_per_turn=",
                    "No growth is assumed, which favours an early win.");
    }
}

static bool forecast_standard(hs_job *job, hs_section *entry, const civ3_position *p)
{
    forecast f = {
        .position = p, .first = p->totals.turn, .last = civ3_last_turn(p), .best = HS_UNSET_INT};
    civ3_position earlier;
    if (!civ3_find_earlier(job, p, civ3_fitted_model.window, &earlier) ||
        !civ3_earliest_win(job, p, &f.earliest)) {
        return false;
    }
    f.growth = civ3_growth_of(p, earlier.scenario ? &earlier : NULL, &civ3_fitted_model);
    f.points = calloc((size_t)(f.last - f.first + 1), sizeof *f.points);
    if (!f.points) {
        return hs_fail_memory(job->error);
    }
    play_every_turn(&f);
    if (hs_is_set(f.earliest)) {
        f.best = best_turn_from(&f, f.earliest);
        add_best_turn(job, entry, &f);
    }
    add_ending(job, entry, &f);
    add_worth(job, entry, &f);
    set_headline(job, entry, &f);
    add_curve(entry, &f);
    add_assumptions(entry, &f);
    note_no_growth(job, &f);
    free(f.points);
    return true;
}

bool civ3_forecast(hs_job *job, const void *scenario)
{
    civ3_position p = civ3_begin(job, scenario);
    civ3_note_last_turn(job, &p);
    civ3_note_domination(job, &p);
    hs_section *entry = hs_subject_entry(job);
    civ3_set_context(entry, &p);
    bool done = p.settings.by_victory_points ? civ3_forecast_victory_points(job, entry, &p)
                                             : forecast_standard(job, entry, &p);
    civ3_add_history_chart(entry, &p);
    return done;
}
