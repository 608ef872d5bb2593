/* From what the player gave to the plain numbers that the rules need. */
#include "games/civ4/calendar.h"
#include "games/civ4/rules.h"

#include <inttypes.h>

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
static void settle_yardsticks(civ4_scenario *game)
{
    const civ4_rule_set *rules = &civ4_rule_sets[game->rules];
    const civ4_era *era = &civ4_eras[game->start_era];
    civ4_part *parts = game->parts;
    int64_t settlers = era->settlers;
    default_to(&parts[CIV4_POPULATION].initial, settlers * (era->free_population + 1));
    default_to(&parts[CIV4_LAND].initial, settlers * TILES_PER_CITY);
    default_to(&parts[CIV4_TECH].initial,
               game->start_era == 0 ? STARTING_TECHS : tech_points_before(rules, game->start_era));
    default_to(&parts[CIV4_POPULATION].max, 0);
    default_to(&parts[CIV4_LAND].max, 0);
    default_to(&parts[CIV4_TECH].max, tech_points_before(rules, CIV4_ERAS));
    default_to(&parts[CIV4_WONDERS].max, rules->max_wonders);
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
static void settle_turns(civ4_scenario *game)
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

static void settle_counts(civ4_scenario *game)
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

static void settle_vassals(civ4_scenario *game)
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

civ4_scenario civ4_settle(const civ4_scenario *scenario)
{
    civ4_scenario game = *scenario;
    const civ4_rule_set *rules = &civ4_rule_sets[game.rules];
    default_to(&game.difficulty_index, game.difficulty);
    default_to(&game.difficulty_offset, rules->difficulty_offset);
    default_to(&game.difficulty_step, rules->difficulty_step);
    default_to(&game.land_wait, rules->land_wait);
    settle_yardsticks(&game);
    settle_turns(&game);
    settle_counts(&game);
    settle_vassals(&game);
    return game;
}

/* A save spells out what follows from its settings, and some numbers can be given in two ways. When
 * a what-if changes the first field of a pair, the second gives way unless it is typed as well. */
static const struct {
    const char *changed, *outdated;
} what_if_pairs[] = {
    {"speed", "last_turn"},
    {"rules", "last_turn"},
    {"rules", "max_tech"},
    {"rules", "max_wonders"},
    {"start_era", "initial_population"},
    {"start_era", "initial_land"},
    {"start_era", "initial_tech"},
    {"difficulty", "difficulty_index"},
    {"turn", "year"},
    {"last_turn", "turn_limit"},
    {"tech", "techs_by_era"},
    {"wonders", "wonder_count"},
};

static void follow_what_if(const hs_job *job, civ4_scenario *game)
{
    for (size_t i = 0; i < HS_COUNT(what_if_pairs); i++) {
        const hs_field *changed = hs_find_field(&civ4_fields, what_if_pairs[i].changed);
        const hs_field *outdated = hs_find_field(&civ4_fields, what_if_pairs[i].outdated);
        if (!hs_field_equal(changed, game, job->original) &&
            !job->typed[outdated - civ4_fields.items]) {
            hs_field_reset(outdated, game);
        }
    }
}

static bool check_year(hs_job *job, const civ4_scenario *game, int64_t year)
{
    if (!civ4_has_dates(game)) {
        return hs_fail(job->error, "year needs a speed, because none ends on turn %" PRId64,
                       game->last_turn);
    }
    if (year < game->start_year || game->turn == CIV4_MAX_TURN) {
        return hs_fail(job->error, "year %" PRId64 " is not on this game's calendar", year);
    }
    hs_add_note(job->result, NULL, NULL, "The year is taken as %s.",
                civ4_turn_and_date(job->arena, game, game->turn));
    return true;
}

static void note_oddities(hs_job *job, const civ4_scenario *given, const civ4_scenario *game)
{
    const civ4_rule_set *rules = &civ4_rule_sets[game->rules];
    if (given->new_vassals.count > 0 && game->is_vassal) {
        hs_add_note(job->result, NULL, NULL,
                    "A vassal has no vassals, so new_vassals adds nothing.");
    } else if (given->new_vassals.count > 0 && !rules->has_vassals) {
        hs_add_note(job->result, NULL, NULL, "%s has no vassals; these are counted as in Warlords.",
                    rules->name);
    }
    if (game->last_turn == 0) {
        hs_add_note(job->result, NULL, NULL,
                    "With a last turn of 0 the game scores everything as 0.");
    }
    if (game->mod) {
        hs_add_note(job->result, NULL, NULL,
                    "This game uses the mod %s. A save holds neither a mod's scoring constants nor "
                    "its calendar, so the stock ones are assumed unless you give them.",
                    game->mod);
    }
}

bool civ4_prepare(hs_job *job, const civ4_scenario *scenario, civ4_scenario *game)
{
    civ4_scenario given = *scenario;
    if (job->original && job->typed) {
        follow_what_if(job, &given);
    }
    *game = civ4_settle(&given);
    if (hs_is_set(given.speed) && !civ4_timetable_of(game->rules, game->speed)) {
        return hs_fail(job->error, "%s has no %s speed; it came with patch 1.52",
                       civ4_rule_sets[game->rules].name, civ4_name_of(&civ4_speeds, game->speed));
    }
    note_oddities(job, &given, game);
    return !hs_is_set(given.year) || check_year(job, game, given.year);
}
