/* Typed members of the game's JSON. The first fault is remembered and later reads give their
 * fallbacks, so a reader can take a whole object and check once. Null counts as absent. */
#ifndef GDT_MEMBERS_H
#define GDT_MEMBERS_H

#include "core/game.h"
#include "games/gdt/scenario.h"

#include <jansson.h>

typedef struct gdt_reading {
    hs_job *job;
    bool failed;
} gdt_reading;

/* A real game's entry in the log has up to 300 values, so this leaves room for GDT_MOST_LOGGED. */
#define GDT_MOST_JSON_VALUES ((size_t)2000000)

/* Whether the file is JSON with this text in it somewhere. */
bool gdt_json_mentions(const hs_file *file, const char *text);

void gdt_fault(gdt_reading *reading, const char *key, const char *problem);
void gdt_out_of_memory(gdt_reading *reading);
void gdt_require(gdt_reading *reading, json_t *object, const char *key);

double gdt_number(gdt_reading *reading, json_t *object, const char *key, double fallback);
json_t *gdt_array(gdt_reading *reading, json_t *object, const char *key, size_t most);
json_t *gdt_object(gdt_reading *reading, json_t *object, const char *key);
bool gdt_flag(json_t *object, const char *key);

/* A string, or the id of an object, which belongs to the JSON; else NULL. */
const char *gdt_id_of(json_t *value);
/* The same of a member, copied; NULL if it is absent. */
const char *gdt_text(gdt_reading *reading, json_t *object, const char *key);
int gdt_choice(gdt_reading *reading, json_t *object, const char *key, const hs_choices *choices,
               int fallback);
hs_texts gdt_ids(gdt_reading *reading, json_t *object, const char *key, size_t most);

/* Zeroed; NULL for none or on failure. */
void *gdt_items(gdt_reading *reading, size_t count, size_t size);

#endif
