#include "engine/any_game.h"

#include "core/typed.h"
#include "engine/registry.h"
#include "engine/typed_fields.h"

#include <string.h>

/* A change or a date has no meaning without the save, but a turn without a digit is neither. */
static bool needs_a_save(const hs_field *field, const hs_setting *setting)
{
    if (field->turn && strpbrk(setting->value, "0123456789") == NULL) {
        return false;
    }
    return hs_round_of(field) != HS_SETTINGS_ROUND ||
           strchr("+-", setting->key[strlen(setting->key) - 1]);
}

/* `known` counts the fields that the game has, up to the one at fault. */
static bool check_for_game(hs_job *job, const hs_settings *settings, size_t *known)
{
    void *blank = hs_records_new(job->arena, job->game->fields, 1);
    if (blank == NULL) {
        return hs_fail_memory(job->error);
    }
    for (size_t i = 0; i < settings->count; i++) {
        hs_setting *at = &settings->items[i];
        const hs_field *field = hs_need_field(job->game->fields, at->key, job->error);
        *known += field != NULL;
        if (field == NULL || (!needs_a_save(field, at) &&
                              !hs_lay_typed_fields(job, &(hs_settings){at, 1}, false, blank))) {
            return false;
        }
    }
    return true;
}

bool hs_check_fields_for_any_game(hs_job *job, const hs_settings *settings)
{
    size_t best = 0;
    for (const hs_game *const *game = hs_games; *game; game++) {
        hiscore_error error;
        hs_job trial = {.game = *game, .arena = job->arena, .error = &error};
        size_t known = 0;
        if ((*game)->standing == NULL) {
            continue;
        }
        if (check_for_game(&trial, settings, &known)) {
            return true;
        }
        /* The complaint comes from the game that came nearest. */
        bool misspelt = strstr(error.message, "did you mean") != NULL;
        size_t nearness = 1 + 2 * known + misspelt;
        if (nearness > best) {
            best = nearness;
            *job->error = error;
        }
    }
    return false;
}
