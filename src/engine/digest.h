/* All that `rank` and `watch` keep of one player's game. The action `standing` gives digests as
 * JSON and both read that back, so a caller can take files one at a time, or on many threads. */
#ifndef HS_DIGEST_H
#define HS_DIGEST_H

#include "core/game.h"
#include "engine/request.h"

/* An hs_standing in the types that a field table can describe, and whose it is. */
typedef struct hs_digest {
    const hs_game *game;
    const char *file;
    int64_t id;
    const char *player;
    int progress;   /* an hs_progress */
    int confidence; /* an hs_confidence */
    double score, final_score, stored;
    bool disagrees;
    int64_t decimals;
    int64_t turn;
    double year;
    const char *scoring, *date, *difficulty, *victory, *speed, *map_size, *scenario, *warning;
    const char *fingerprint; /* the same for two files that give the same scenario */
} hs_digest;

typedef struct hs_digests {
    hs_digest *items;
    size_t count;
} hs_digests;

/* Adds a digest for each player of a save or scenario that may be seen. The digests are in
 * job->arena, and nothing else of the file is. */
bool hs_digest_game(hs_job *job, const hiscore_request *request, const hs_file *file,
                    hs_digests *digests);

hs_section *hs_add_digest_entry(hiscore_result *result, const hs_digest *digest);

/* Whether the file is what `standing` gave as JSON, or an error in the form that `batch` gives. */
bool hs_is_digest_json(const hs_file *file);

/* Adds its digests, or fails with its error. */
bool hs_read_digests(hs_job *job, const hs_file *file, hs_digests *digests);

const char *hs_progress_id(int progress);

#endif
