/* What stands beside a forecast's curve: the growth that breaks even, the assumptions, the
 * multipliers and the score so far. */
#include "games/civ4/forecast.h"

#include "games/civ4/calendar.h"
#include "games/civ4/rules.h"

void civ4_add_break_even(hs_section *entry, const civ4_scenario *game)
{
    static const hs_column columns[] = {
        {.key = "part", .label = "Part"},
        {.key = "count", .label = "Now"},
        {.key = "final_won", .label = "Worth", .confidence = HS_PUBLISHED},
        {.key = "rate",
         .label = "Needs a turn",
         .style = {.decimals = 2, .percent = true},
         .confidence = HS_PUBLISHED},
        {.key = "units",
         .label = "That is",
         .style = {.decimals = 2, .sign = true},
         .confidence = HS_PUBLISHED},
        {.key = "tenth",
         .label = "× per 10% of the game",
         .style.decimals = 2,
         .confidence = HS_PUBLISHED},
    };
    hs_table *table =
        hs_add_table(entry, "break_even", columns, .title = "Growth that breaks even (civ4.12)");
    for (int part = 0; part < CIV4_PARTS; part++) {
        const civ4_part *counts = &game->parts[part];
        double rate = civ4_break_even(game, part, 1) - 1;
        hs_add_row(table, HS_STRING(civ4_part_names[part].label), HS_NUMBER(counts->count),
                   HS_NUMBER(civ4_part_score(game, part, CIV4_WON)), hs_finite_or_null(rate),
                   hs_finite_or_null(rate * (double)counts->count),
                   hs_finite_or_null(civ4_break_even(game, part, (double)game->last_turn / 10)));
    }
}

static void note_assumptions(hs_job *job, const civ4_scenario *game)
{
    bool grows = false;
    for (int part = 0; part < CIV4_PARTS; part++) {
        grows = grows || game->parts[part].growth != 0;
    }
    if (grows) {
        hs_add_note(job->result, NULL, NULL,
                    "The band is %s to %s times the assumed growth (low_pace, high_pace).",
                    HS_NUM(game->low_pace, HS_TRIM), HS_NUM(game->high_pace, HS_TRIM));
    } else {
        hs_add_note(job->result, NULL, NULL,
                    "No growth is assumed. Give population_growth, land_growth and "
                    "tech_growth, or an earlier save with --with.");
    }
    if (game->maturing_land.count > 0) {
        hs_add_note(job->result, NULL, NULL,
                    "Land you own adds %s tiles in the next %zu turns (maturing_land); land_growth "
                    "starts after that.",
                    HS_WHOLE(civ4_owned_land(game) - game->parts[CIV4_LAND].count),
                    game->maturing_land.count);
    }
}

void civ4_add_assumptions(hs_job *job, hs_section *entry, const civ4_scenario *game,
                          const char *const sources[CIV4_PARTS])
{
    static const hs_column columns[] = {
        {.key = "field", .label = "Field"},
        {.key = "growth",
         .label = "A turn",
         .style = {.decimals = 2, .sign = true},
         .confidence = HS_MODEL},
        {.key = "source", .label = "From"},
        {.key = "ceiling", .label = "Ceiling", .confidence = HS_MODEL},
    };
    hs_table *table =
        hs_add_table(entry, "assumptions", columns, .title = "Growth assumed (civ4.14)");
    for (int part = 0; part < CIV4_PARTS; part++) {
        const civ4_part *counts = &game->parts[part];
        hs_add_row(table, HS_STRING(hs_sprintf(job->arena, "%s_growth", civ4_part_names[part].key)),
                   HS_NUMBER(counts->growth), HS_STRING(sources[part]),
                   counts->ceiling < CIV4_MAX_COUNT ? HS_NUMBER(counts->ceiling) : HS_NULL);
    }
    note_assumptions(job, game);
}

void civ4_add_multipliers(hs_job *job, hs_section *entry, const civ4_scenario *game)
{
    static const hs_column columns[] = {
        {.key = "elapsed", .label = "Game", .style.percent = true},
        {.key = "turn", .label = "Turn", .style.plain = true},
        {.key = "date", .label = "Date"},
        {.key = "population",
         .label = "Population",
         .style.decimals = 2,
         .confidence = HS_PUBLISHED},
        {.key = "land", .label = "Land", .style.decimals = 2, .confidence = HS_PUBLISHED},
        {.key = "tech", .label = "Technology", .style.decimals = 2, .confidence = HS_PUBLISHED},
        {.key = "wonders", .label = "Wonders", .style.decimals = 2, .confidence = HS_PUBLISHED},
    };
    hs_table *table =
        hs_add_table(entry, "multipliers", columns,
                     .title = "What a win multiplies in-game points by, before difficulty");
    for (int tenth = 0; tenth <= 10; tenth++) {
        int64_t turn = game->last_turn * tenth / 10;
        hs_cell row[HS_COUNT(columns)] = {HS_NUMBER(tenth / 10.0), HS_NUMBER(turn),
                                          HS_STRING(civ4_date(job->arena, game, turn))};
        hs_cell *multipliers = row + HS_COUNT(columns) - CIV4_PARTS;
        for (int part = 0; part < CIV4_PARTS; part++) {
            double par = civ4_par(game, part, (double)turn);
            multipliers[part] = par > 0 ? HS_NUMBER((double)game->parts[part].max / par) : HS_NULL;
        }
        hs_append_row(table, row, HS_COUNT(row));
    }
}
