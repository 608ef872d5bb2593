#include "engine/zipped.h"

#include "formats/zip.h"

#include <string.h>

enum { SAVES_NAMED = 5 };

typedef struct search {
    hs_job *job;
    const char *zip_name, *member;
    hs_file *found;
    size_t save_count;
    const char *saves; /* the names of the first few */
} search;

static bool keep(search *for_file, const hs_file *file)
{
    hs_arena *arena = for_file->job->arena;
    const char *zip = for_file->zip_name;
    hs_file copy = {hs_sprintf(arena, "%s%s%s", zip ? zip : "", zip ? "/" : "", file->name),
                    hs_copy(arena, file->bytes, file->size, 1), file->size};
    for_file->found = hs_copy(arena, &copy, 1, sizeof copy);
    return !arena->failed || hs_fail_memory(for_file->job->error);
}

static bool consider(void *context, const hs_file *file, const char *problem)
{
    search *for_file = context;
    hs_job *job = for_file->job;
    bool is_named = for_file->member && strcmp(file->name, for_file->member) == 0;
    if (problem != NULL) {
        return !is_named || hs_fail(job->error, "%s: %s", file->name, problem);
    }
    bool is_save = hiscore_is_save(file->bytes, file->size);
    if (is_save && ++for_file->save_count <= SAVES_NAMED) {
        for_file->saves = hs_sprintf(job->arena, "%s%s%.100s", for_file->saves,
                                     for_file->save_count > 1 ? ", " : "", file->name);
    }
    bool wanted = for_file->found == NULL && (for_file->member ? is_named : is_save);
    return !hs_is_cancelled(job) && (!wanted || keep(for_file, file));
}

const hs_file *hs_file_in_zip(hs_job *job, const hs_file *zip, const char *member)
{
    search for_file = {.job = job, .zip_name = zip->name, .member = member, .saves = ""};
    if (!hs_unzip(zip, consider, &for_file, job->error)) {
        return NULL;
    }
    if (for_file.found != NULL && (member != NULL || for_file.save_count == 1)) {
        return for_file.found;
    }
    if (member != NULL) {
        (void)hs_fail_about(job->error, "choose-member", NULL, "the zip holds no \"%.200s\"",
                            member);
    } else if (for_file.save_count == 0) {
        (void)hs_fail_about(job->error, "unknown-file", NULL, "the zip holds no save");
    } else {
        (void)hs_fail_about(job->error, "choose-member", "--member", "the zip holds %s saves: %s%s",
                            HS_WHOLE(for_file.save_count), for_file.saves,
                            for_file.save_count > SAVES_NAMED ? " and more" : "");
    }
    return NULL;
}
