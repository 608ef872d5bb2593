/* Made-up saves, for tests, fuzzers and benchmarks. */
#ifndef GDT_MADE_UP_H
#define GDT_MADE_UP_H

#include "base/base.h"

#include <jansson.h>

enum { MADE_UP_GARAGE_GAMES = 6 };

/* A slot whose career was played through the rules with random designs, days and draws. It has
 * sequels, several platforms, new staff, all four sizes, and specialists who trained late. */
json_t *made_up_slot(uint64_t seed, size_t games);

json_t *made_up_company(json_t *slot);
json_t *made_up_game(json_t *slot, size_t index);

/* Sets a member to JSON text in which ' stands for ". */
void made_up_set(json_t *object, const char *key, const char *text);

/* These two are for made_up_free. */
hs_file made_up_json(json_t *slot);

typedef struct made_up_item {
    const char *key;
    json_t *value;
} made_up_item;

/* A storage file with these items, after `sql`, if any, has been run on it. */
hs_file made_up_storage(const made_up_item *items, size_t count, const char *sql);

void made_up_free(hs_file file);

#endif
