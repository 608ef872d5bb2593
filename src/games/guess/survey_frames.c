/* guess.10: the frame rate. PresentMon logs every program that draws, so a first pass over a log
 * finds the game and a second counts its frames. */
#include "games/guess/survey.h"

#include <string.h>

#define MAX_PROGRAMS ((size_t)256)

typedef struct program {
    const char *name;
    size_t frames;
} program;

typedef struct census {
    hs_arena memory;
    program *programs;
    size_t count;
} census;

typedef struct filter {
    const char *name;
    guess_histogram *rates;
} filter;

static bool count_frame(void *context, hs_frame frame, hiscore_error *error)
{
    census *seen = context;
    size_t i = 0;
    while (i < seen->count && strcmp(seen->programs[i].name, frame.application) != 0) {
        i++;
    }
    if (i == MAX_PROGRAMS) {
        return hs_fail(error, "the log has more than the limit of %zu programs", MAX_PROGRAMS);
    }
    if (i == seen->count) {
        seen->programs = hs_grow(&seen->memory, seen->programs, i, sizeof *seen->programs);
        const char *name = hs_strdup(&seen->memory, frame.application);
        if (seen->memory.failed) {
            return hs_fail_memory(error);
        }
        seen->programs[seen->count++] = (program){.name = name};
    }
    seen->programs[i].frames++;
    return true;
}

/* Windows' own compositor often draws more frames than the game does. */
static size_t claim_to_be_game(const program *candidate)
{
    return hs_same_name(candidate->name, "dwm.exe") ? 0 : candidate->frames;
}

static const program *likeliest_game(const census *seen)
{
    const program *best = &seen->programs[0];
    for (size_t i = 1; i < seen->count; i++) {
        if (claim_to_be_game(&seen->programs[i]) > claim_to_be_game(best)) {
            best = &seen->programs[i];
        }
    }
    return best;
}

static const program *find_program(census *seen, const char *name)
{
    const char *with_extension = hs_sprintf(&seen->memory, "%s.exe", name);
    for (size_t i = 0; i < seen->count; i++) {
        if (hs_same_name(seen->programs[i].name, name) ||
            hs_same_name(seen->programs[i].name, with_extension)) {
            return &seen->programs[i];
        }
    }
    return NULL;
}

static bool count_rate(void *context, hs_frame frame, hiscore_error *error)
{
    const filter *game = context;
    if (strcmp(frame.application, game->name) == 0) {
        guess_histogram_add(game->rates, frame.rate);
    }
    return !game->rates->memory.failed || hs_fail_memory(error);
}

static bool add_frames(guess_survey *survey, const hs_frame_log *log, census *seen)
{
    hs_job *job = survey->job;
    const char *wanted = log->layout.logger == HS_PRESENTMON ? survey->typed->application : NULL;
    const program *game = wanted ? find_program(seen, wanted) : likeliest_game(seen);
    if (seen->memory.failed) {
        return hs_fail_memory(job->error);
    }
    if (!game) {
        return hs_fail(job->error, "the log has no frames of \"%s\"; did you mean \"%.100s\"?",
                       wanted, likeliest_game(seen)->name);
    }
    if (!wanted && seen->count > 1) {
        hs_add_note(job->result, "several-programs", "application=",
                    "A log has several programs, and \"%.100s\" was taken for the game.",
                    game->name);
    }
    survey->logs++;
    filter frames = {game->name, &survey->frame_rates};
    return hs_frame_log_visit(log, count_rate, &frames, job->error);
}

bool guess_survey_log(guess_survey *survey, const hs_frame_log *log)
{
    census seen = {0};
    bool read = hs_frame_log_visit(log, count_frame, &seen, survey->job->error);
    if (read && seen.count == 0) {
        guess_leave_unread(&survey->unread, survey->job->arena, &log->file, GUESS_NOTHING_IN_IT);
    } else if (read) {
        read = add_frames(survey, log, &seen);
    }
    hs_arena_free(&seen.memory);
    return read;
}
