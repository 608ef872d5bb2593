/* What a company can make. A save tells; a typed company has what is usual in its year. */
#ifndef GDT_PLAN_COMPANY_H
#define GDT_PLAN_COMPANY_H

#include "games/gdt/career.h"

/* The medians of real careers, for the years from `from_year` on. */
typedef struct gdt_typical {
    int from_year;
    int team; /* with the founder */
    const char *largest_size;
    int graphics_level, features;
    double points, fans, hype;
} gdt_typical;

const gdt_typical *gdt_typical_in(double week);
int gdt_largest_size(const gdt_typical *typical);

/* The game score of a game with good sliders and a good platform, for each two points. */
#define GDT_WELL_MADE (1.3 * 1.1)

typedef struct gdt_company {
    const gdt_scenario *given; /* as `forecast` sees it, before any advice is applied */
    gdt_scenario scenario;     /* the same, with what it leaves out filled in */
    gdt_moment today;
    unsigned research; /* a bit for each item */
    bool research_assumed, team_assumed, fans_assumed, record_assumed;
} gdt_company;

gdt_company gdt_company_of(const gdt_scenario *given, const gdt_moment *today);

unsigned gdt_research_of(const gdt_scenario *scenario, double week);

static inline bool gdt_includes(unsigned research, int item)
{
    return research >> item & 1U;
}

bool gdt_has_topic(const gdt_scenario *scenario, const gdt_topic *topic);

/* The name of something in a design that the company has not researched, or NULL. */
const char *gdt_unresearched(const gdt_company *company, const gdt_design *design);

/* Whether a game begun in the week `start` can come out on the platform in the design's week. */
bool gdt_can_release_on(const gdt_scenario *scenario, const gdt_platform *platform,
                        const gdt_design *design, double start);

#endif
