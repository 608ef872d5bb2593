/* A review that cannot be explained has an unknown game score. If it set the record, every target
 * after it is unknown too. But a later middling review is an exact ratio to a whole number, so it
 * gives its target back, and gdt.5 can be run backwards from there. */
#include "games/gdt/save/repair.h"

enum { GAMES_SEARCHED = 8, HALVINGS = 40 };

/* The lowest score of a game that reached 9 and was pulled down. */
static const double least_record_score = 8.15;

/* Unset unless one reading of the score gives a whole number. The office may be unknown. */
static double target_shown_by(const gdt_review *review)
{
    const gdt_factors *factors = &review->factors;
    double game_score = gdt_game_score(&gdt_rule_sets[GDT_1_7_6], factors);
    const double expertise[] = {factors->expertise, 9, 10};
    for (size_t i = 0; i < HS_COUNT(expertise); i++) {
        double ratio = review->release.stored / expertise[i];
        const double targets[] = {game_score / ratio, game_score * factors->cut / ratio,
                                  game_score / (2 * ratio - 0.6)};
        for (size_t j = 0; ratio < 1 && j < HS_COUNT(targets); j++) {
            if (targets[j] >= 1 && fabs(targets[j] - round(targets[j])) < 1e-7) {
                return round(targets[j]);
            }
        }
    }
    return HS_UNSET_REAL;
}

gdt_witnesses gdt_witnesses_after(const gdt_scenario *scenario, size_t index)
{
    gdt_witnesses found = {0};
    gdt_moment moment = {.next = index + 1, .state = GDT_NEW_COMPANY};
    for (; moment.next < scenario->log.count && moment.next <= index + GAMES_SEARCHED &&
           found.count < GDT_MOST_WITNESSES;
         moment.next++) {
        gdt_review review;
        hiscore_error unused;
        const gdt_release *row = gdt_listed(scenario, moment.next);
        if (gdt_review_of(scenario, row, &moment, &review, &unused) && !review.unknown) {
            found.week[found.count] = row->week;
            found.target[found.count] = target_shown_by(&review);
            found.count += hs_is_set(found.target[found.count]);
        }
    }
    return found;
}

/* The least record that makes the target at least so high in a later week. */
static double least_score_for(const gdt_rules *rules, const gdt_review *review, double week,
                              double target)
{
    const gdt_design *design = &review->design;
    double low = review->before.state.record.top;
    double high = 4 * target;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (low + high) / 2;
        gdt_record record = review->before.state.record;
        gdt_set_record(rules, &record, middle, design->week, design->size, design->garage);
        *(gdt_target(rules, &record, week) < target ? &low : &high) = middle;
    }
    return high;
}

size_t gdt_find_repairs(const gdt_scenario *scenario, const gdt_review *review,
                        const gdt_witnesses *witnesses, double scores[GDT_MOST_REPAIRS])
{
    static const double parts[] = {0.5, 0.3, 0.7, 0.1, 0.9};
    const gdt_rules *rules = gdt_rules_of(scenario);
    const gdt_release *release = &review->release;
    size_t count = 0;
    if (!release->hit && release->stored < least_record_score) {
        return 0;
    }
    if (floor(scenario->top_week) == floor(review->design.week)) {
        scores[count++] = scenario->top_score;
    }
    scores[count++] = review->rating.target * release->stored / review->factors.expertise;
    for (size_t i = 0; i < witnesses->count; i++) {
        double least = least_score_for(rules, review, witnesses->week[i], witnesses->target[i]);
        double most = least_score_for(rules, review, witnesses->week[i], witnesses->target[i] + 1);
        for (size_t part = 0; part < HS_COUNT(parts); part++) {
            scores[count++] = least + parts[part] * (most - least);
        }
    }
    return count;
}
