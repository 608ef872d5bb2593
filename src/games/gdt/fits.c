/* Each sum and product is in the game's own order, because results land exactly on its thresholds.
 */
#include "games/gdt/fits.h"

static double mix(double first, double second)
{
    return (2 * first + second) / 3;
}

double gdt_mix(const double by_genre[GDT_GENRES], int genre, int second_genre)
{
    return second_genre == GDT_NO_GENRE ? by_genre[genre]
                                        : mix(by_genre[genre], by_genre[second_genre]);
}

void gdt_set_weights(const gdt_rules *rules, gdt_design *design)
{
    gdt_genre_weights(rules, design->topic, design->genre, design->weight);
    if (design->second_genre != GDT_NO_GENRE) {
        double second[GDT_FIELDS];
        gdt_genre_weights(rules, design->topic, design->second_genre, second);
        for (int field = 0; field < GDT_FIELDS; field++) {
            design->weight[field] = mix(design->weight[field], second[field]);
        }
    }
}

double gdt_tech_per_design(const gdt_rules *rules, const gdt_design *design)
{
    double first = rules->genres[design->genre].tech_per_design;
    return design->second_genre == GDT_NO_GENRE
               ? first
               : mix(first, rules->genres[design->second_genre].tech_per_design);
}

/* gdt.2: the game narrows the five usual values, and takes any other for neutral. */
static double remapped(const gdt_rules *rules, double fit)
{
    if (rules->article) {
        return fit;
    }
    return fit == 1 ? 1.1 : fit == 0.9 ? 1.05 : fit == 0.7 ? 0.95 : fit == 0.6 ? 0.9 : 1;
}

double gdt_platform_genre_fit(const gdt_rules *rules, const gdt_design *design,
                              const gdt_platform *platform)
{
    double first = remapped(rules, platform->genre[design->genre]);
    return design->second_genre == GDT_NO_GENRE
               ? first
               : mix(first, remapped(rules, platform->genre[design->second_genre]));
}

/* gdt.2: the last platform gets what is left of 1, which for a third is less than nothing. */
double gdt_platform_fit(const gdt_rules *rules, const gdt_design *design)
{
    double fit = 0;
    double left = 1;
    double weight = 0.7;
    for (int i = 0; i < design->platform_count; i++) {
        bool last = i == design->platform_count - 1;
        fit += (last ? left : weight) * gdt_platform_genre_fit(rules, design, design->platforms[i]);
        left -= weight;
        weight *= 0.7;
    }
    return fit;
}

double gdt_tech_gap(const gdt_design *design)
{
    double lowest = INFINITY;
    double highest = 0;
    for (int i = 0; i < design->platform_count; i++) {
        double level = design->platforms[i]->tech_level;
        if (level > 0) {
            lowest = level < lowest ? level : lowest;
            highest = level > highest ? level : highest;
        }
    }
    return highest > 0 ? highest - lowest : 0;
}
