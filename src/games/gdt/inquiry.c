#include "games/gdt/inquiry.h"

#include "games/gdt/subject.h"

#include <string.h>

/* What would show as 0.0 is not worth a line. */
static const double least_cost = 0.05;

double gdt_gain_at(const gdt_inquiry *game, const gdt_release *fixed, const gdt_moment *moment)
{
    gdt_review review;
    hiscore_error unused;
    if (!gdt_review_of(game->scenario, fixed, moment, &review, &unused) ||
        review.odds.mean < game->review->odds.mean + least_cost) {
        return 0;
    }
    double gain = gdt_review_score(&review) - gdt_review_score(game->review);
    return gain >= least_cost ? gain : 0;
}

double gdt_gain_with(const gdt_inquiry *game, const gdt_release *fixed)
{
    return gdt_gain_at(game, fixed, &game->review->before);
}

void gdt_add_cause(const gdt_inquiry *game, gdt_cause cause, const char *typed)
{
    const char *items[4];
    size_t count = 0;
    for (const char *at = typed; at && *at && count < HS_COUNT(items); at += strspn(at, "|")) {
        items[count++] = hs_strndup(game->arena, at, strcspn(at, "|"));
        at += strcspn(at, "|");
    }
    cause.apply.items = hs_copy(game->arena, items, count, sizeof *items);
    cause.apply.count = cause.apply.items ? count : 0;
    gdt_causes *causes = game->causes;
    size_t at = causes->count++;
    for (; at > 0 && causes->items[at - 1].cost < cause.cost - 1e-9; at--) {
        causes->items[at] = causes->items[at - 1];
    }
    causes->items[at] = cause;
}
