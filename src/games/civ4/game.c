#include "games/civ4/actions.h"
#include "games/civ4/defaults.h"
#include "games/civ4/growth.h"
#include "games/civ4/save/reader.h"

#include <string.h>

static const hs_reader readers[] = {
    {.recognises = civ4_is_save, .read = civ4_read_save, .read_world = civ4_read_world},
    {.recognises = civ4_is_replay, .read = civ4_refuse_replay},
};

static const hs_action actions[] = {
    {.name = "score",
     .help = "The in-game score and both final scores, part by part",
     .run = civ4_run_score},
    {.name = "forecast",
     .help = "The final score for a win on each coming turn, and the best turn to win",
     .run = civ4_run_forecast,
     .needs_world = true},
    {.name = "plan",
     .help = "What a goal needs, or what explains a change in a rival's score",
     .run = civ4_run_plan,
     .needs_world = true},
    {.name = "victory",
     .help = "When you can win, what would end the game by accident, your cities and the map",
     .run = civ4_run_victory,
     .needs_world = true},
};

/* The settings and the turn come first, so that each gain is valued as in the second game. */
static const hs_cause causes[] = {
    {"Map", "max_population max_land map_size max_population_is_typical max_land_is_typical"},
    {"Difficulty", "difficulty difficulty_index difficulty_offset difficulty_step"},
    {"Edition", "rules max_tech max_wonders"},
    {"Start era", "start_era initial_population initial_land initial_tech initial_wonders"},
    {"Time", "turn year last_turn turn_limit speed calendar start_year"},
    {"Population", "population population_from_vassals"},
    {"Land", "land land_from_vassals"},
    {"Technology", "tech techs_by_era"},
    {"Wonders", "wonders wonder_count"},
    {"Vassals", "new_vassals is_vassal team_size"},
    {"Elimination", "alive"},
};

/* Time alone never changes the in-game score. It only takes from a winner's. */
static const char *name_cause(const hs_cause *cause, const void *before, const void *after)
{
    if (strcmp(cause->label, "Time") != 0) {
        return NULL;
    }
    civ4_scenario one = civ4_with_defaults(before);
    civ4_scenario other = civ4_with_defaults(after);
    if (one.last_turn != other.last_turn) {
        return one.turn == other.turn ? "Length of the game" : NULL;
    }
    return hs_is_set(one.turn) && other.turn > one.turn ? "Turns passed: the early-win bonus fades"
                                                        : NULL;
}

const hs_game civ4_game = {
    .id = "civ4",
    .name = "Civilization IV",
    .fields = &civ4_fields,
    .readers = readers,
    .reader_count = HS_COUNT(readers),
    .actions = actions,
    .action_count = HS_COUNT(actions),
    .modelled_tables = "maps",
    .settle = civ4_settle,
    .calendar = &civ4_calendar,
    .identify = civ4_identify,
    .name_cause = name_cause,
    .standing = civ4_standing,
    .score_kinds = civ4_score_kinds,
    .score_kind_count = CIV4_SCORE_KINDS,
    .causes = causes,
    .cause_count = HS_COUNT(causes),
};
