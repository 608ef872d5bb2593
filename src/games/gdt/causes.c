/* A cause costs what the game would have gained with that one thing put right. Each is found by
 * judging the game again, and is measured before the floor and the random steps, which would hide
 * it. Causes multiply, so their costs need not add up to the distance from 10. */
#include "games/gdt/causes.h"

#include "games/gdt/subject.h"
#include "games/gdt/words.h"

/* What would show as 0.0 is not worth a line. */
static const double least_cost = 0.05;

typedef struct cause_inquiry {
    hs_arena *arena;
    const gdt_scenario *scenario;
    const gdt_rules *rules;
    const gdt_review *review;
    gdt_causes *causes;
    gdt_factors best; /* with every cause so far put right */
    double score;
} cause_inquiry;

static double score_with(const cause_inquiry *inquiry, const gdt_factors *factors, double target)
{
    const gdt_review *review = inquiry->review;
    gdt_rating rating =
        gdt_rate_against(inquiry->rules, &review->design, factors, &review->before.state, target);
    return rating.ratio_score * rating.expertise_factor;
}

HS_PRINTF(4, 5)
static void add(cause_inquiry *inquiry, double cost, const char *rule, const char *format, ...)
{
    gdt_causes *causes = inquiry->causes;
    if (cost < least_cost || causes->count == GDT_MOST_CAUSES) {
        return;
    }
    size_t at = causes->count++;
    for (; at > 0 && causes->items[at - 1].cost < cost - 1e-9; at--) {
        causes->items[at] = causes->items[at - 1];
    }
    va_list arguments;
    va_start(arguments, format);
    causes->items[at] = (gdt_cause){hs_vsprintf(inquiry->arena, format, arguments), cost, rule};
    va_end(arguments);
}

static double gain_with(const cause_inquiry *inquiry, const gdt_factors *factors)
{
    return score_with(inquiry, factors, inquiry->review->rating.target) - inquiry->score;
}

static double gain_by_quality(cause_inquiry *inquiry, double more)
{
    gdt_factors factors = inquiry->review->factors;
    factors.quality.sum += more;
    inquiry->best.quality.sum += more;
    return gain_with(inquiry, &factors);
}

/* With one member of the factors, given by its offset, at a better value. */
static double gain_by_factor(cause_inquiry *inquiry, size_t offset, double better)
{
    gdt_factors factors = inquiry->review->factors;
    *(double *)((char *)&factors + offset) = better;
    *(double *)((char *)&inquiry->best + offset) = better;
    return gain_with(inquiry, &factors);
}
#define GAIN_BY(inquiry, member, better) \
    gain_by_factor(inquiry, offsetof(gdt_factors, member), better)

/* Against the target that the record game met, or else against the record itself. */
static double blame_target(cause_inquiry *inquiry)
{
    const gdt_review *review = inquiry->review;
    const gdt_record *record = &review->before.state.record;
    double target = review->rating.target;
    if (!gdt_has_record(record)) {
        return target;
    }
    bool listed = hs_is_set(review->before.record_target);
    double easier = fmin(listed ? review->before.record_target : record->top, target);
    double cost = score_with(inquiry, &review->factors, easier) - inquiry->score;
    if (listed) {
        const gdt_release *setter =
            gdt_listed(inquiry->scenario, (size_t)review->before.record_entry);
        add(inquiry, cost, "gdt.5", "target %s after your %s in year %s", HS_WHOLE(target),
            setter->stored > 0 && !setter->hit ? "record" : "hit",
            HS_WHOLE(gdt_year(record->week)));
    } else {
        add(inquiry, cost, "gdt.5", "target %s, above your record of %s", HS_WHOLE(target),
            HS_WHOLE(record->top));
    }
    return easier;
}

static void blame_sliders(cause_inquiry *inquiry)
{
    const gdt_design *design = &inquiry->review->design;
    const double *term = inquiry->review->factors.quality.term;
    gdt_focus total = gdt_focus_of(inquiry->rules, design);
    gdt_focus possible = total;
    int important = 0;
    for (int field = 0; field < GDT_FIELDS; field++) {
        gdt_focus focus = gdt_focus_at(inquiry->rules, design, field);
        const char *name = inquiry->rules->fields[field].name;
        important += gdt_is_important(design->weight[field]);
        if (focus.neglected) {
            add(inquiry, gain_by_quality(inquiry, -term[GDT_TERM_NEGLECTED] / total.neglected),
                "gdt.3", "too little time on %s", name);
        } else if (focus.odd) {
            add(inquiry, gain_by_quality(inquiry, -term[GDT_TERM_ODD] / total.odd), "gdt.3",
                "too much time on %s", name);
        }
    }
    possible.strong = important;
    gdt_quality focused = gdt_quality_of(inquiry->rules, design, GDT_PASSABLE, possible);
    add(inquiry, gain_by_quality(inquiry, focused.term[GDT_TERM_STRONG] - term[GDT_TERM_STRONG]),
        "gdt.3", "%s key field got 40%% of its stage", total.strong == 0 ? "no" : "only one");
}

static void blame_balance(cause_inquiry *inquiry)
{
    const gdt_design *design = &inquiry->review->design;
    double ratio = gdt_tech_per_design(inquiry->rules, design);
    double design_part = (design->design + design->tech) / (1 + ratio);
    gdt_balance ideal =
        gdt_balance_of(ratio, design_part, design->design + design->tech - design_part);
    gdt_quality balanced = gdt_quality_of(inquiry->rules, design, ideal, (gdt_focus){0});
    double more =
        balanced.term[GDT_TERM_BALANCE] - inquiry->review->factors.quality.term[GDT_TERM_BALANCE];
    add(inquiry, gain_by_quality(inquiry, more), "gdt.3",
        "too much %s (the genre wants %s design to %s tech)",
        design->design > design_part ? "design" : "tech", HS_WHOLE(design_part),
        HS_WHOLE(design_part * ratio));
}

static void blame_series(cause_inquiry *inquiry)
{
    static const char *const faults[GDT_TERMS] = {
        [GDT_TERM_REPEAT] = "the same topic and genre as the game before",
        [GDT_TERM_TOO_SOON] = "a sequel within 40 weeks",
        [GDT_TERM_ENGINE] = "a sequel on the same engine",
        [GDT_TERM_MMO] = "an MMO without a great combination"};
    for (int term = 0; term < GDT_TERMS; term++) {
        double amount = inquiry->review->factors.quality.term[term];
        if (faults[term] && amount < 0) {
            add(inquiry, gain_by_quality(inquiry, -amount), "gdt.3", "%s", faults[term]);
        }
    }
}

static void blame_platforms(cause_inquiry *inquiry)
{
    const gdt_design *design = &inquiry->review->design;
    const gdt_platform ideal = {.genre = {1, 1, 1, 1, 1, 1}};
    gdt_design ported = *design;
    ported.platforms[0] = &ideal;
    ported.platform_count = 1;
    double fit = fmax(gdt_platform_fit(inquiry->rules, &ported), inquiry->best.platform_fit);
    add(inquiry, GAIN_BY(inquiry, platform_fit, fit), "gdt.2", "%s %s not the best for %s",
        design->platform_count == 1 ? design->platforms[0]->name : "the platforms",
        design->platform_count == 1 ? "is" : "are", gdt_genre_name(inquiry->arena, design));
    add(inquiry, GAIN_BY(inquiry, tech_gap, 0), "gdt.4", "platforms of different generations");
    for (int i = 0; i < design->platform_count; i++) {
        if (gdt_platform_cut(inquiry->rules, design, design->platforms[i]) != 1) {
            add(inquiry, GAIN_BY(inquiry, cut, 1), "gdt.6", "%s is wrong for the %s",
                design->platforms[i]->name, inquiry->rules->article ? "genre" : "audience");
            break;
        }
    }
}

static const char *expertise_fault(const gdt_rules *rules, const gdt_design *design)
{
    switch (design->size) {
    case GDT_SMALL:
        return "a small game from an office loses a tenth";
    case GDT_MEDIUM:
        return "a medium game loses a tenth until you pass 100,000 fans";
    case GDT_LARGE:
        return "a large game needs level 3 graphics";
    default:
        break;
    }
    if (gdt_experts(design) >= 3) {
        return "an AAA game needs level 5 graphics";
    }
    return gdt_expertise(rules, design, 3) == 10
               ? "an AAA game needs three specialists"
               : "an AAA game needs level 5 graphics and three specialists";
}

static void blame_factors(cause_inquiry *inquiry)
{
    const gdt_design *design = &inquiry->review->design;
    add(inquiry, GAIN_BY(inquiry, audience_fit, fmax(1, inquiry->best.audience_fit)), "gdt.2",
        "%s is not the best audience for %s",
        hs_choice_name(&gdt_audience_choices, design->audience), design->topic->name);
    add(inquiry, GAIN_BY(inquiry, topic_fit, 1), "gdt.6", "%s and %s are a poor combination",
        design->topic->name, gdt_genre_name(inquiry->arena, design));
    add(inquiry, GAIN_BY(inquiry, bug_factor, 1), "gdt.4", "%s bug%s", HS_WHOLE(design->bugs),
        design->bugs == 1 ? "" : "s");
    add(inquiry, GAIN_BY(inquiry, trend_factor, fmax(1, inquiry->best.trend_factor)), "gdt.4",
        "a great combination while strange ones were popular");
    add(inquiry, GAIN_BY(inquiry, expertise, 10), "gdt.8", "%s",
        expertise_fault(inquiry->rules, design));
}

static void blame_post_treatment(cause_inquiry *inquiry)
{
    const gdt_review *review = inquiry->review;
    const gdt_path *path = &review->outcome.path;
    const char *demotion = review->rating.for_quality.chance > 0 ? "too little quality to keep a 9"
                                                                 : "new staff pull a 9 down";
    const char *early = "high scores are held back in the first three years";
    add(inquiry, inquiry->score - gdt_review_score(review), "gdt.9", "%s%s%s",
        path->demoted || !path->held_back ? demotion : "",
        path->demoted && path->held_back ? ", and " : "", path->held_back ? early : "");
}

void gdt_find_causes(hs_arena *arena, const gdt_scenario *scenario, const gdt_review *review,
                     gdt_causes *causes)
{
    cause_inquiry inquiry = {arena,           scenario, gdt_rules_of(scenario), review, causes,
                             review->factors, 0};
    inquiry.score = score_with(&inquiry, &review->factors, review->rating.target);
    causes->count = 0;
    double easier_target = blame_target(&inquiry);
    blame_sliders(&inquiry);
    blame_balance(&inquiry);
    blame_series(&inquiry);
    blame_platforms(&inquiry);
    blame_factors(&inquiry);
    blame_post_treatment(&inquiry);
    add(&inquiry, 10 - score_with(&inquiry, &inquiry.best, easier_target), "gdt.4",
        "too few points for a %s game, even with the rest put right",
        hs_choice_name(&gdt_size_choices, review->design.size));
}
