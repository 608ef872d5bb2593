/* The standard score, opened into its parts. */
#include "games/civ3/actions.h"

#include <inttypes.h>

static void explain_part(hs_node *root, const civ3_position *p, const civ3_tally *tally, int part)
{
    const civ3_settings *settings = &p->settings;
    bool is_techs = part == CIV3_FUTURE_TECHS;
    if (tally->points[part] == 0 && (is_techs || tally->carried > 0 || tally->turn == 0)) {
        return;
    }
    hs_node *node = hs_add_node(
        root, civ3_parts[part].name, civ3_part_share(settings, tally, part), .rule = "civ3.1",
        .style.decimals = 2, .confidence = is_techs ? HS_PUBLISHED : settings->rules->confidence);
    double each = civ3_part_points(settings, part, 1, 0);
    double held = tally->points[part] / each;
    const char *weight = each == 1 ? "" : hs_sprintf(root->arena, " × %s", HS_WHOLE(each));
    int64_t turns_on = tally->turn - p->tally.turn;
    if (is_techs && settings->rules->techs_count_once) {
        hs_set_formula(node, "%s%s × %s ÷ %" PRId64 " turns", HS_WHOLE(held), weight,
                       HS_WHOLE(settings->multiplier), tally->turn);
    } else if (p->tally.points[part] == 0 && turns_on > 0) {
        hs_set_formula(node, "%s%s × %s × %" PRId64 " ÷ %" PRId64 " turns",
                       HS_WHOLE(p->counts.of[part]), weight, HS_WHOLE(settings->multiplier),
                       turns_on, tally->turn);
    } else {
        hs_set_formula(node, "%s on average%s × %s", HS_NUM(held / (double)tally->turn, 2), weight,
                       HS_WHOLE(settings->multiplier));
    }
}

static void explain_carried(hs_node *root, const civ3_position *p, const civ3_tally *tally)
{
    if (tally->carried > 0) {
        int64_t turns = p->stated_turn;
        hs_node *node = hs_add_node(root, "Score so far", tally->carried / (double)tally->turn,
                                    .rule = "civ3.3", .style.decimals = 2,
                                    .confidence = p->settings.rules->confidence);
        if (turns < tally->turn) {
            hs_set_formula(node, "%s × %" PRId64 " ÷ %" PRId64 " turns",
                           HS_NUM(tally->carried / (double)turns, 2), turns, tally->turn);
        }
    }
}

static void explain_bonus(hs_node *root, const civ3_position *p, const civ3_tally *tally)
{
    if (tally->bonus == 0) {
        return;
    }
    hs_node *node = hs_add_node(
        root, "Win bonus", civ3_bonus_share(tally), .rule = "civ3.4", .style.decimals = 2,
        .confidence = civ3_bonus_confidence(&p->settings, tally->bonus_turn));
    const char *formula = civ3_bonus_formula(root->arena, &p->settings, tally->bonus_turn);
    if (tally->bonus_turn == tally->turn) {
        hs_set_formula(node, "%s", formula);
    } else {
        hs_set_formula(node, "%s × %" PRId64 " ÷ %" PRId64 " turns", formula, tally->bonus_turn,
                       tally->turn);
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
                       HS_SIGNED(rescored * (double)p->tally.turn / p->settings.multiplier, 0),
                       HS_WHOLE(p->settings.multiplier), p->tally.turn);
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
    static const hs_column columns[] = {
        {"part", "Part", .role = HS_ROLE_NONE},
        {"count", "Count", .role = HS_ROLE_NONE},
        {"points", "Points", .role = HS_ROLE_NONE},
        {"score", "With difficulty", .role = HS_ROLE_NONE},
    };
    hs_table *table = hs_add_table(entry, "this_turn", columns, .title = "This turn");
    for (int part = 0; part < CIV3_PARTS; part++) {
        double count = p->counts.of[part];
        double points = civ3_part_points(&p->settings, part, count, p->tally.counts.of[part]);
        if (count > 0 || part != CIV3_FUTURE_TECHS) {
            hs_add_row(table, HS_STRING(civ3_parts[part].name), HS_NUMBER(count), HS_NUMBER(points),
                       HS_NUMBER(points * p->settings.multiplier));
        }
    }
}

void civ3_explain(hs_section *entry, const civ3_position *p, const civ3_outcome *outcome)
{
    hs_node *root = hs_explain(entry, "Score", outcome->score, .rule = "civ3.3", .sum = true,
                               .style.decimals = 2, .confidence = civ3_score_confidence(p));
    if (!root) {
        return;
    }
    explain_carried(root, p, &outcome->tally);
    for (int part = 0; part < CIV3_PARTS; part++) {
        explain_part(root, p, &outcome->tally, part);
    }
    explain_bonus(root, p, &outcome->tally);
    explain_rescoring(root, p, outcome->rescored);
    explain_drift(root, p);
    list_turn_points(entry, p);
}
