/* gdt.22. Every concept gets a ceiling, and only those that may beat the best so far are explored.
 * Each place on the shortlist is a search of its own, which starts from what the earlier ones
 * learnt of each concept. When the aim is marks, one more search comes first, to find the best
 * mark. */
#include "games/gdt/plan/search.h"

#include "games/gdt/plan/explore.h"

#include <stdlib.h>

enum { GLANCES = 16, GLANCED_LINEUPS = 4 };

/* Allowances of work: for each search that the first place rests on, and for each later one. */
enum { WORK_FOR_THE_BEST = 40000, WORK_FOR_A_RUNNER_UP = 2000 };

/* A concept, and what is known of it under the ranking in hand. */
typedef struct contender {
    const gdt_concept *idea;
    gdt_finding best; /* its best design, or else a ceiling */
    double promise;   /* what the contenders are sorted by */
    bool set_aside;
} contender;

typedef struct search {
    const hs_job *job;
    gdt_explorer explorer;
    gdt_concept *concepts;
    contender *contenders;
    size_t count;
} search;

static bool prepare(search *seek, hs_arena *arena, const gdt_choices *choices)
{
    seek->count = choices->topic_count * (size_t)choices->pair_count;
    seek->concepts = hs_alloc(arena, seek->count, sizeof *seek->concepts);
    seek->contenders = hs_alloc(arena, seek->count, sizeof *seek->contenders);
    bool ready = gdt_explorer_init(&seek->explorer, arena, choices);
    for (size_t i = 0; ready && i < seek->count; i++) {
        seek->concepts[i].topic = i % choices->topic_count;
        seek->concepts[i].pair = (int)(i / choices->topic_count);
        ready = gdt_appraise(&seek->explorer, &seek->concepts[i]);
    }
    return ready;
}

/* Of equals the strongest comes first, so that it wins a tie. */
static int likeliest_first(const void *left, const void *right)
{
    const contender *one = left;
    const contender *other = right;
    double lead = one->promise - other->promise;
    lead = lead != 0 ? lead : round(one->idea->strength * 1e4) - round(other->idea->strength * 1e4);
    if (lead != 0) {
        return lead > 0 ? -1 : 1;
    }
    return one->idea < other->idea ? -1 : 1;
}

static void begin_ranking(search *seek, gdt_ranking ranking)
{
    seek->explorer.ranking = ranking;
    for (size_t i = 0; i < seek->count; i++) {
        const gdt_concept *idea = &seek->concepts[i];
        gdt_worth ceiling = idea->ceilings[0];
        for (int scope = 1; scope < seek->explorer.choices->scope_count; scope++) {
            if (gdt_outranks(&ranking, idea->ceilings[scope], ceiling)) {
                ceiling = idea->ceilings[scope];
            }
        }
        double promise =
            ranking.aim == GDT_AIM_MARKS ? round(ceiling.mark * 1e6) : round(ceiling.money);
        seek->contenders[i] = (contender){idea, {.worth = ceiling}, promise, false};
    }
    qsort(seek->contenders, seek->count, sizeof *seek->contenders, likeliest_first);
}

static bool is_in_play(const search *seek, const contender *own)
{
    return !own->set_aside && gdt_may_beat_best(&seek->explorer, own->best.worth);
}

/* Ceilings cannot tell which concepts are able to flop. So while a careful flop might be the best
 * game, a few of the strongest or the weakest concepts are tried on a few lineups, to set a bar. */
static bool glance(search *seek, bool weakest)
{
    gdt_explorer *explorer = &seek->explorer;
    int left = GLANCES;
    explorer->lineups_tried = GLANCED_LINEUPS;
    for (size_t i = 0; i < seek->count && left > 0; i++) {
        const contender *own = &seek->contenders[weakest ? seek->count - 1 - i : i];
        if (explorer->best.worth.mark < GDT_HIGHEST_FLOOR && is_in_play(seek, own)) {
            left -= weakest ? 1 : GLANCES / 2;
            if (!gdt_explore(explorer, own->idea)) {
                return false;
            }
        }
    }
    return true;
}

/* Leaves the best design of the concepts in play in the explorer, with no concept if none is left.
 * The best that it holds already, and what is already solved, set the bar. */
static bool find_best(search *seek, double allowance)
{
    gdt_explorer *explorer = &seek->explorer;
    contender *end = seek->contenders + seek->count;
    explorer->margin = 0;
    explorer->allowance += explorer->choices->exhaustive ? INFINITY : allowance;
    for (const contender *own = seek->contenders; own < end; own++) {
        if (own->best.idea && is_in_play(seek, own)) {
            explorer->best = own->best;
        }
    }
    if (!glance(seek, false) || !glance(seek, true)) {
        return false;
    }
    explorer->lineups_tried = SIZE_MAX;
    for (contender *own = seek->contenders; own < end; own++) {
        if (is_in_play(seek, own)) {
            if (hs_is_cancelled(seek->job) || !gdt_explore(explorer, own->idea)) {
                return false;
            }
            own->best = explorer->best;
            own->best.idea = own->best.idea == own->idea ? own->idea : NULL;
        }
    }
    return true;
}

gdt_variety gdt_variety_of(const gdt_choices *choices)
{
    int topics = choices->topic_count < GDT_SHORTLIST ? (int)choices->topic_count : GDT_SHORTLIST;
    bool one_genre = hs_is_set(choices->company.scenario.game.genre);
    return (gdt_variety){(GDT_SHORTLIST + topics - 1) / topics, one_genre ? GDT_SHORTLIST : 3};
}

/* Sets aside the concept that was listed last, and those that would make the list too much alike.
 */
static void keep_varied(search *seek, const gdt_candidate *listed, size_t count)
{
    const gdt_choices *choices = seek->explorer.choices;
    const gdt_design *latest = &listed[count - 1].design;
    gdt_variety left = gdt_variety_of(choices);
    for (size_t i = 0; i < count; i++) {
        left.topic -= listed[i].design.topic == latest->topic;
        left.genre -= listed[i].design.genre == latest->genre;
    }
    for (contender *own = seek->contenders; own < seek->contenders + seek->count; own++) {
        own->set_aside |=
            own->idea == seek->explorer.best.idea ||
            (left.topic == 0 && choices->topics[own->idea->topic].topic == latest->topic) ||
            (left.genre == 0 && choices->pairs[own->idea->pair].genre == latest->genre);
    }
}

/* After a search that was cut short, a later one may find a better game. */
static void move_up(const gdt_ranking *ranking, gdt_candidate *listed, size_t place)
{
    gdt_candidate game = listed[place];
    for (; place > 0 && gdt_outranks(ranking, game.worth, listed[place - 1].worth); place--) {
        listed[place] = listed[place - 1];
    }
    listed[place] = game;
}

static size_t fill_shortlist(search *seek, gdt_candidate *best, size_t most)
{
    gdt_explorer *explorer = &seek->explorer;
    gdt_ranking ranking = {explorer->choices->aim, HS_UNSET_REAL};
    const gdt_finding nothing = {.worth = {-10, -INFINITY}};
    bool exact = true;
    explorer->best = nothing;
    if (ranking.aim == GDT_AIM_MARKS) {
        begin_ranking(seek, ranking);
        if (!find_best(seek, WORK_FOR_THE_BEST)) {
            return 0;
        }
        ranking.best_mark = explorer->best.worth.mark;
    }
    begin_ranking(seek, ranking);
    for (size_t count = 0; count < most; count++) {
        exact &= explorer->margin == 0;
        if (!find_best(seek, count == 0 ? WORK_FOR_THE_BEST : WORK_FOR_A_RUNNER_UP)) {
            return 0;
        }
        if (!explorer->best.idea) {
            return count;
        }
        best[count] = gdt_candidate_of(explorer, &explorer->best);
        best[count].exact = exact && explorer->margin == 0;
        keep_varied(seek, best, count + 1);
        move_up(&ranking, best, count);
        explorer->best = nothing;
    }
    return most;
}

size_t gdt_search(const hs_job *job, const gdt_choices *choices, gdt_candidate *best, size_t most)
{
    hs_arena arena = {0};
    search seek = {.job = job};
    size_t count = prepare(&seek, &arena, choices) ? fill_shortlist(&seek, best, most) : 0;
    if (arena.failed) {
        count = hs_fail_memory(job->error);
    }
    hs_arena_free(&arena);
    return count;
}
