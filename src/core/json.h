/* Reading JSON within the limits, for scenarios and for the games' own JSON files. */
#ifndef HS_JSON_H
#define HS_JSON_H

#include "core/fields.h"

#include <jansson.h>

/* Whether the first thing in the file, after a byte-order mark and spaces, opens an object or an
 * array. */
bool hs_looks_like_json(const hs_file *file);

/* For json_decref; NULL with the line and column in the error. */
json_t *hs_json_load(const hs_file *file, hiscore_error *error);

/* Sets the fields that the object names. An unknown key is an error; null leaves a field out. */
bool hs_set_from_json(const hs_fields *fields, void *record, json_t *object, hs_arena *arena,
                      hiscore_error *error);

bool hs_set_field_from_json(const hs_field *field, void *record, json_t *value, hs_arena *arena,
                            hiscore_error *error);

#endif
