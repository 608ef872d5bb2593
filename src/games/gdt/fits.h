/* gdt.2: how well a topic, the fields and the platforms suit one genre or two. */
#ifndef GDT_FITS_H
#define GDT_FITS_H

#include "games/gdt/design.h"

/* A value that the tables give for each genre, for one genre or two. */
double gdt_mix(const double by_genre[GDT_GENRES], int genre, int second_genre);
void gdt_set_weights(const gdt_rules *rules, gdt_design *design);
double gdt_tech_per_design(const gdt_rules *rules, const gdt_design *design);
double gdt_platform_genre_fit(const gdt_rules *rules, const gdt_design *design,
                              const gdt_platform *platform);
double gdt_platform_fit(const gdt_rules *rules, const gdt_design *design);
double gdt_tech_gap(const gdt_design *design);

/* Whether the reviewers praise the platforms for suiting the genre. */
static inline bool gdt_is_at_home(const gdt_rules *rules, double platform_fit)
{
    return rules->article ? platform_fit >= 1 : platform_fit > 1;
}

static inline bool gdt_is_important(double weight)
{
    return weight >= 0.9;
}

#endif
