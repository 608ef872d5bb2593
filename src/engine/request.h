/* What a caller has asked for, as given and not yet judged. */
#ifndef HS_REQUEST_H
#define HS_REQUEST_H

#include "core/game.h"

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

/* A file that has been read already. All of it is in its own arena. */
struct hiscore_file {
    hs_shared_arena *arena;
    hs_file file;
    const char *slot, *encoding;
    const hs_game *game; /* NULL if it is not a save, and so is read for each request */
    const hs_subject *subjects;
    const void *unpacked;
    /* What the reader had to say. */
    const hs_note *notes;
    const hs_offer *offers;
    const hs_table *tables;
};

struct hiscore_request {
    hs_arena arena;
    const char *action;
    const char *game; /* the field "game", or NULL */
    hs_files inputs;
    hs_files companions;
    hs_settings fields;
    hs_settings options;
    const hiscore_file **loaded; /* those of the inputs that were given loaded */
    size_t loaded_count;
    int (*should_stop)(void *context);
    void *stop_context;
};

/* A job with an empty result and the request's options. Free job->result even if this fails. */
bool hs_start_job(hs_job *job, const hiscore_request *request, hiscore_error *error);

#endif
