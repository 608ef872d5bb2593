/* The plan for a finished design: its best changes, and what a goal takes. */
#include "games/gdt/plan/report.h"

#include "games/gdt/entry.h"
#include "games/gdt/plan/changes.h"
#include "games/gdt/words.h"

#include <ctype.h>

enum { MOST_STEPS = 12 };

typedef struct advice {
    hs_job *job;
    const gdt_scenario *scenario;
    const gdt_review *review;
    hs_section *entry;
    gdt_conditions conditions;
    gdt_expectation now;
    hs_confidence sure;
    gdt_changes changes;
} advice;

static const char *capitalised(hs_arena *arena, const char *words)
{
    return words[0] ? hs_sprintf(arena, "%c%s", toupper((unsigned char)words[0]), words + 1)
                    : words;
}

static void add_changes(const advice *own)
{
    const hs_column columns[] = {
        {.key = "change", .label = "Change", .role = HS_ROLE_X},
        GDT_MARK_COLUMN("score", "Score", own->sure),
        {"gain", "Gain", {.decimals = 2, .sign = true}, HS_ROLE_BAR, .confidence = own->sure},
        GDT_MARK_COLUMN("mean_mark", "Mean mark", own->sure),
        {"mark_gain", NULL, {.decimals = 2, .sign = true}, HS_ROLE_NONE, .confidence = own->sure},
        {.key = "remark", .label = "Remark"}};
    hs_table *table = own->changes.count == 0
                          ? NULL
                          : hs_add_table(own->entry, "changes", columns,
                                         .title = "What each change gains by itself");
    for (size_t i = 0; table && i < own->changes.count; i++) {
        const gdt_change *change = &own->changes.items[i];
        bool lifted = gdt_is_careful_flop(&change->expected) && !gdt_is_careful_flop(&own->now);
        hs_add_row(table, HS_STRING(change->words), HS_NUMBER(change->expected.score),
                   HS_NUMBER(change->expected.score - own->now.score),
                   HS_NUMBER(change->expected.mean_mark),
                   HS_NUMBER(change->expected.mean_mark - own->now.mean_mark),
                   HS_STRING(lifted              ? "lifted as a careful flop"
                             : change->estimated ? "points estimated (model)"
                                                 : NULL));
    }
}

static void add_unit(const advice *own, hs_table *table, const char *label, double design,
                     double tech, double bugs)
{
    gdt_design changed = own->review->design;
    changed.design += design;
    changed.tech += tech;
    changed.bugs += bugs;
    if (changed.bugs >= 0) {
        hs_add_row(
            table, HS_STRING(label),
            HS_NUMBER(gdt_expectation_of(&own->conditions, &changed).score - own->now.score));
    }
}

static void add_units(const advice *own)
{
    const hs_column columns[] = {{.key = "label", .label = "One more"},
                                 {"per_unit",
                                  "Score",
                                  {.decimals = 3, .sign = true},
                                  HS_ROLE_NONE,
                                  .confidence = own->sure}};
    hs_table *table =
        hs_add_table(own->entry, "units", columns, .title = "What the next unit brings");
    add_unit(own, table, "design point", 1, 0, 0);
    add_unit(own, table, "tech point", 0, 1, 0);
    add_unit(own, table, "bug fixed", 0, 0, -1);
}

/* The best change, again and again, until the goal is reached or nothing gains. */
static const char *climb(const advice *own, double goal, double *reached)
{
    gdt_design design = own->review->design;
    gdt_changes changes;
    const char *steps = NULL;
    *reached = own->now.score;
    for (int step = 0; step < MOST_STEPS && *reached < goal; step++) {
        gdt_find_changes(own->job->arena, own->scenario, &own->review->before, &design, &changes);
        const gdt_change *best = NULL;
        for (const gdt_change *each = changes.items; each < changes.items + changes.count; each++) {
            bool enough = best && best->expected.score >= goal;
            if (!enough && !each->estimated &&
                each->expected.score > (best ? best->expected.score : *reached)) {
                best = each;
            }
        }
        if (!best) {
            break;
        }
        steps = gdt_joined(own->job->arena, steps, ", then ", best->words);
        design = best->design;
        *reached = best->expected.score;
    }
    return steps;
}

static const char *obstacle(const gdt_rating *rating, double goal)
{
    return 10 * rating->expertise_factor < goal ? "a game of this size is capped for your company"
           : rating->early                    ? "high scores are held back in the first three years"
           : rating->for_new_staff.chance > 0 ? "new staff pull a 9 down"
           : rating->for_quality.chance > 0   ? "it has too little quality to keep a 9"
                                              : "no number of points is enough";
}

static void seek_goal(const advice *own, double points)
{
    hs_arena *arena = own->job->arena;
    double goal = own->scenario->plan.goal;
    gdt_design richer = own->review->design;
    double more = points - (richer.design + richer.tech);
    gdt_set_total(&richer, hs_is_set(points) ? points : 1e7);
    double by_points = gdt_expectation_of(&own->conditions, &richer).score;
    double by_changes;
    const char *steps = climb(own, goal, &by_changes);
    double ceiling = fmax(by_points, by_changes);
    hs_add_value(own->entry, "goal", HS_NUMBER(goal), .label = "Goal", .style.decimals = HS_TRIM);
    hs_add_value(own->entry, "short_by", HS_NUMBER(fmax(goal - own->now.score, 0)),
                 .style.decimals = 2, .label = own->now.score < goal ? "Short by" : NULL);
    hs_add_value(own->entry, "reachable", HS_TRUTH(ceiling >= goal));

    const char *aim = hs_strdup(arena, HS_NUM(goal, HS_TRIM));
    const char *earn =
        hs_sprintf(arena, "earn %s more points (%s design + %s tech in all)", HS_WHOLE(ceil(more)),
                   HS_WHOLE(richer.design), HS_WHOLE(richer.tech));
    if (own->now.score >= goal) {
        hs_set_headline(own->entry, own->sure, "%s is already reached, with %s to spare.", aim,
                        HS_NUM(own->now.score - goal, 2));
    } else if (ceiling >= goal) {
        const char *ways = by_changes >= goal ? steps : NULL;
        hs_set_headline(own->entry, own->sure, "To reach %s, %s.", aim,
                        by_points >= goal ? gdt_joined(arena, ways, "; or ", earn) : ways);
    } else {
        hs_set_headline(own->entry, own->sure, "%s is out of reach by %s: %s.", aim,
                        HS_NUM(goal - ceiling, 2), obstacle(&own->review->rating, goal));
    }
}

static void name_best_change(const advice *own)
{
    const gdt_change *best = &own->changes.items[0];
    if (own->changes.count == 0) {
        const gdt_rating *rating = &own->review->rating;
        bool pulled_down = rating->ratio_score == 10 && own->now.score < 10;
        hs_set_headline(own->entry, own->sure, "No single change raises its score of %s%s%s.",
                        HS_NUM(own->now.score, 2), pulled_down ? ": " : "",
                        pulled_down ? obstacle(rating, 10) : "");
        return;
    }
    hs_set_headline(own->entry, best->estimated ? HS_MODEL : own->sure,
                    "%s: the score goes from %s to %s.", capitalised(own->job->arena, best->words),
                    HS_NUM(own->now.score, 2), HS_NUM(best->expected.score, 2));
}

bool gdt_plan_changes(hs_job *job, const gdt_scenario *scenario, const gdt_review *review)
{
    const gdt_design *design = &review->design;
    advice own = {
        job,
        scenario,
        review,
        gdt_begin_entry(job, scenario, review),
        gdt_conditions_at(gdt_rules_of(scenario), &review->before.state, design->week, NULL),
        .sure = gdt_target_confidence(scenario, &review->before)};
    own.now = gdt_expectation_of(&own.conditions, design);
    gdt_find_changes(job->arena, scenario, &review->before, design, &own.changes);
    double points = gdt_points_for(&own.conditions, design, gdt_goal_of(scenario));

    hs_add_value(own.entry, "score", HS_NUMBER(own.now.score), .label = "Review score",
                 .style.decimals = 2, .remark = own.now.low < own.now.high ? "on average" : NULL,
                 .major = true, .confidence = own.sure);
    hs_add_value(own.entry, "mean_mark", HS_NUMBER(own.now.mean_mark),
                 .label = "Mean mark to expect", .style.decimals = 2, .major = true,
                 .confidence = own.sure);
    gdt_add_target_values(own.entry, scenario, &review->before, design->week);
    hs_add_value(own.entry, "points", HS_NUMBER(design->design + design->tech), .label = "Points");
    hs_add_value(own.entry, "points_needed", hs_is_set(points) ? HS_NUMBER(points) : HS_NULL,
                 .confidence = own.sure,
                 .label = hs_is_set(points) ? hs_sprintf(job->arena, "Points for a %s",
                                                         HS_NUM(gdt_goal_of(scenario), HS_TRIM))
                                            : NULL);
    hs_add_value(own.entry, "best_change",
                 HS_STRING(own.changes.count > 0 ? own.changes.items[0].words : NULL));
    if (hs_is_set(scenario->plan.goal)) {
        seek_goal(&own, points);
    } else {
        name_best_change(&own);
    }
    add_changes(&own);
    add_units(&own);
    if (review->before.next < scenario->log.count) {
        hs_add_note(job->result, NULL, NULL,
                    "Changes use today's research and cash, and keep what the trend was worth.");
    }
    hs_add_note(job->result, NULL, NULL, "Gains do not add up, and sales are not modelled.");
    return true;
}
