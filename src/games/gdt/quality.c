#include "games/gdt/quality.h"

static int other_sliders(const int sliders[GDT_FIELDS], int field)
{
    const int *stage = &sliders[field - field % GDT_STAGE_FIELDS];
    return stage[0] + stage[1] + stage[2] - sliders[field];
}

double gdt_share(const int sliders[GDT_FIELDS], int field)
{
    int sum = sliders[field] + other_sliders(sliders, field);
    return sum == 0 ? 1.0 / 3 : 0.1 + 0.7 * sliders[field] / sum;
}

/* The tests for a share of 40% and of 20%, in integers. The game counts the boundary itself and
 * the article does not. */
gdt_focus gdt_field_focus(const gdt_rules *rules, double weight, int slider, int others)
{
    if (slider + others == 0) {
        return (gdt_focus){0};
    }
    int margin = rules->article ? 1 : 0;
    bool much = 4 * slider >= 3 * others + margin;
    bool little = 6 * slider + margin <= others;
    return (gdt_focus){.strong = much && gdt_is_important(weight),
                       .odd = much && weight < 0.8,
                       .neglected = little && gdt_is_important(weight)};
}

gdt_focus gdt_focus_at(const gdt_rules *rules, const gdt_design *design, int field)
{
    return gdt_field_focus(rules, design->weight[field], design->sliders[field],
                           other_sliders(design->sliders, field));
}

gdt_focus gdt_focus_of(const gdt_rules *rules, const gdt_design *design)
{
    gdt_focus total = {0};
    for (int field = 0; field < GDT_FIELDS; field++) {
        gdt_focus focus = gdt_focus_at(rules, design, field);
        total.strong += focus.strong;
        total.odd += focus.odd;
        total.neglected += focus.neglected;
    }
    return total;
}

double gdt_balance_error(double tech_per_design, double design, double tech)
{
    return (design * tech_per_design - tech) / (design > tech ? design : tech) * 100;
}

gdt_balance gdt_balance_of(double tech_per_design, double design, double tech)
{
    if (design + tech < GDT_LEAST_POINTS_FOR_BALANCE) {
        return GDT_PASSABLE;
    }
    double error = fabs(gdt_balance_error(tech_per_design, design, tech));
    return error <= 25 ? GDT_BALANCED : error > 50 ? GDT_LOPSIDED : GDT_PASSABLE;
}

/* `counts` counts towards the good points if positive, and the bad ones if negative. */
static void add(gdt_quality *quality, gdt_term term, double amount, int counts)
{
    quality->sum += amount;
    quality->term[term] += amount;
    if (counts > 0) {
        quality->good += counts;
    } else {
        quality->bad -= counts;
    }
}

/* Too much time on one or two unimportant fields costs; on three or more it is free. */
static bool odd_focus_is_noticed(int fields)
{
    return fields == 1 || fields == 2;
}

static void add_focus(gdt_quality *quality, gdt_focus focus, bool mmo)
{
    double severity = mmo ? 2 : 1;
    double strong = focus.strong >= 2 ? 0.2 : focus.strong == 1 ? 0.1 : -0.15 * severity;
    add(quality, GDT_TERM_STRONG, strong, focus.strong);
    if (odd_focus_is_noticed(focus.odd)) {
        add(quality, GDT_TERM_ODD, -0.1 * focus.odd * severity, -focus.odd);
    }
    for (int i = 0; i < focus.neglected; i++) {
        add(quality, GDT_TERM_NEGLECTED, -0.15 * severity, -1);
    }
}

static bool expansion_may_repeat(const gdt_rules *rules, const gdt_design *design)
{
    return design->expansion && !rules->article;
}

bool gdt_is_too_soon(double parent_week, double week)
{
    return parent_week > week - GDT_SEQUEL_WAIT_WEEKS;
}

gdt_quality gdt_quality_of(const gdt_rules *rules, const gdt_design *design, gdt_balance balance,
                           gdt_focus focus)
{
    gdt_quality quality = {0};
    add(&quality, GDT_TERM_BALANCE, 0.1 * (int)balance, balance == GDT_BALANCED);
    add_focus(&quality, focus, design->mmo);
    if (design->repeats_last && !expansion_may_repeat(rules, design)) {
        add(&quality, GDT_TERM_REPEAT, -0.4, -1);
    }
    if (gdt_is_too_soon(design->parent_week, design->week)) {
        add(&quality, GDT_TERM_TOO_SOON, -0.4, -1);
    }
    if (design->engine == GDT_SAME_ENGINE && !design->expansion) {
        add(&quality, GDT_TERM_ENGINE, -0.1, -1);
    } else if (design->engine == GDT_BETTER_ENGINE) {
        add(&quality, GDT_TERM_ENGINE, 0.2, 1);
    }
    if (design->mmo && gdt_mix(design->topic->genre, design->genre, design->second_genre) < 1) {
        add(&quality, GDT_TERM_MMO, -0.15, 0);
    }
    return quality;
}
