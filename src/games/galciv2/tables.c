#include "games/galciv2/tables.h"

const galciv2_component galciv2_components[GALCIV2_COMPONENTS] = {
    {"society", "Society", "population", "population", "society_weight", "society_constant",
     "later_population", "more_population", 0},
    {"economy", "Economy", "income", "income", "economy_weight", "economy_constant", "later_income",
     "more_income", 1e6},
    {"research", "Research", "research", "research", "research_weight", "research_constant",
     "later_research", "more_research", 4e5},
    {"military", "Military", "military rating", "military", "military_weight", "military_constant",
     "later_military", "more_ships", 14e6},
};

const galciv2_victory galciv2_victories[] = {
#include "data/galciv2/victories.inc"
};

const galciv2_difficulty galciv2_difficulties[] = {
#include "data/galciv2/difficulties.inc"
};

const galciv2_galaxy galciv2_galaxies[] = {
#include "data/galciv2/galaxies.inc"
};

static const hs_choice rule_sets[] = {
    [GALCIV2_INVERSE_SQUARE] = {"inverse-square", "Each turn over the turn number squared"},
    [GALCIV2_ARTICLE] = {"article", "Nested double division"},
    [GALCIV2_VERSION_1_0] = {"1.0", "Version 1.0, single division"},
    [GALCIV2_HALVING] = {"halving", "Each year is worth half of the one before"},
};

static const hs_choice difficulty_rules[] = {
    [GALCIV2_BY_STEPS] = {"steps", "A tenth a level"},
    [GALCIV2_BY_INTELLIGENCE] = {"intelligence", "AI intelligence to the power 1.1"},
};

static const hs_choice ageings[] = {
    [GALCIV2_BANDED_AGEING] = {"bands", "Down to 65% at 290 days"},
    [GALCIV2_STEADY_AGEING] = {"steady", "Down to 65% at 210 days"},
};

const hs_choices galciv2_rule_choices = HS_CHOICES(hs_choice, rule_sets);
const hs_choices galciv2_victory_choices = HS_CHOICES(galciv2_victory, galciv2_victories);
const hs_choices galciv2_difficulty_choices = HS_CHOICES(galciv2_difficulty, galciv2_difficulties);
const hs_choices galciv2_difficulty_rule_choices = HS_CHOICES(hs_choice, difficulty_rules);
const hs_choices galciv2_galaxy_choices = HS_CHOICES(galciv2_galaxy, galciv2_galaxies);
const hs_choices galciv2_ageing_choices = HS_CHOICES(hs_choice, ageings);
