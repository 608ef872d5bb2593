/* A loaded file: a save that is read once, for many requests. */
#include "engine/input.h"

static hiscore_file *load(hs_job *job, const hiscore_request *request)
{
    if (request->inputs.count != 1) {
        (void)hs_fail_usage(job->error, "a file is loaded from a request with one input");
        return NULL;
    }
    const hs_file *input = request->inputs.items;
    if (!hs_check_size(input, job->error)) {
        (void)hs_blame(job->error, input);
        return NULL;
    }
    job->wants_world = job->result->explained = true;
    if (hiscore_is_save(input->bytes, input->size) && !hs_read_input(job, request, input)) {
        return NULL;
    }
    hiscore_file read = {
        .file = {input->name ? hs_strdup(job->arena, input->name) : NULL,
                 hs_copy(job->arena, input->bytes, input->size, 1), input->size},
        .slot = job->options.slot,
        .encoding = job->options.encoding,
        .game = job->game,
        .subjects = job->subjects,
        .unpacked = job->unpacked,
        .notes = job->result->notes,
        .offers = job->result->offers,
        .tables = job->result->summary.tables,
    };
    hiscore_file *file = hs_copy(job->arena, &read, 1, sizeof read);
    hs_shared_arena *shared = file ? hs_share_arena(job->arena) : NULL;
    if (shared == NULL) {
        (void)hs_fail_memory(job->error);
        return NULL;
    }
    file->arena = shared;
    return file;
}

hiscore_file *hiscore_file_load(const hiscore_request *request, hiscore_error *error)
{
    hiscore_error unwanted;
    hs_job job;
    hiscore_file *file =
        hs_start_job(&job, request, error ? error : &unwanted) ? load(&job, request) : NULL;
    hiscore_result_free(job.result);
    return file;
}

void hiscore_file_free(hiscore_file *file)
{
    if (file != NULL) {
        hs_release_arena(file->arena);
    }
}
