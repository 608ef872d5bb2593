#include "games/civ4/actions.h"
#include "games/civ4/defaults.h"
#include "games/civ4/save.h"

static const hs_reader readers[] = {
    {.recognises = civ4_is_save, .read = civ4_read_save},
    {.recognises = civ4_is_unsupported, .read = civ4_refuse},
};

static const hs_action actions[] = {
    {.name = "score",
     .help = "The in-game score and both final scores, part by part",
     .run = civ4_run_score},
    {.name = "forecast",
     .help = "The final score for a win on each coming turn, and the best turn to win",
     .run = civ4_run_forecast},
    {.name = "plan",
     .help = "What a goal needs, or what explains a change in a rival's score",
     .run = civ4_run_plan},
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

const hs_game civ4_game = {
    .id = "civ4",
    .name = "Civilization IV",
    .fields = &civ4_fields,
    .readers = readers,
    .reader_count = HS_COUNT(readers),
    .actions = actions,
    .action_count = HS_COUNT(actions),
    .settle = civ4_settle,
    .calendar = &civ4_calendar,
    .standing = civ4_standing,
    .score_kinds = civ4_score_kinds,
    .score_kind_count = CIV4_SCORE_KINDS,
    .causes = causes,
    .cause_count = HS_COUNT(causes),
};
