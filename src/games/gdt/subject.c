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
           gdt_target_is_estimated(scenario);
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

double gdt_review_score(const gdt_review *review)
{
    if (review->unknown) {
        return review->release.stored;
    }
    bool by_chance = review->odds.low < review->odds.high;
    bool known = review->drawn || review->fits_stored;
    return by_chance && known ? review->outcome.score : review->odds.mean;
}
