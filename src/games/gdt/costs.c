#include "games/gdt/costs.h"

#include "games/gdt/dates.h"

enum {
    FEATURE_COST = 20000,
    SALARY_A_LEVEL = 11000,
    LARGEST_SMALL_OFFICE = 5, /* in people */
    LEAST_YEARS_AHEAD = 5     /* that a player is taken to go on for */
};

const gdt_price gdt_prices[GDT_SIZES] = {
#include "data/gdt/prices.inc"
};

static double for_each_extra_platform(double factor, const gdt_design *design)
{
    return design->platform_count == 1 ? 1 : design->platform_count == 2 ? factor : factor * factor;
}

double gdt_development_weeks(const gdt_rules *rules, const gdt_design *design)
{
    double ports = for_each_extra_platform(design->multiplatform_optimized ? 1.225 : 1.45, design);
    return 2.5 + 5.3 * rules->sizes[design->size].duration_factor * ports;
}

double gdt_rent(double office, bool solar_power)
{
    return (office <= 1 ? 8000 : office <= 3 ? 32000 : 64000) * (solar_power ? 0.8 : 1);
}

/* A typed company's staff are taken to gain a level every six years. */
static double monthly_costs(const gdt_scenario *scenario, const gdt_design *design)
{
    if (hs_is_set(scenario->monthly_costs)) {
        return scenario->monthly_costs;
    }
    double office = design->garage ? 1 : design->contributors <= LARGEST_SMALL_OFFICE ? 2 : 4;
    double level = fmin(1 + (double)gdt_year(design->week) / 6, 10);
    return gdt_rent(office, false) + fmax(design->contributors - 1, 0) * SALARY_A_LEVEL * level;
}

double gdt_licence_to_buy(const gdt_scenario *scenario, const gdt_platform *platform)
{
    for (size_t i = 0; platform->licence_cost > 0 && i < scenario->licences.count; i++) {
        const char *held = scenario->licences.items[i];
        if (hs_same_name(held, platform->id) || hs_same_name(held, platform->name)) {
            return 0;
        }
    }
    return platform->licence_cost;
}

/* This game, and those like it that can follow before the platform or the career ends. */
static double games_left(const gdt_scenario *scenario, const gdt_platform *platform, double week,
                         double weeks_a_game)
{
    double end =
        fmax(gdt_last_week(scenario->game_length), week + LEAST_YEARS_AHEAD * GDT_WEEKS_A_YEAR);
    if (platform->retired_week > 0) {
        end = fmin(end, platform->retired_week * scenario->game_length);
    }
    return 1 + floor(fmax(end - week, 0) / weeks_a_game);
}

gdt_costs gdt_costs_of(const gdt_scenario *scenario, const gdt_release *release,
                       const gdt_design *design)
{
    const gdt_rules *rules = gdt_rules_of(scenario);
    double weeks = gdt_development_weeks(rules, design);
    double ports = for_each_extra_platform(1.45, design) /
                   (design->platform_count > 1 && design->multiplatform_optimized ? 2 : 1);
    double scale = rules->sizes[design->size].duration_factor * ports;
    /* Graphics that were not given are the least that the size needs. */
    double graphics = hs_or(release->graphics_level, design->size == GDT_AAA     ? 5
                                                     : design->size == GDT_LARGE ? 3
                                                                                 : 1);
    double extras = design->garage ? 0 : fmax((double)hs_or(release->features, 1) - 1, 0);
    gdt_costs costs = {.development = gdt_prices[design->size].base_cost * ports +
                                      floor(gdt_graphics_cost(graphics) * scale / 1000) * 1000,
                       .features = extras * FEATURE_COST * scale,
                       .marketing = hs_or(release->marketing, 0),
                       .running = monthly_costs(scenario, design) * weeks / GDT_WEEKS_A_MONTH};
    for (int i = 0; i < design->platform_count; i++) {
        const gdt_platform *platform = design->platforms[i];
        double licence = gdt_licence_to_buy(scenario, platform);
        costs.development += platform->dev_cost * ports;
        costs.licences += licence;
        costs.licence_share +=
            licence / games_left(scenario, platform, design->week, weeks + GDT_WEEKS_BETWEEN_GAMES);
    }
    costs.total =
        costs.development + costs.features + costs.marketing + costs.running + costs.licence_share;
    return costs;
}
