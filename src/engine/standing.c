/* The action `standing`: one game in one line. Given the JSON of an earlier standing as its second
 * input, it also says what has changed since. */
#include "engine/actions.h"
#include "engine/digest.h"
#include "engine/load.h"

#include <string.h>

static const hs_digest *same_player(const hs_digests *earlier, const hs_digest *now)
{
    for (size_t i = 0; i < earlier->count; i++) {
        const hs_digest *then = &earlier->items[i];
        if (then->game == now->game && then->id == now->id &&
            strcmp(then->player, now->player) == 0) {
            return then;
        }
    }
    return NULL;
}

static const char *moment(hs_arena *arena, const hs_digest *now)
{
    /* A game that is played on keeps the date on which it was decided. */
    if (now->progress == HS_PLAYED_ON && now->date) {
        return hs_sprintf(arena, ", decided in %s", now->date);
    }
    const char *turn =
        hs_is_set(now->turn) ? hs_sprintf(arena, ", turn %s", HS_WHOLE(now->turn)) : "";
    return now->date ? hs_sprintf(arena, "%s (%s)", turn, now->date) : turn;
}

/* In the headline and not in a note, so that it stays with its line among many. */
static const char *warnings(hs_arena *arena, const hs_digest *now)
{
    const char *text = now->warning ? hs_sprintf(arena, " ATTENTION: %s", now->warning) : "";
    if (now->disagrees) {
        return hs_sprintf(arena, " The stored score, %s, does not fit the rest of the save.%s",
                          HS_NUM(now->stored, (int)now->decimals), text);
    }
    return text;
}

static const char *change_since(hs_arena *arena, const hs_digest *then, const hs_digest *now)
{
    if (then == NULL) {
        return "";
    }
    bool goes_without_saying =
        !hs_is_set(then->turn) || then->turn == now->turn || then->turn + 1 == now->turn;
    const char *since =
        goes_without_saying ? "" : hs_sprintf(arena, " since turn %s", HS_WHOLE(then->turn));
    return hs_sprintf(arena, " (%s%s)", HS_SIGNED(now->score - then->score, (int)now->decimals),
                      since);
}

static void add_standing(hs_job *job, const hs_digest *now, const hs_digest *then)
{
    hs_section *entry = hs_add_digest_entry(job->result, now);
    hs_add_value(entry, "change", then ? HS_NUMBER(now->score - then->score) : HS_NULL);
    if (!hs_wants_explanation(entry)) {
        return;
    }
    int decimals = (int)now->decimals;
    const char *final = "";
    if (hs_is_set(now->final_score)) {
        final = hs_sprintf(job->arena, ", %s %s",
                           now->progress == HS_UNFINISHED ? "winning now gives" : "final score",
                           HS_NUM(now->final_score, decimals));
    }
    hs_set_headline(entry, (hs_confidence)now->confidence, "%s%s: score %s%s%s.%s", now->player,
                    moment(job->arena, now), HS_NUM(now->score, decimals),
                    change_since(job->arena, then, now), final, warnings(job->arena, now));
}

bool hs_report_standing(hs_job *job, const hiscore_request *request)
{
    const hs_files *inputs = &request->inputs;
    if (inputs->count > 2) {
        return hs_fail_usage(job->error,
                             "standing takes one input, and perhaps an earlier standing");
    }
    hs_digests earlier = {0};
    if (inputs->count == 2 && !hs_read_digests(job, &inputs->items[1], &earlier)) {
        return hs_blame(job->error, &inputs->items[1]);
    }
    hs_digests now = {0};
    if (!hs_digest_game(job, request, inputs->items, &now)) {
        return false;
    }
    for (size_t i = 0; i < now.count; i++) {
        job->result->game = now.items[i].game->id;
        add_standing(job, &now.items[i], same_player(&earlier, &now.items[i]));
    }
    return true;
}
