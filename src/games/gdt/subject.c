#include "games/gdt/subject.h"

bool gdt_has_game_in_hand(const gdt_scenario *scenario)
{
    const gdt_release *game = &scenario->game;
    return scenario->releases.count == 0 && (game->topic || hs_is_set(game->genre) ||
                                             hs_is_set(game->design) || hs_is_set(game->tech));
}

bool gdt_has_company(const gdt_scenario *scenario)
{
    return gdt_listed_count(scenario) > 0 || hs_is_set(scenario->top_score) ||
           scenario->past_scores.count > 0;
}

bool gdt_listed_review(const gdt_scenario *scenario, size_t index, gdt_review *review,
                       hiscore_error *error)
{
    gdt_moment moment = gdt_career_start(scenario);
    bool reviewed = gdt_check_scenario(scenario, error);
    do {
        reviewed = reviewed && gdt_career_next(scenario, &moment, review, error);
    } while (reviewed && moment.next <= index);
    return reviewed;
}

bool gdt_latest_review(const gdt_scenario *scenario, gdt_review *review, hiscore_error *error)
{
    if (scenario->releases.count > 0) {
        return gdt_listed_review(scenario, gdt_listed_count(scenario) - 1, review, error);
    }
    gdt_moment today;
    return gdt_today(scenario, &today, error) &&
           gdt_review_of(scenario, &scenario->game, &today, review, error);
}

/* A typed field also displaces whatever the save kept in its stead. */
static void lay_over(const gdt_release *typed, gdt_release *release)
{
    release->trend_factor = hs_is_set(typed->trend) ? 0 : release->trend_factor;
    release->year = hs_is_set(typed->week) ? HS_UNSET_INT : release->year;
    if (typed->sequel_to) {
        release->sequel = release->engine = HS_UNSET_CHOICE;
        release->parent_week = HS_UNSET_REAL;
    }
    for (size_t i = 0; i < gdt_release_fields.count; i++) {
        if (hs_field_is_set(&gdt_release_fields.items[i], typed)) {
            hs_field_copy(&gdt_release_fields.items[i], release, typed);
        }
    }
}

/* The stored outcome stands only while the odds are as they were. */
static bool review_what_if(hs_job *job, const gdt_scenario *scenario, gdt_review *review)
{
    gdt_scenario typed;
    hs_fields_reset(&gdt_scenario_fields, &typed);
    for (size_t i = 0; i < gdt_scenario_fields.count; i++) {
        if (job->typed[i]) {
            hs_field_copy(&gdt_scenario_fields.items[i], &typed, scenario);
        }
    }
    gdt_release release = review->release;
    gdt_moment moment = review->before;
    double stored = release.stored;
    double mean = review->odds.mean;
    lay_over(&typed.game, &release);
    if (moment.next < scenario->log.count) {
        gdt_take_state(&typed, &moment);
    }
    release.stored = review->unknown && !typed.game.topic ? stored : 0;
    if (!gdt_review_of(scenario, &release, &moment, review, job->error)) {
        return false;
    }
    if (stored > 0 && review->odds.mean == mean && !review->drawn) {
        review->release.stored = stored;
        gdt_finish_review(scenario, review);
    }
    review->release.stored = stored;
    return true;
}

bool gdt_chosen_review(hs_job *job, const gdt_scenario *scenario, gdt_review *review)
{
    size_t listed = gdt_listed_count(scenario);
    bool in_hand = listed == 0 || gdt_has_game_in_hand(job->original ? job->original : scenario);
    size_t index = listed;
    if (job->options.entry &&
        !gdt_find_listed(scenario, job->options.entry, listed + in_hand, &index, job->error)) {
        return false;
    }
    if (index == listed) {
        return gdt_latest_review(scenario, review, job->error);
    }
    return gdt_listed_review(scenario, index, review, job->error) &&
           (!job->original || review_what_if(job, scenario, review));
}

double gdt_review_score(const gdt_review *review)
{
    if (review->unknown) {
        return review->release.stored;
    }
    bool by_chance = review->odds.low < review->odds.high;
    bool known = review->drawn || review->fits_stored;
    return by_chance && known ? review->outcome.score : review->odds.mean;
}
