/* Branch and bound. A concept is a topic with its genres. Below it come the size and audience, the
 * series, the sliders' effect and last the platforms. A branch is left when its ceiling, at the
 * lowest cost, does not outrank the best design so far.
 *
 * Each place on the shortlist is a search of its own, which starts from what the earlier ones
 * learnt of each concept. */
#include "games/gdt/plan/search.h"

#include "base/rounding.h"
#include "games/gdt/plan/ceiling.h"
#include "games/gdt/plan/lineups.h"
#include "games/gdt/plan/sliders.h"

#include <stdlib.h>

enum { GLANCES = 16, GLANCED_LINEUPS = 4 };

typedef struct finding {
    double mean_mark, cost;
    int size, audience;
    const gdt_series *series;
    const gdt_effect *effect;
    const gdt_lineup *lineup; /* NULL while the mark and cost are only a ceiling */
} finding;

typedef struct prospect {
    size_t topic;
    int pair;
    double strength; /* its highest score, if scores had no limit */
    int strongest_size;
    finding best;
    bool set_aside;
} prospect;

typedef struct search {
    hs_arena arena;
    const gdt_brief *brief;
    gdt_sliders *sliders;
    gdt_ceilings ceilings[GDT_SIZES];
    gdt_design blank[GDT_SIZES]; /* on the one platform that does most for the expertise */
    gdt_market markets[GDT_MOST_PAIRS];
    prospect *concepts;
    size_t concept_count;
    size_t lineups_tried; /* the cheapest so many */
    finding best;
    prospect *leader; /* whose design that is */
} search;

/* The designs of one concept, size and audience. */
typedef struct branch {
    gdt_design design;
    gdt_factors factors; /* each at its best */
    const gdt_market *market;
    const gdt_menu *menu;
    gdt_ceilings *ceilings;
} branch;

bool gdt_outranks(double mean_mark, double cost, double other_mark, double other_cost)
{
    int64_t lead = hs_truncate(mean_mark * 1e6 + 0.5) - hs_truncate(other_mark * 1e6 + 0.5);
    return lead > 0 || (lead == 0 && cost < other_cost);
}

static bool promises(const search *seek, double mean_mark, double cost)
{
    return gdt_outranks(mean_mark, cost, seek->best.mean_mark, seek->best.cost);
}

static void prepare_size(search *seek, int size)
{
    const gdt_brief *brief = seek->brief;
    gdt_design design = brief->blank[size];
    gdt_conditions conditions =
        gdt_conditions_at(brief->rules, &brief->moment.state, design.week, &brief->estimate);
    gdt_ceilings_init(&seek->ceilings[size], &conditions, &design);
    design.platform_count = 1;
    double most = 0;
    for (size_t i = 0; i < brief->lineup_count; i++) {
        design.platforms[0] = brief->lineups[i].platforms[0];
        double expertise = gdt_expertise(brief->rules, &design, 0);
        if (expertise > most) {
            most = expertise;
            seek->blank[size] = design;
        }
    }
}

/* False if memory ran out. */
static bool branch_of(search *seek, const prospect *idea, int size, branch *at)
{
    const gdt_brief *brief = seek->brief;
    gdt_design *design = &at->design;
    *design = seek->blank[size];
    gdt_take_concept(brief, &brief->topics[idea->topic], brief->pairs[idea->pair], design);
    double total = gdt_estimated_total(&brief->estimate, brief->rules, design);
    design->design = design->tech = total / 2;
    at->market = &seek->markets[idea->pair];
    at->ceilings = &seek->ceilings[size];
    at->menu = gdt_menu_for(seek->sliders, design, total);
    at->factors = gdt_factors_of(brief->rules, design);
    at->factors.platform_fit = at->market->best_reach[size];
    at->factors.cut = at->market->mildest_cut;
    return at->menu != NULL;
}

static void take_audience(const gdt_rules *rules, branch *at, int audience)
{
    at->design.audience = audience;
    at->factors.audience_fit = at->design.topic->audience[audience];
    at->factors.trend_factor = gdt_trend_factor(rules, &at->design);
}

static gdt_quality quality_with(const gdt_rules *rules, const branch *at, int effect)
{
    const gdt_effect *own = &at->menu->effects[effect];
    return gdt_quality_of(rules, &at->design, own->balance, own->focus);
}

/* The best of an effect and those after it. */
static gdt_quality quality_from(const gdt_rules *rules, const branch *at, int effect)
{
    gdt_quality quality = quality_with(rules, at, effect);
    quality.good += at->menu->effects[effect].most_credit - at->menu->effects[effect].credit;
    return quality;
}

static double reach_ceiling(const gdt_rules *rules, const branch *at, const gdt_offer *offer)
{
    gdt_factors factors = at->factors;
    factors.tech_gap = offer->gapped;
    factors.platform_fit = offer->reach / gdt_gap_factor(rules, factors.tech_gap);
    return gdt_quality_ceiling(at->ceilings, &at->design, &factors);
}

/* Lineups come cheapest first, so one that fails rules out all later ones of no more reach. Those
 * with a tech gap, which lowers a flop's floor, fail sooner and are counted apart. */
static void try_lineups(search *seek, branch *at, finding way, double ceiling)
{
    const gdt_brief *brief = seek->brief;
    gdt_design design = at->design;
    double too_little[2] = {-INFINITY, -INFINITY};
    double enough[2] = {INFINITY, INFINITY};
    for (size_t i = 0; i < seek->lineups_tried; i++) {
        const gdt_lineup *lineup = &brief->lineups[i];
        const gdt_offer *own = &at->market->offers[i];
        if (own->reach <= too_little[own->gapped] || lineup->largest_size < design.size) {
            continue;
        }
        if (!promises(seek, ceiling, lineup->cost)) {
            return;
        }
        if (own->reach < enough[own->gapped]) {
            if (!promises(seek, reach_ceiling(brief->rules, at, own), lineup->cost)) {
                too_little[own->gapped] = own->reach;
                too_little[true] = fmax(too_little[true], own->reach);
                continue;
            }
            enough[own->gapped] = own->reach;
        }
        gdt_factors factors = at->factors;
        gdt_take_lineup(lineup, &design);
        gdt_weigh_platforms(brief->rules, &design, &factors);
        if (promises(seek, gdt_design_ceiling(at->ceilings, &design, &factors), lineup->cost)) {
            way.mean_mark = gdt_expected_mark(&at->ceilings->conditions, &design, &factors);
            way.cost = lineup->cost;
            way.lineup = lineup;
            seek->best = promises(seek, way.mean_mark, way.cost) ? way : seek->best;
        }
    }
}

static void try_effects(search *seek, branch *at, finding way)
{
    const gdt_rules *rules = seek->brief->rules;
    double least_cost = seek->brief->lineups[0].cost;
    for (int i = 0; i < at->menu->count; i++) {
        at->factors.quality = quality_from(rules, at, i);
        if (!promises(seek, gdt_family_ceiling(at->ceilings, &at->design, at->factors),
                      least_cost)) {
            return;
        }
        at->factors.quality = quality_with(rules, at, i);
        way.effect = &at->menu->effects[i];
        try_lineups(seek, at, way, gdt_quality_ceiling(at->ceilings, &at->design, &at->factors));
    }
}

/* The best audience first, so that it wins a tie. */
static int rank_audiences(const gdt_brief *brief, branch *at, int order[GDT_AUDIENCES])
{
    static const int widest_first[] = {GDT_EVERYONE, GDT_YOUNG, GDT_MATURE};
    double worth[GDT_AUDIENCES];
    int count = 0;
    for (int i = 0; i < GDT_AUDIENCES; i++) {
        int audience = widest_first[i];
        take_audience(brief->rules, at, audience);
        worth[audience] = at->factors.audience_fit * at->factors.trend_factor;
        if (brief->audience_open[audience]) {
            int place = count++;
            for (; place > 0 && worth[order[place - 1]] < worth[audience]; place--) {
                order[place] = order[place - 1];
            }
            order[place] = audience;
        }
    }
    return count;
}

static bool explore(search *seek, prospect *idea)
{
    const gdt_brief *brief = seek->brief;
    finding before = seek->best;
    for (int i = 0; i < GDT_SIZES; i++) {
        int size = (idea->strongest_size + i) % GDT_SIZES;
        branch at;
        if (!brief->size_open[size]) {
            continue;
        }
        if (!branch_of(seek, idea, size, &at)) {
            return false;
        }
        int audiences[GDT_AUDIENCES];
        int count = rank_audiences(brief, &at, audiences);
        for (int way = 0; way < count * brief->series_count; way++) {
            const gdt_series *series = &brief->series[way / count];
            gdt_take_series(series, &at.design);
            take_audience(brief->rules, &at, audiences[way % count]);
            try_effects(seek, &at,
                        (finding){.size = size, .audience = at.design.audience, .series = series});
        }
    }
    if (gdt_outranks(seek->best.mean_mark, seek->best.cost, before.mean_mark, before.cost)) {
        seek->leader = idea;
    }
    return true;
}

/* What a poor fit takes off a 10 is taken off the whole. */
static double strength_of(const gdt_conditions *conditions, const gdt_design *design,
                          gdt_factors factors)
{
    double game_score = fmax(gdt_game_score(conditions->rules, &factors), 1e-9);
    factors.cut = 1;
    gdt_rating on_par =
        gdt_rate_against(conditions->rules, design, &factors, &conditions->state, game_score);
    return game_score / conditions->target * on_par.ratio_score * on_par.expertise_factor;
}

/* Gives a concept its first ceiling, from the best of every audience and series at once. */
static bool appraise(search *seek, prospect *idea)
{
    const gdt_brief *brief = seek->brief;
    idea->best.cost = brief->lineups[0].cost;
    idea->strength = -INFINITY;
    for (int size = 0; size < GDT_SIZES; size++) {
        branch at;
        if (!brief->size_open[size]) {
            continue;
        }
        if (!branch_of(seek, idea, size, &at)) {
            return false;
        }
        gdt_factors best = at.factors;
        best.audience_fit = best.trend_factor = 0;
        double appeal = 0;
        for (int audience = 0; audience < GDT_AUDIENCES; audience++) {
            if (brief->audience_open[audience]) {
                take_audience(brief->rules, &at, audience);
                appeal = fmax(appeal, at.factors.audience_fit * at.factors.trend_factor);
                best.audience_fit = fmax(best.audience_fit, at.factors.audience_fit);
            }
        }
        best.trend_factor = appeal > 0 ? appeal / best.audience_fit : 1;
        for (int i = 0; i < brief->series_count; i++) {
            gdt_take_series(&brief->series[i], &at.design);
            gdt_quality quality = quality_from(brief->rules, &at, 0);
            bool first = i == 0;
            best.quality.sum = first ? quality.sum : fmax(best.quality.sum, quality.sum);
            if (first || quality.good - quality.bad > best.quality.good - best.quality.bad) {
                best.quality.good = quality.good;
                best.quality.bad = quality.bad;
            }
        }
        idea->best.mean_mark =
            fmax(idea->best.mean_mark, gdt_family_ceiling(at.ceilings, &at.design, best));
        double strength = strength_of(&at.ceilings->conditions, &at.design, best);
        if (strength > idea->strength + 1e-5 * fabs(strength)) {
            idea->strength = strength;
            idea->strongest_size = size;
        }
    }
    return true;
}

static int likeliest_first(const void *left, const void *right)
{
    const prospect *one = left;
    const prospect *other = right;
    double lead = round(one->best.mean_mark * 1e6) - round(other->best.mean_mark * 1e6);
    lead = lead != 0 ? lead : round(one->strength * 1e4) - round(other->strength * 1e4);
    if (lead != 0) {
        return lead > 0 ? -1 : 1;
    }
    return one->pair != other->pair ? one->pair - other->pair : one->topic < other->topic ? -1 : 1;
}

static bool prepare(search *seek, const gdt_brief *brief)
{
    seek->brief = brief;
    seek->concept_count = brief->topic_count * (size_t)brief->pair_count;
    seek->concepts = hs_alloc(&seek->arena, seek->concept_count, sizeof *seek->concepts);
    seek->sliders = gdt_sliders_new(&seek->arena, brief);
    bool ready = seek->concepts && seek->sliders;
    for (int size = 0; size < GDT_SIZES; size++) {
        prepare_size(seek, size);
    }
    for (int pair = 0; ready && pair < brief->pair_count; pair++) {
        ready = gdt_survey_market(&seek->arena, brief, brief->pairs[pair], &seek->markets[pair]);
    }
    for (size_t i = 0; ready && i < seek->concept_count; i++) {
        seek->concepts[i].topic = i % brief->topic_count;
        seek->concepts[i].pair = (int)(i / brief->topic_count);
        ready = appraise(seek, &seek->concepts[i]);
    }
    if (ready) {
        qsort(seek->concepts, seek->concept_count, sizeof *seek->concepts, likeliest_first);
    }
    return ready;
}

gdt_variety gdt_variety_of(const gdt_brief *brief)
{
    int topics = brief->topic_count < GDT_SHORTLIST ? (int)brief->topic_count : GDT_SHORTLIST;
    bool one_genre = hs_is_set(brief->scenario->game.genre);
    return (gdt_variety){(GDT_SHORTLIST + topics - 1) / topics, one_genre ? GDT_SHORTLIST : 3};
}

/* Sets aside the concepts that would now make the list too much alike. */
static void keep_varied(search *seek, const gdt_candidate *listed, size_t count)
{
    const gdt_brief *brief = seek->brief;
    const gdt_design *latest = &listed[count - 1].design;
    gdt_variety left = gdt_variety_of(brief);
    for (size_t i = 0; i < count; i++) {
        left.topic -= listed[i].design.topic == latest->topic;
        left.genre -= listed[i].design.genre == latest->genre;
    }
    for (prospect *idea = seek->concepts; idea < seek->concepts + seek->concept_count; idea++) {
        idea->set_aside |= (left.topic == 0 && brief->topics[idea->topic].topic == latest->topic) ||
                           (left.genre == 0 && brief->pairs[idea->pair].genre == latest->genre);
    }
}

static bool is_in_play(const search *seek, const prospect *idea)
{
    return !idea->set_aside && promises(seek, idea->best.mean_mark, idea->best.cost);
}

/* Ceilings cannot tell which concepts are able to flop. So while the bar is under a flop's best, a
 * few of the strongest or the weakest are tried on the cheapest lineups, to raise it. */
static bool glance(search *seek, bool weakest)
{
    int left = GLANCES;
    size_t lineups = seek->brief->lineup_count;
    seek->lineups_tried = lineups < GLANCED_LINEUPS ? lineups : GLANCED_LINEUPS;
    for (size_t i = 0; i < seek->concept_count && left > 0; i++) {
        prospect *idea = &seek->concepts[weakest ? seek->concept_count - 1 - i : i];
        if (seek->best.mean_mark < floor(GDT_HIGHEST_FLOOR) && is_in_play(seek, idea)) {
            left -= weakest ? 1 : GLANCES / 2;
            if (!explore(seek, idea)) {
                return false;
            }
        }
    }
    return true;
}

/* NULL if none is left, or memory ran out. What is already solved goes first, to set the bar. */
static prospect *best_concept(search *seek)
{
    prospect *end = seek->concepts + seek->concept_count;
    seek->best = (finding){.mean_mark = -1};
    seek->leader = NULL;
    for (prospect *idea = seek->concepts; idea < end; idea++) {
        if (idea->best.lineup && is_in_play(seek, idea)) {
            seek->best = idea->best;
            seek->leader = idea;
        }
    }
    if (!glance(seek, false) || !glance(seek, true)) {
        return NULL;
    }
    seek->lineups_tried = seek->brief->lineup_count;
    for (prospect *idea = seek->concepts; idea < end; idea++) {
        if (is_in_play(seek, idea)) {
            if (!explore(seek, idea)) {
                return NULL;
            }
            idea->best = seek->best;
            idea->best.lineup = idea == seek->leader ? seek->best.lineup : NULL;
        }
    }
    if (seek->leader) {
        seek->leader->best = seek->best;
    }
    return seek->leader;
}

static gdt_design design_of(const gdt_brief *brief, const prospect *idea, int size)
{
    gdt_design design = brief->blank[size];
    gdt_take_concept(brief, &brief->topics[idea->topic], brief->pairs[idea->pair], &design);
    return design;
}

static gdt_candidate candidate_of(search *seek, const prospect *idea)
{
    const finding *way = &idea->best;
    gdt_candidate candidate = {design_of(seek->brief, idea, way->size), way->series, way->mean_mark,
                               way->cost};
    candidate.design.audience = way->audience;
    gdt_take_series(way->series, &candidate.design);
    gdt_take_lineup(way->lineup, &candidate.design);
    gdt_take_effect(seek->sliders, way->effect, &candidate.design);
    return candidate;
}

size_t gdt_search(const gdt_brief *brief, gdt_candidate *best, size_t most)
{
    search seek = {0};
    size_t count = 0;
    bool ready = prepare(&seek, brief);
    while (ready && count < most) {
        prospect *idea = best_concept(&seek);
        if (!idea) {
            break;
        }
        idea->set_aside = true;
        best[count++] = candidate_of(&seek, idea);
        keep_varied(&seek, best, count);
    }
    count = seek.arena.failed ? 0 : count;
    hs_arena_free(&seek.arena);
    return count;
}

bool gdt_strongest_concept(const gdt_brief *brief, gdt_design *design)
{
    search seek = {0};
    bool ready = prepare(&seek, brief);
    const prospect *best = seek.concepts;
    for (size_t i = 0; ready && i < seek.concept_count; i++) {
        best = seek.concepts[i].strength > best->strength + 1e-4 ? &seek.concepts[i] : best;
    }
    if (ready) {
        *design = design_of(brief, best, best->strongest_size);
    }
    hs_arena_free(&seek.arena);
    return ready;
}
