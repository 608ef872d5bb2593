#include "games/gdt/plan/ceiling.h"

#include "core/rounding.h"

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
void gdt_ceilings_init(gdt_ceilings *ceilings, const gdt_jury *jury, const gdt_design *blank)
{
    *ceilings = (gdt_ceilings){.jury = *jury};
    for (int experts = 0; experts < 2; experts++) {
        for (int grade = GDT_SOUND; grade <= GDT_WEAK; grade++) {
            gdt_merits merits = {.quality.sum = grade == GDT_SOUND, .cut = 1, .expertise = 10};
            gdt_verdict verdict = gdt_verdict_with(jury, blank, &merits, 1);
            double best = 0;
            for (int half = 0; half < GDT_HALF_POINTS; half++) {
                verdict.ratio_score = half / 2.0;
                best = fmax(best, gdt_verdict_mark(jury->rules, &verdict, 2 * experts));
                ceilings->up_to[experts][grade][half] = best;
                ceilings->weak_can_win |= best > ceilings->up_to[experts][GDT_SOUND][half] + 1e-9;
            }
        }
    }
}

static int grade_of(const gdt_verdict *verdict)
{
    return verdict->for_quality.chance > 0 ? GDT_WEAK : GDT_SOUND;
}

static double best_up_to(const double marks[GDT_HALF_POINTS], double score)
{
    return marks[(int)(2 * hs_clamp(score, 0, 10))];
}

/* For a flop with the verdict's floor and a score of at most `score`. */
static double flop_mark(gdt_ceilings *ceilings, const gdt_verdict *verdict, double score)
{
    double scale = verdict->expertise_factor;
    size_t slot = (size_t)hs_truncate(fabs(verdict->floor * 10 + scale * 1700)) % GDT_KNOWN_FLOORS;
    gdt_known_floor *known = &ceilings->floors[slot];
    if (known->floor != verdict->floor || known->expertise_factor != scale) {
        *known = (gdt_known_floor){.floor = verdict->floor, .expertise_factor = scale};
    }
    int points = (int)hs_clamp(score * scale, 0, gdt_flop_limit(1) * scale);
    if (known->marks[points] == 0) {
        gdt_verdict flop = *verdict;
        flop.ratio_score = (points + 0.5) / scale;
        known->marks[points] = gdt_verdict_mark(ceilings->jury.rules, &flop, 0);
    }
    return known->marks[points];
}

/* For designs that flop in outcome `last` and in no higher one, where they cannot be far above a
 * flop. In the lower ones they flop too, or else just escape a cut. */
static double sum_if_flopping(const gdt_outcomes *outcomes, const family *own, int last)
{
    double sum = own->lifted[last];
    for (int i = 0; i < last; i++) {
        double uncut = own->scores[i] < own->escape ? own->scores[i] : own->escape;
        double mark = best_up_to(own->marks, uncut * own->expertise_factor);
        sum += mark > own->lifted[i] ? mark : own->lifted[i];
    }
    double flop = gdt_flop_limit(1) * headroom / outcomes->factor[last];
    for (int i = last + 1; i < outcomes->count; i++) {
        double most = flop * outcomes->factor[i];
        sum += best_up_to(own->marks,
                          (own->scores[i] < most ? own->scores[i] : most) * own->expertise_factor);
    }
    return sum;
}

double gdt_quality_ceiling(gdt_ceilings *ceilings, const gdt_design *design, const gdt_merits *best)
{
    const gdt_jury *jury = &ceilings->jury;
    gdt_merits uncut = *best;
    uncut.cut = 1;
    gdt_verdict flop = gdt_verdict_with(jury, design, &uncut, 0);
    family own = {.marks = ceilings->up_to[best->experts >= 2][grade_of(&flop)],
                  .expertise_factor = flop.expertise_factor,
                  .escape = best->cut != 1 ? 10 * GDT_CUT_RATIO : 0};
    double sum = 0;
    bool lift_helps = false;
    for (int i = 0; i < jury->outcomes.count; i++) {
        double factor = jury->outcomes.factor[i] * headroom;
        gdt_verdict verdict = gdt_verdict_with(jury, design, &uncut, factor);
        own.scores[i] = verdict.ratio_score;
        if (verdict.halved && best->cut != 1) {
            own.scores[i] =
                fmax(own.scores[i], gdt_verdict_with(jury, design, best, factor).ratio_score);
        }
        double mark = best_up_to(own.marks, own.scores[i] * own.expertise_factor);
        own.lifted[i] = flop.floored ? flop_mark(ceilings, &flop, own.scores[i]) : 0;
        lift_helps |= own.lifted[i] > mark;
        sum += mark;
    }
    for (int last = 0; lift_helps && last < jury->outcomes.count; last++) {
        sum = fmax(sum, sum_if_flopping(&jury->outcomes, &own, last));
    }
    return sum / jury->outcomes.count;
}

double gdt_family_ceiling(gdt_ceilings *ceilings, const gdt_design *design, gdt_merits best)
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
                          const gdt_merits *merits)
{
    const gdt_jury *jury = &ceilings->jury;
    double sum = 0;
    for (int i = 0; i < jury->outcomes.count; i++) {
        gdt_verdict verdict = gdt_verdict_with(jury, design, merits, jury->outcomes.factor[i]);
        sum += verdict.floored
                   ? flop_mark(ceilings, &verdict, verdict.ratio_score)
                   : best_up_to(ceilings->up_to[merits->experts >= 2][grade_of(&verdict)],
                                verdict.ratio_score * verdict.expertise_factor);
    }
    return sum / jury->outcomes.count;
}
