#include "games/gdt/plan/ceiling.h"

#include "base/rounding.h"

/* Covers the rounding of a product whose factors were compared in another order. */
static const double headroom = 1 + 1e-9;

/* What the designs of a family can score at most. */
typedef struct family {
    const double *marks;
    double scores[GDT_MOST_OUTCOMES]; /* before the expertise */
    double expertise_factor;
    double lifted[GDT_MOST_OUTCOMES]; /* the mean mark, if it is a careful flop */
    double escape; /* the highest score that a platform leaves uncut; 0 if none cuts */
} family;

/* The marks change only at half points, except in the first years, when nothing beats an 8. */
void gdt_ceilings_init(gdt_ceilings *ceilings, const gdt_conditions *conditions,
                       const gdt_design *blank)
{
    *ceilings = (gdt_ceilings){.conditions = *conditions};
    for (int experts = 0; experts < 2; experts++) {
        for (int grade = GDT_SOUND; grade <= GDT_WEAK; grade++) {
            gdt_factors factors = {.quality.sum = grade == GDT_SOUND, .cut = 1, .expertise = 10};
            gdt_rating rating = gdt_rating_with(conditions, blank, &factors, 1);
            double best = 0;
            for (int half = 0; half < GDT_HALF_POINTS; half++) {
                rating.ratio_score = half / 2.0;
                best = fmax(best, gdt_rating_mark(conditions->rules, &rating, 2 * experts));
                ceilings->up_to[experts][grade][half] = best;
                ceilings->weak_can_win |= best > ceilings->up_to[experts][GDT_SOUND][half] + 1e-9;
            }
        }
    }
}

static int grade_of(const gdt_rating *rating)
{
    return rating->for_quality.chance > 0 ? GDT_WEAK : GDT_SOUND;
}

static double best_up_to(const double marks[GDT_HALF_POINTS], double score)
{
    return marks[(int)(2 * hs_clamp(score, 0, 10))];
}

/* The mean marks of flops with the rating's floor, by the whole points of their score. */
static const double *flop_marks(gdt_ceilings *ceilings, const gdt_rating *rating)
{
    double scale = rating->expertise_factor;
    size_t slot = (size_t)hs_truncate(fabs(rating->floor * 10 + scale * 1700)) % GDT_KNOWN_FLOORS;
    gdt_known_floor *known = &ceilings->floors[slot];
    if (known->floor != rating->floor || known->expertise_factor != scale) {
        *known = (gdt_known_floor){.floor = rating->floor, .expertise_factor = scale};
        gdt_rating flop = *rating;
        for (int points = 0; points <= gdt_flop_limit(1) * scale; points++) {
            flop.ratio_score = (points + 0.5) / scale;
            known->marks[points] = gdt_rating_mark(ceilings->conditions.rules, &flop, 0);
        }
    }
    return known->marks;
}

static double mark_within(const family *own, int outcome, double limit)
{
    double score = own->scores[outcome] < limit ? own->scores[outcome] : limit;
    return best_up_to(own->marks, score * own->expertise_factor);
}

static gdt_ratio ratio_with(const gdt_conditions *conditions, gdt_factors factors, double factor)
{
    factors.points *= factor;
    return gdt_ratio_of(conditions->rules, &factors, conditions->target);
}

/* For designs that flop in some outcome `last` and in no higher one, where they cannot be far above
 * a flop. In the lower ones they flop too, or else just escape a cut. */
static double sum_if_flopping(const gdt_outcomes *outcomes, const family *own)
{
    double limit = gdt_flop_limit(1) * headroom;
    double lower = 0;
    double best = 0;
    for (int last = 0; last < outcomes->count; last++) {
        double sum = lower + own->lifted[last];
        double flop = limit / outcomes->factor[last];
        for (int i = last + 1; i < outcomes->count; i++) {
            sum += mark_within(own, i, flop * outcomes->factor[i]);
        }
        best = fmax(best, sum);
        lower += fmax(own->lifted[last], mark_within(own, last, own->escape));
    }
    return best;
}

double gdt_quality_ceiling(gdt_ceilings *ceilings, const gdt_design *design,
                           const gdt_factors *best)
{
    const gdt_conditions *conditions = &ceilings->conditions;
    gdt_factors uncut = *best;
    uncut.cut = 1;
    gdt_rating flop = gdt_rating_with(conditions, design, &uncut, 0);
    family own = {.marks = ceilings->up_to[best->experts >= 2][grade_of(&flop)],
                  .expertise_factor = flop.expertise_factor,
                  .escape = best->cut != 1 ? 10 * GDT_CUT_RATIO : 0};
    const double *lifted = flop.floored ? flop_marks(ceilings, &flop) : NULL;
    double best_flop = gdt_flop_limit(1) * own.expertise_factor;
    double sum = 0;
    bool lift_helps = false;
    for (int i = 0; i < conditions->outcomes.count; i++) {
        double factor = conditions->outcomes.factor[i] * headroom;
        gdt_ratio ratio = ratio_with(conditions, uncut, factor);
        own.scores[i] = ratio.score;
        if (ratio.halved && best->cut != 1) {
            own.scores[i] = fmax(ratio.score, ratio_with(conditions, *best, factor).score);
        }
        double score = own.scores[i] * own.expertise_factor;
        double mark = best_up_to(own.marks, score);
        own.lifted[i] = lifted ? lifted[(int)hs_clamp(score, 0, best_flop)] : 0;
        lift_helps |= own.lifted[i] > mark;
        sum += mark;
    }
    if (lift_helps) {
        sum = fmax(sum, sum_if_flopping(&conditions->outcomes, &own));
    }
    return sum / conditions->outcomes.count;
}

double gdt_family_ceiling(gdt_ceilings *ceilings, const gdt_design *design, gdt_factors best)
{
    best.quality.sum += headroom - 1;
    double ceiling = gdt_quality_ceiling(ceilings, design, &best);
    if (ceilings->weak_can_win && best.quality.sum >= GDT_SOUND_QUALITY) {
        best.quality.sum = nextafter(GDT_SOUND_QUALITY, 0);
        ceiling = fmax(ceiling, gdt_quality_ceiling(ceilings, design, &best));
    }
    return ceiling;
}

double gdt_design_ceiling(gdt_ceilings *ceilings, const gdt_design *design,
                          const gdt_factors *factors)
{
    const gdt_conditions *conditions = &ceilings->conditions;
    gdt_rating flop = gdt_rating_with(conditions, design, factors, 0);
    const double *marks = ceilings->up_to[factors->experts >= 2][grade_of(&flop)];
    const double *lifted = flop.floored ? flop_marks(ceilings, &flop) : NULL;
    double flop_limit = gdt_flop_limit(design->platform_count);
    double sum = 0;
    for (int i = 0; i < conditions->outcomes.count; i++) {
        double ratio_score = ratio_with(conditions, *factors, conditions->outcomes.factor[i]).score;
        double score = ratio_score * flop.expertise_factor;
        sum += lifted && ratio_score <= flop_limit ? lifted[(int)score] : best_up_to(marks, score);
    }
    return sum / conditions->outcomes.count;
}
