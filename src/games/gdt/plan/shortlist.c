/* The plan for one game: a top ten. */
#include "games/gdt/plan/report.h"

#include "games/gdt/words.h"

static hs_table *begin_table(hs_job *job, const gdt_brief *brief)
{
    const char *needed =
        hs_sprintf(job->arena, "For %s", HS_NUM(gdt_goal_of(brief->scenario), HS_TRIM));
    const hs_column columns[] = {
        {.key = "id", .label = "#"},
        {.key = "game", .label = "Game"},
        {.key = "size", .label = "Size"},
        {.key = "audience", .label = "For"},
        {.key = "platforms", .label = "On"},
        {.key = "sequel_to", .label = "Sequel to"},
        GDT_MARK_COLUMN("mean_mark", "Mark", HS_MODEL),
        {.key = "hit_chance", .label = "Hit", .style.percent = true, .confidence = HS_MODEL},
        {.key = "points", .label = "Points", .confidence = HS_MODEL},
        {.key = "points_needed", .label = needed},
        {.key = "cost", .label = "Cost"},
        {.key = "licence_cost"},
        {.key = "platform_cost"},
        {.key = "sliders", .label = "Sliders"},
        {.key = "remark", .label = "Remark"},
    };
    return hs_add_table(&job->result->summary, "shortlist", columns,
                        .title = "The best next games");
}

static void add_row(hs_table *table, const gdt_proposal *proposal, size_t id)
{
    if (!table) {
        return;
    }
    const gdt_design *design = &proposal->review.design;
    hs_add_row(table, HS_NUMBER(id), HS_STRING(gdt_kind_name(table->arena, &proposal->review)),
               HS_STRING(hs_choice_name(&gdt_size_choices, design->size)),
               HS_STRING(hs_choice_name(&gdt_audience_choices, design->audience)),
               HS_STRING(gdt_lineup_text(table->arena, design)), HS_STRING(proposal->parent),
               HS_NUMBER(proposal->expected.mean_mark), HS_NUMBER(proposal->expected.hit),
               HS_NUMBER(design->design + design->tech),
               hs_is_set(proposal->points_needed) ? HS_NUMBER(proposal->points_needed) : HS_NULL,
               HS_NUMBER(proposal->licences + proposal->development), HS_NUMBER(proposal->licences),
               HS_NUMBER(proposal->development), HS_STRING(gdt_sliders_text(table->arena, design)),
               HS_STRING(gdt_is_careful_flop(&proposal->expected) ? "careful flop" : NULL));
}

static const char *prospects(hs_arena *arena, const gdt_brief *brief, const gdt_proposal *best)
{
    const gdt_design *design = &best->review.design;
    double goal = brief->scenario->plan.goal;
    if (!hs_is_set(goal) && gdt_is_careful_flop(&best->expected)) {
        return hs_sprintf(
            arena, "It is a careful flop, which the reviewers should lift to a mean mark of %s",
            HS_NUM(best->expected.mean_mark, 1));
    }
    if (!hs_is_set(goal)) {
        return hs_sprintf(arena, "Expect a mean mark of %s, with %s%% odds of a hit",
                          HS_NUM(best->expected.mean_mark, 1), HS_WHOLE(100 * best->expected.hit));
    }
    if (!hs_is_set(best->points_needed)) {
        return hs_sprintf(arena, "%s is out of its reach by %s, whatever the points",
                          HS_NUM(goal, HS_TRIM),
                          HS_NUM(goal - 10 * best->review.rating.expertise_factor, 1));
    }
    return hs_sprintf(arena, "%s takes %s design + tech points, and you can expect %s",
                      HS_NUM(goal, HS_TRIM), HS_WHOLE(best->points_needed),
                      HS_WHOLE(design->design + design->tech));
}

bool gdt_plan_next(hs_job *job, const gdt_brief *brief)
{
    gdt_candidate best[GDT_SHORTLIST];
    size_t count = gdt_search(brief, best, GDT_SHORTLIST);
    if (count == 0) {
        return hs_fail_memory(job->error);
    }
    hs_table *table = begin_table(job, brief);
    for (size_t i = 0; i < count; i++) {
        gdt_proposal proposal = gdt_propose(job->arena, brief, &best[i]);
        add_row(table, &proposal, i + 1);
        gdt_add_proposal(job, brief, &proposal, (int64_t)i + 1);
        if (i == 0) {
            hs_set_headline(&job->result->summary, HS_MODEL, "Make %s. %s.",
                            gdt_pitch(job->arena, &proposal),
                            prospects(job->arena, brief, &proposal));
            gdt_report_brief(job, brief, &proposal);
        }
    }
    return true;
}
