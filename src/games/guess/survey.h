/* What has been found so far in a game's files. Each kind of file has a call that adds to it. */
#ifndef GUESS_SURVEY_H
#define GUESS_SURVEY_H

#include "core/game.h"
#include "formats/frame_log.h"
#include "games/guess/scenario.h"
#include "games/guess/tally.h"

typedef struct guess_survey {
    hs_job *job;
    const guess_scenario *typed;

    size_t songs;
    uint64_t note_sum, bars, rests;

    size_t screenshots, jpeg_screenshots;
    size_t sorted_by_size; /* images whose names did not say what they are */
    guess_tally colors, texture_edges;

    size_t logs;
    guess_tally frame_rates;

    size_t models;
    uint64_t triangles;

    size_t skipped;
    const char *skipped_example;
    size_t misnamed; /* skipped, although the name promised something to measure */
    const char *misnamed_example;
} guess_survey;

/* For a file with nothing in it to measure. */
void guess_survey_skip(guess_survey *survey, const hs_file *file);

/* guess.8 */
bool guess_survey_song(guess_survey *survey, const hs_file *file);

/* guess.9 */
bool guess_survey_image(guess_survey *survey, const hs_file *file);

/* guess.10 */
bool guess_survey_log(guess_survey *survey, const hs_frame_log *log);

/* Adds every file of the job. Call guess_survey_free whether or not it succeeds. */
bool guess_survey_files(guess_survey *survey);
void guess_survey_free(guess_survey *survey);

#endif
