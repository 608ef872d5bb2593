/* `score` and `forecast` for a game that is played for victory points. */
#include "games/civ3/actions.h"

#include <inttypes.h>

enum { PACE_WINDOW = 20 };

/* With no real game to fit it to, the band is the pace halved and half as fast again. */
#define DEFAULT_SPREAD 0.5

static const struct source {
    const char *label, *field, *counted;
} sources[CIV3_SOURCES] = {
    [CIV3_WONDER] = {"Great wonders", "vp_wonder", "tens of shields"},
    [CIV3_KILL] = {"Units killed", "vp_kill", "tens of shields"},
    [CIV3_ADVANCE] = {"Advances", "vp_advance", "of base cost"},
    [CIV3_CITY] = {"Cities captured", "vp_conquest", "citizens"},
    [CIV3_LOCATION] = {"Locations held", "vp_location", "turns"},
    [CIV3_DELIVERY] = {"Deliveries", "vp_capture", "delivered"},
};

/* Notes each assumed award that has been earned; any of them makes the total a model. */
static hs_confidence use_awards(hs_job *job, const civ3_position *p, int64_t turns_on)
{
    hs_confidence confidence = HS_PUBLISHED;
    for (int source = 0; source < CIV3_SOURCES; source++) {
        if (p->settings.award[source].assumed && civ3_awards(p->scenario, source, turns_on) > 0) {
            civ3_use_setting(job, p, p->settings.award[source], sources[source].field);
            confidence = HS_MODEL;
        }
    }
    return confidence;
}

static void explain(hs_node *root, const civ3_position *p, int64_t turns_on)
{
    if (p->scenario->victory_points > 0) {
        hs_add_node(root, "Earned so far", p->scenario->victory_points, .rule = "civ3.8",
                    .confidence = HS_PUBLISHED);
    }
    for (int source = 0; source < CIV3_SOURCES; source++) {
        civ3_setting award = p->settings.award[source];
        double awards = (double)civ3_awards(p->scenario, source, turns_on);
        if (awards > 0) {
            hs_node *node = hs_add_node(root, sources[source].label, awards * (double)award.value,
                                        .rule = "civ3.8",
                                        .confidence = award.assumed ? HS_MODEL : HS_PUBLISHED);
            hs_set_formula(node, "%s %s × %s", HS_WHOLE(awards), sources[source].counted,
                           HS_WHOLE(award.value));
        }
    }
}

void civ3_score_victory_points(hs_job *job, hs_section *entry, const civ3_position *p)
{
    civ3_outcome outcome = civ3_outcome_on(p, p->scenario->finish_turn);
    int64_t turns_on = outcome.totals.turn - p->totals.turn;
    hs_confidence confidence = use_awards(job, p, turns_on);
    double limit = (double)civ3_use_setting(job, p, p->settings.vp_limit, "vp_limit");
    double left = fmax(limit - outcome.score, 0);
    hs_add_value(entry, "score", HS_NUMBER(outcome.score), .label = "Victory points", .major = true,
                 .confidence = confidence);
    hs_add_value(entry, "win_bonus", HS_NUMBER(0), .confidence = HS_PUBLISHED);
    hs_add_value(entry, "final_won", HS_NUMBER(outcome.final_won), .confidence = confidence);
    hs_add_value(entry, "points_left", HS_NUMBER(left), .label = "Left to the limit", .major = true,
                 .confidence = p->settings.vp_limit.assumed ? HS_MODEL : confidence);
    if (hs_is_set(p->scenario->stored)) {
        hs_add_value(entry, "standard_score", HS_NUMBER(p->computed), .label = "Standard score",
                     .remark = "does not count here", .style.decimals = 2,
                     .confidence = p->settings.rules->confidence);
    }
    civ3_add_turn(entry, p, outcome.totals.turn);
    hs_set_headline(
        entry, confidence, "%s victory points%s%s; the limit is %s.", HS_WHOLE(outcome.score),
        turns_on ? " on " : "",
        turns_on ? civ3_turn_and_date(job->arena, &p->settings.calendar, outcome.totals.turn) : "",
        HS_WHOLE(limit));
    explain(hs_explain(entry, "Victory points", outcome.score, .key = "score", .rule = "civ3.8",
                       .sum = true, .confidence = confidence),
            p, turns_on);
}

typedef struct pace {
    double per_turn;
    const char *source;
} pace;

static pace pace_of(const civ3_position *p, const civ3_position *earlier, double points)
{
    const civ3_scenario *s = p->scenario;
    int64_t turn = p->totals.turn;
    if (hs_is_set(s->vp_per_turn)) {
        return (pace){s->vp_per_turn, "as given"};
    }
    if (s->locations_held > 0) {
        return (pace){civ3_victory_points(s, &p->settings, 1) - points, "from the locations held"};
    }
    if (earlier->scenario) {
        double gained = points - civ3_victory_points(earlier->scenario, &earlier->settings, 0);
        return (pace){fmax(gained, 0) / (double)(turn - earlier->totals.turn),
                      "since the earlier save"};
    }
    if (s->vp_history.count > 1) {
        size_t last = s->vp_history.count - 1;
        size_t turns = last < PACE_WINDOW ? last : PACE_WINDOW;
        double gained = (double)(s->vp_history.items[last] - s->vp_history.items[last - turns]);
        return (pace){fmax(gained, 0) / (double)turns, "from the latest turns of the history"};
    }
    return (pace){turn > 0 ? points / (double)turn : 0, "the average so far"};
}

typedef struct race {
    double points, limit, per_turn, spread;
    double turns_left; /* infinite if the limit is never reached */
    int64_t last_turn;
} race;

static double turns_to_limit(const race *r, double per_turn)
{
    if (r->points >= r->limit) {
        return 0;
    }
    return per_turn > 0 ? ceil((r->limit - r->points) / per_turn) : (double)INFINITY;
}

/* The game ends on the turn that reaches the limit, so the points stop there. */
static double points_after(const race *r, double per_turn, int64_t turns)
{
    per_turn = fmax(per_turn, 0);
    return r->points + per_turn * fmin((double)turns, turns_to_limit(r, per_turn));
}

static void add_curve(hs_section *entry, const civ3_position *p, const race *r)
{
    static const hs_column columns[] = {
        {"turn", "Turn", .style.plain = true, .role = HS_ROLE_X, .confidence = HS_VERIFIED},
        {"date", "Date", .role = HS_ROLE_X_LABEL},
        {"score", "Victory points", .role = HS_ROLE_LINE, .confidence = HS_MODEL},
        {"low", "Low", .role = HS_ROLE_LOW, .confidence = HS_MODEL},
        {"high", "High", .role = HS_ROLE_HIGH, .confidence = HS_MODEL},
    };
    hs_table *table =
        hs_add_table(entry, "curve", columns, .title = "Victory points by turn", .text_rows = 10);
    for (int64_t turns = 0; table && p->totals.turn + turns <= r->last_turn; turns++) {
        hs_add_row(
            table, HS_NUMBER(p->totals.turn + turns),
            HS_STRING(civ3_known_date(table->arena, &p->settings.calendar, p->totals.turn + turns)),
            HS_NUMBER(points_after(r, r->per_turn, turns)),
            HS_NUMBER(points_after(r, r->per_turn - r->spread, turns)),
            HS_NUMBER(points_after(r, r->per_turn + r->spread, turns)));
        if ((double)turns == r->turns_left) {
            hs_mark_last_row(table, "limit reached");
        }
    }
}

static void set_race_headline(hs_job *job, hs_section *entry, const civ3_position *p, const race *r)
{
    int64_t turns = r->last_turn - p->totals.turn;
    const char *when = civ3_turn_and_date(job->arena, &p->settings.calendar, r->last_turn);
    if (r->turns_left == 0) {
        hs_set_headline(entry, HS_PUBLISHED, "The limit of %s victory points is reached.",
                        HS_WHOLE(r->limit));
    } else if (r->turns_left <= (double)turns) {
        hs_set_headline(
            entry, HS_MODEL,
            "At %s victory points a turn you reach the limit of %s in %s turn%s, on %s.",
            HS_NUM(r->per_turn, 0), HS_WHOLE(r->limit), HS_WHOLE(r->turns_left),
            r->turns_left == 1 ? "" : "s", when);
    } else if (turns > 0) {
        hs_set_headline(entry, HS_MODEL,
                        "At %s victory points a turn you have %s on %s; the limit of %s needs %s a "
                        "turn.",
                        HS_NUM(r->per_turn, 0), HS_WHOLE(points_after(r, r->per_turn, turns)), when,
                        HS_WHOLE(r->limit), HS_WHOLE(ceil((r->limit - r->points) / (double)turns)));
    } else {
        hs_set_headline(entry, HS_PUBLISHED, "No turns are left: %s victory points of %s.",
                        HS_WHOLE(r->points), HS_WHOLE(r->limit));
    }
}

bool civ3_forecast_victory_points(hs_job *job, hs_section *entry, const civ3_position *p)
{
    const civ3_scenario *s = p->scenario;
    civ3_position earlier;
    if (!civ3_find_earlier(job, p, PACE_WINDOW, &earlier)) {
        return false;
    }
    race r = {.points = civ3_victory_points(s, &p->settings, 0),
              .limit = (double)civ3_use_setting(job, p, p->settings.vp_limit, "vp_limit")};
    pace found = pace_of(p, &earlier, r.points);
    r.per_turn = found.per_turn;
    r.spread = hs_or(s->growth_spread, DEFAULT_SPREAD * r.per_turn);
    r.turns_left = turns_to_limit(&r, r.per_turn);
    int64_t turns = (int64_t)fmin(r.turns_left, (double)(civ3_last_turn(p) - p->totals.turn));
    r.last_turn = p->totals.turn + turns;
    use_awards(job, p, 1);

    hs_add_value(entry, "turns_left", isinf(r.turns_left) ? HS_NULL : HS_NUMBER(r.turns_left),
                 .label = "Turns to the limit",
                 .remark = r.turns_left > (double)turns ? "more than are left" : NULL,
                 .major = true, .confidence = HS_MODEL);
    hs_add_value(entry, "score", HS_NUMBER(points_after(&r, r.per_turn, turns)),
                 .label = "Victory points at the end", .major = true, .confidence = HS_MODEL);
    hs_add_value(entry, "low", HS_NUMBER(points_after(&r, r.per_turn - r.spread, turns)),
                 .confidence = HS_MODEL);
    hs_add_value(entry, "high", HS_NUMBER(points_after(&r, r.per_turn + r.spread, turns)),
                 .confidence = HS_MODEL);
    hs_add_value(entry, "vp_per_turn", HS_NUMBER(r.per_turn), .label = "Assumed vp_per_turn",
                 .remark = found.source, .style.decimals = 1, .confidence = HS_MODEL);
    hs_add_value(entry, "growth_spread", HS_NUMBER(r.spread), .label = "Assumed growth_spread",
                 .remark = "more or less a turn, for the band", .style.decimals = 1,
                 .confidence = HS_MODEL);
    civ3_add_turn(entry, p, r.last_turn);
    set_race_headline(job, entry, p, &r);
    add_curve(entry, p, &r);
    return true;
}
