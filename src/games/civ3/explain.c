/* The standard score, opened into its parts. */
#include "games/civ3/report.h"

#include <inttypes.h>

static void explain_part(hs_node *root, const civ3_position *p, const civ3_totals *totals, int part)
{
    const civ3_settings *settings = &p->settings;
    bool is_techs = part == CIV3_FUTURE_TECHS;
    if (totals->points[part] == 0 && (is_techs || totals->carried > 0 || totals->turn == 0)) {
        return;
    }
    hs_node *node = hs_add_node(
        root, civ3_parts[part].name, civ3_part_share(settings, totals, part), .rule = "civ3.1",
        .style.decimals = 2, .confidence = is_techs ? HS_PUBLISHED : settings->rules->confidence);
    double each = civ3_part_points(settings, part, 1, 0);
    double held = totals->points[part] / each;
    const char *weight = each == 1 ? "" : hs_sprintf(root->arena, " × %s", HS_WHOLE(each));
    int64_t turns_on = totals->turn - p->totals.turn;
    if (is_techs && settings->rules->techs_count_once) {
        hs_set_formula(node, "%s%s × %s ÷ %" PRId64 " turns", HS_WHOLE(held), weight,
                       HS_WHOLE(settings->multiplier), totals->turn);
    } else if (p->totals.points[part] == 0 && turns_on > 0) {
        hs_set_formula(node, "%s%s × %s × %" PRId64 " ÷ %" PRId64 " turns",
                       HS_WHOLE(p->counts.of[part]), weight, HS_WHOLE(settings->multiplier),
                       turns_on, totals->turn);
    } else {
        hs_set_formula(node, "%s on average%s × %s", HS_NUM(held / (double)totals->turn, 2), weight,
                       HS_WHOLE(settings->multiplier));
    }
}

static void explain_carried(hs_node *root, const civ3_position *p, const civ3_totals *totals)
{
    if (totals->carried > 0) {
        int64_t turns = p->stated_turn;
        hs_node *node = hs_add_node(root, "Score so far", totals->carried / (double)totals->turn,
                                    .rule = "civ3.3", .style.decimals = 2,
                                    .confidence = p->settings.rules->confidence);
        if (turns < totals->turn) {
            hs_set_formula(node, "%s × %" PRId64 " ÷ %" PRId64 " turns",
                           HS_NUM(totals->carried / (double)turns, 2), turns, totals->turn);
        }
    }
}

static void explain_bonus(hs_node *root, const civ3_position *p, const civ3_totals *totals)
{
    if (totals->bonus == 0) {
        return;
    }
    hs_node *node = hs_add_node(
        root, "Win bonus", civ3_bonus_share(totals), .rule = "civ3.4", .style.decimals = 2,
        .key = totals->bonus_turn == totals->turn ? "win_bonus" : NULL,
        .confidence = civ3_bonus_confidence(&p->settings, totals->bonus_turn));
    const char *formula = civ3_bonus_formula(root->arena, &p->settings, totals->bonus_turn);
    if (totals->bonus_turn == totals->turn) {
        hs_set_formula(node, "%s", formula);
    } else {
        hs_set_formula(node, "%s × %" PRId64 " ÷ %" PRId64 " turns", formula, totals->bonus_turn,
                       totals->turn);
    }
}

const char *civ3_bonus_formula(hs_arena *arena, const civ3_settings *settings, int64_t turn)
{
    int64_t year = (int64_t)floor(civ3_year(&settings->calendar, turn));
    if (year > CIV3_BONUS_YEAR) {
        return "none after 2050 AD";
    }
    return hs_sprintf(arena, "(%d %s %" PRId64 ") × %s", CIV3_BONUS_YEAR, year < 0 ? "+" : "−",
                      year < 0 ? -year : year, HS_WHOLE(settings->multiplier));
}

static void explain_rescoring(hs_node *root, const civ3_position *p, double rescored)
{
    if (rescored != 0) {
        hs_node *node = hs_add_node(root, "This turn's other counts", rescored, .rule = "civ3.10",
                                    .style = {.decimals = 2, .sign = true},
                                    .confidence = p->settings.rules->confidence);
        hs_set_formula(node, "%s points × %s ÷ %" PRId64 " turns",
                       HS_SIGNED(rescored * (double)p->totals.turn / p->settings.multiplier, 0),
                       HS_WHOLE(p->settings.multiplier), p->totals.turn);
    }
}

static void explain_drift(hs_node *root, const civ3_position *p)
{
    double drift = root->value;
    for (const hs_node *node = root->children; node; node = node->next) {
        drift -= node->value;
    }
    if (fabs(drift) > 1e-12 * fabs(root->value)) {
        hs_add_node(root, "Rounding", drift, .formula = "the game keeps a 32-bit float",
                    .rule = "civ3.3", .style = {.decimals = 6, .sign = true},
                    .confidence = p->settings.rules->confidence);
    }
}

static void list_turn_points(hs_section *entry, const civ3_position *p)
{
    hs_confidence confidence = civ3_score_confidence(p);
    const hs_column columns[] = {
        {"part", "Part", .role = HS_ROLE_NONE},
        {"count", "Count", .confidence = HS_VERIFIED},
        {"points", "Points", .confidence = confidence},
        {"score", "With difficulty", .confidence = confidence, .main = true},
    };
    hs_table *table = hs_add_table(entry, "this_turn", columns, .title = "This turn");
    for (int part = 0; part < CIV3_PARTS; part++) {
        double count = p->counts.of[part];
        double points = civ3_part_points(&p->settings, part, count, p->totals.counts.of[part]);
        if (count > 0 || part != CIV3_FUTURE_TECHS) {
            hs_add_row(table, HS_STRING(civ3_parts[part].name), HS_NUMBER(count), HS_NUMBER(points),
                       HS_NUMBER(points * p->settings.multiplier));
        }
    }
}

void civ3_explain(hs_section *entry, const civ3_position *p, const civ3_outcome *outcome)
{
    hs_node *root =
        hs_explain(entry, "Score", outcome->score, .key = "score", .rule = "civ3.3", .sum = true,
                   .style.decimals = 2, .confidence = civ3_score_confidence(p));
    if (!root) {
        return;
    }
    explain_carried(root, p, &outcome->totals);
    for (int part = 0; part < CIV3_PARTS; part++) {
        explain_part(root, p, &outcome->totals, part);
    }
    explain_bonus(root, p, &outcome->totals);
    explain_rescoring(root, p, outcome->rescored);
    explain_drift(root, p);
    list_turn_points(entry, p);
}
