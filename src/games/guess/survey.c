/* Sends each file to the reader of its kind, which is known by its content. */
#include "games/guess/survey.h"

#include "formats/gltf.h"
#include "formats/image.h"
#include "formats/midi.h"
#include "formats/obj.h"

#include <string.h>

void guess_survey_skip(guess_survey *survey, const hs_file *file)
{
    if (survey->skipped++ == 0) {
        survey->skipped_example = file->name;
    }
}

static bool has_known_extension(const char *name)
{
    static const char *const known[] = {"mid", "midi", "png", "jpg", "jpeg", "obj", "gltf", "glb"};
    const char *extension = name ? strrchr(name, '.') : NULL;
    for (size_t i = 0; extension && i < HS_COUNT(known); i++) {
        if (hs_same_name(extension + 1, known[i])) {
            return true;
        }
    }
    return false;
}

/* guess.11: a file is one model. One without triangles, such as an animation, is none. */
static bool survey_model(guess_survey *survey, const hs_file *file,
                         bool (*count)(const hs_file *, uint64_t *, hiscore_error *))
{
    uint64_t triangles = 0;
    if (!count(file, &triangles, survey->job->error)) {
        return false;
    }
    if (triangles == 0) {
        guess_survey_skip(survey, file);
        return true;
    }
    survey->models++;
    return !__builtin_add_overflow(survey->triangles, triangles, &survey->triangles) ||
           hs_fail(survey->job->error, "the models have too many triangles to add up");
}

static bool survey_file(guess_survey *survey, const hs_file *file)
{
    if (hs_is_midi(file)) {
        return guess_survey_song(survey, file);
    }
    if (hs_is_png(file) || hs_is_jpeg(file)) {
        return guess_survey_image(survey, file);
    }
    if (hs_is_gltf(file)) {
        return survey_model(survey, file, hs_gltf_triangles);
    }
    if (hs_is_obj(file)) {
        return survey_model(survey, file, hs_obj_triangles);
    }
    hs_frame_log log;
    if (!hs_frame_log_open(file, &log, survey->job->error)) {
        return false;
    }
    if (log.logger != HS_NOT_A_LOG) {
        return guess_survey_log(survey, &log);
    }
    if (has_known_extension(file->name) && survey->misnamed++ == 0) {
        survey->misnamed_example = file->name;
    }
    guess_survey_skip(survey, file);
    return true;
}

bool guess_survey_files(guess_survey *survey)
{
    hs_job *job = survey->job;
    for (size_t i = 0; i < job->file_count; i++) {
        const hs_file *file = &job->files[i];
        if (!survey_file(survey, file)) {
            if (file->name) {
                hs_error_locate(job->error, "%s", file->name);
            }
            return false;
        }
    }
    if (survey->colors.memory.failed || survey->texture_edges.memory.failed ||
        survey->frame_rates.memory.failed) {
        return hs_fail_memory(job->error);
    }
    return true;
}

void guess_survey_free(guess_survey *survey)
{
    guess_tally_free(&survey->colors);
    guess_tally_free(&survey->texture_edges);
    guess_tally_free(&survey->frame_rates);
}
