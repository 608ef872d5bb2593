/* From what the player gave to the plain numbers that the rules need. */
#include "games/civ4/defaults.h"

#include "games/civ4/calendar.h"
#include "games/civ4/rules.h"

enum { TILES_PER_CITY = 21, STARTING_TECHS = 6 };

static void default_to(int64_t *field, int64_t value)
{
    if (!hs_is_set(*field)) {
        *field = value;
    }
}

static int64_t tech_points_before(const civ4_rule_set *rules, int end_era)
{
    int64_t points = 0;
    for (int era = 0; era < end_era; era++) {
        points += civ4_tech_points(era, rules->techs[era]);
    }
    return points;
}

/* civ4.9 */
static void fill_maxima(civ4_scenario *game)
{
    const civ4_rule_set *rules = &civ4_rule_sets[game->rules];
    const civ4_era *era = &civ4_eras[game->start_era];
    civ4_part *parts = game->parts;
    int64_t settlers = era->settlers;
    default_to(&parts[CIV4_POPULATION].initial, settlers * (era->free_population + 1));
    default_to(&parts[CIV4_LAND].initial, settlers * TILES_PER_CITY);
    default_to(&parts[CIV4_TECH].initial,
               game->start_era == 0 ? STARTING_TECHS : tech_points_before(rules, game->start_era));
    const int64_t usual[CIV4_PARTS] = {
        [CIV4_TECH] = tech_points_before(rules, CIV4_ERAS), [CIV4_WONDERS] = rules->max_wonders};
    for (int part = 0; part < CIV4_PARTS; part++) {
        parts[part].max_is_assumed |= !hs_is_set(parts[part].max);
        default_to(&parts[part].max, usual[part]);
    }
}

static int speed_that_ends_on(int rules, int64_t last_turn)
{
    for (int speed = CIV4_MARATHON; speed <= CIV4_QUICK; speed++) {
        const civ4_timetable *timetable = civ4_timetable_of(rules, speed);
        if (timetable && timetable->total_turns == last_turn) {
            return speed;
        }
    }
    return HS_UNSET_CHOICE;
}

/* civ4.10 */
static void fill_turns(civ4_scenario *game)
{
    if (!hs_is_set(game->speed)) {
        game->speed = hs_is_set(game->last_turn) ? speed_that_ends_on(game->rules, game->last_turn)
                                                 : CIV4_NORMAL;
    }
    if (!hs_is_set(game->last_turn) || hs_is_set(game->turn_limit)) {
        const civ4_timetable *timetable = civ4_timetable_of(game->rules, game->speed);
        const civ4_era *era = &civ4_eras[game->start_era];
        int64_t total = timetable ? timetable->total_turns : 0;
        int64_t percent =
            civ4_rule_sets[game->rules].is_bts ? era->bts_start_percent : era->start_percent;
        game->last_turn =
            hs_is_set(game->turn_limit) ? total * percent / 100 + game->turn_limit : total;
    }
    if (hs_is_set(game->year) && civ4_has_dates(game)) {
        game->turn = civ4_first_turn_in(game, game->year);
    }
    game->year = game->turn_limit = HS_UNSET_INT;
}

static void fill_counts(civ4_scenario *game)
{
    if (game->techs_by_era.count > 0) {
        game->parts[CIV4_TECH].count = 0;
        for (size_t era = 0; era < game->techs_by_era.count; era++) {
            game->parts[CIV4_TECH].count +=
                civ4_tech_points((int)era, game->techs_by_era.items[era]);
        }
    }
    if (hs_is_set(game->wonder_count)) {
        game->parts[CIV4_WONDERS].count = game->wonder_count * CIV4_POINTS_PER_WONDER;
    }
    game->techs_by_era.count = 0;
    game->wonder_count = HS_UNSET_INT;
}

static void add_share(civ4_part *part, int64_t halves, int64_t team_size)
{
    int64_t share = civ4_master_share(halves, team_size);
    part->count += share;
    part->from_vassals += share;
}

static void add_new_vassals(civ4_scenario *game)
{
    const civ4_vassal *vassals = game->new_vassals.items;
    civ4_vassal halves = {0};
    for (size_t i = 0; i < game->new_vassals.count && !game->is_vassal; i++) {
        halves.population += civ4_vassal_half(vassals[i].population);
        halves.land += civ4_vassal_half(vassals[i].land);
    }
    add_share(&game->parts[CIV4_POPULATION], halves.population, game->team_size);
    add_share(&game->parts[CIV4_LAND], halves.land, game->team_size);
    game->new_vassals.count = 0;
}

civ4_scenario civ4_with_defaults(const civ4_scenario *scenario)
{
    civ4_scenario game = *scenario;
    const civ4_rule_set *rules = &civ4_rule_sets[game.rules];
    default_to(&game.difficulty_index, game.difficulty);
    default_to(&game.difficulty_offset, rules->difficulty_offset);
    default_to(&game.difficulty_step, rules->difficulty_step);
    default_to(&game.land_wait, rules->land_wait);
    fill_maxima(&game);
    fill_turns(&game);
    fill_counts(&game);
    add_new_vassals(&game);
    return game;
}

/* The engine asks about dates before a scenario has its defaults. */
static int64_t this_turn(const void *scenario)
{
    return civ4_with_defaults(scenario).turn;
}

/* A typed speed may not have brought its own last turn yet. */
static int64_t last_turn(const void *scenario)
{
    civ4_scenario game = civ4_with_defaults(scenario);
    const civ4_timetable *timetable = civ4_timetable_of(game.rules, game.speed);
    return timetable && timetable->total_turns > game.last_turn ? timetable->total_turns
                                                                : game.last_turn;
}

static int64_t turn_of(const void *scenario, const char *date)
{
    civ4_scenario game = civ4_with_defaults(scenario);
    return civ4_turn_of(&game, date);
}

static const char *date_of(hs_arena *arena, const void *scenario, int64_t turn)
{
    civ4_scenario game = civ4_with_defaults(scenario);
    return civ4_date(arena, &game, turn);
}

const hs_calendar civ4_calendar = {this_turn, last_turn, turn_of, date_of};
