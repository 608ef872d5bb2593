/* What a caller has asked for, as given and not yet judged. */
#ifndef HS_REQUEST_H
#define HS_REQUEST_H

#include "base/arena.h"

typedef struct hs_setting {
    const char *key;
    const char *value;
} hs_setting;

typedef struct hs_settings {
    hs_setting *items;
    size_t count;
} hs_settings;

typedef struct hs_files {
    hs_file *items;
    size_t count;
} hs_files;

struct hiscore_request {
    hs_arena arena;
    const char *action;
    const char *game; /* the field "game", or NULL */
    hs_files inputs;
    hs_files companions;
    hs_settings fields;
    hs_settings options;
};

#endif
