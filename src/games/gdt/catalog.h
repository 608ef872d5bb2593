/* The topics and platforms of a scenario: its rule set's, then its own. */
#ifndef GDT_CATALOG_H
#define GDT_CATALOG_H

#include "games/gdt/scenario.h"

size_t gdt_topic_count(const gdt_scenario *scenario);
const gdt_topic *gdt_topic_at(const gdt_scenario *scenario, size_t index);

size_t gdt_platform_count(const gdt_scenario *scenario);
const gdt_platform *gdt_platform_at(const gdt_scenario *scenario, size_t index);

/* By id or name. NULL if there is none; `error`, unless it is NULL, then has the nearest name. */
const gdt_topic *gdt_find_topic(const gdt_scenario *scenario, const char *name,
                                hiscore_error *error);
const gdt_platform *gdt_find_platform(const gdt_scenario *scenario, const char *name,
                                      hiscore_error *error);

/* Each has a name, and a topic has all of its weights or none. */
bool gdt_check_catalog(const gdt_scenario *scenario, hiscore_error *error);

bool gdt_on_market(const gdt_scenario *scenario, const gdt_platform *platform, double week);

/* What takes the place of a name in the log that the tables lack; `fit` is from 0.6 to 1. */
const gdt_topic *gdt_stand_in_topic(double fit);
const gdt_platform *gdt_stand_in_platform(double fit);

#endif
