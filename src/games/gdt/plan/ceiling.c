#include "games/gdt/plan/ceiling.h"

#include "core/rounding.h"

/* Covers the rounding of a product whose factors were compared in another order. */
static const double headroom = 1 + 1e-9;

/* The marks change only at half points, except in the first years, when nothing beats an 8. */
void gdt_ceilings_init(gdt_ceilings *ceilings, const gdt_jury *jury, const gdt_design *blank)
{
    *ceilings = (gdt_ceilings){.jury = *jury};
    for (int experts = 0; experts < 2; experts++) {
        for (int grade = GDT_SOUND; grade <= GDT_WEAK; grade++) {
            gdt_merits merits = {.quality.sum = grade == GDT_SOUND, .cut = 1, .expertise = 10};
            gdt_verdict verdict = gdt_verdict_with(jury, blank, &merits, 1);
            double *either = ceilings->up_to[experts][GDT_SOUND_OR_WEAK];
            double best = 0;
            for (int half = 0; half < GDT_HALF_POINTS; half++) {
                verdict.ratio_score = half / 2.0;
                best = fmax(best, gdt_verdict_mark(jury->rules, &verdict, 2 * experts));
                ceilings->up_to[experts][grade][half] = best;
                either[half] = fmax(either[half], best);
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

/* The best that a flop with this floor can expect. */
static double flop_mark(gdt_ceilings *ceilings, gdt_verdict verdict)
{
    size_t slot = (size_t)hs_truncate(fabs(verdict.floor * 10 + verdict.expertise_factor * 170)) %
                  GDT_KNOWN_FLOORS;
    if (ceilings->floors[slot].floor != verdict.floor ||
        ceilings->floors[slot].expertise_factor != verdict.expertise_factor) {
        verdict.ratio_score = gdt_flop_limit(1);
        ceilings->floors[slot].floor = verdict.floor;
        ceilings->floors[slot].expertise_factor = verdict.expertise_factor;
        ceilings->floors[slot].mark = gdt_verdict_mark(ceilings->jury.rules, &verdict, 0);
    }
    return ceilings->floors[slot].mark;
}

/* A design either flops in no outcome, or in some; and then it cannot score much in the others. */
double gdt_family_ceiling(gdt_ceilings *ceilings, const gdt_design *design, const gdt_merits *best,
                          bool one_quality)
{
    const gdt_jury *jury = &ceilings->jury;
    gdt_merits uncut = *best;
    uncut.cut = 1;
    gdt_verdict flop = gdt_verdict_with(jury, design, &uncut, 0);
    const double *marks =
        ceilings->up_to[best->experts >= 2][one_quality ? grade_of(&flop) : GDT_SOUND_OR_WEAK];
    double lifted = flop.floored ? flop_mark(ceilings, flop) : 0;
    double never = 0;
    double sometimes = 0;
    for (int i = 0; i < jury->outcomes.count; i++) {
        double factor = jury->outcomes.factor[i] * headroom;
        gdt_verdict verdict = gdt_verdict_with(jury, design, &uncut, factor);
        double score = verdict.ratio_score;
        if (verdict.halved && best->cut != 1) {
            score = fmax(score, gdt_verdict_with(jury, design, best, factor).ratio_score);
        }
        double beside_flop =
            fmax(10 * GDT_CUT_RATIO, gdt_flop_limit(1) * factor / jury->outcomes.factor[0]);
        never += best_up_to(marks, score * flop.expertise_factor);
        sometimes +=
            fmax(lifted, best_up_to(marks, fmin(score, beside_flop) * flop.expertise_factor));
    }
    return fmax(never, sometimes) / jury->outcomes.count;
}

double gdt_design_ceiling(gdt_ceilings *ceilings, const gdt_design *design,
                          const gdt_merits *merits)
{
    const gdt_jury *jury = &ceilings->jury;
    double sum = 0;
    for (int i = 0; i < jury->outcomes.count; i++) {
        gdt_verdict verdict = gdt_verdict_with(jury, design, merits, jury->outcomes.factor[i]);
        sum += verdict.floored
                   ? flop_mark(ceilings, verdict)
                   : best_up_to(ceilings->up_to[merits->experts >= 2][grade_of(&verdict)],
                                verdict.ratio_score * verdict.expertise_factor);
    }
    return sum / jury->outcomes.count;
}
