/* The plan for several games, as a table and a sentence. */
#include "games/gdt/plan/report.h"

#include "games/gdt/plan/run.h"
#include "games/gdt/words.h"

static hs_table *begin_table(hs_section *summary)
{
    const hs_column columns[] = {
        {.key = "id", .label = "#", .role = HS_ROLE_X},
        {.key = "date", .label = "Release", .role = HS_ROLE_X_LABEL},
        {.key = "game", .label = "Game"},
        {"strongest", "Could make", {0}, HS_ROLE_LINE, .confidence = HS_MODEL},
        {"game_score", "Make", {0}, HS_ROLE_LINE, .confidence = HS_MODEL},
        {"target", "Target", {0}, HS_ROLE_LINE, .confidence = HS_MODEL},
        GDT_MARK_COLUMN("mean_mark", "Mark", HS_MODEL),
        {.key = "cost", .label = "Cost"},
        {.key = "advice", .label = "Advice"},
        {.key = "size", .label = "Size"},
        {.key = "audience", .label = "For"},
        {.key = "platforms", .label = "On"},
        {.key = "sequel_to", .label = "Sequel to"},
        {.key = "sliders", .label = "Sliders"},
    };
    return hs_add_table(summary, "run", columns,
                        .title = "Game scores of the run, if each game earns the points expected");
}

static void add_row(hs_table *table, const gdt_step *step, const gdt_proposal *proposal, int id)
{
    if (!table) {
        return;
    }
    const gdt_review *review = &proposal->review;
    const gdt_design *design = &review->design;
    const char *advice = step->holds_back                           ? "hold back"
                         : gdt_is_careful_flop(&proposal->expected) ? "careful flop"
                                                                    : NULL;
    hs_add_row(table, HS_NUMBER(id), HS_STRING(gdt_date(table->arena, design->week)),
               HS_STRING(gdt_kind_name(table->arena, review)),

               HS_NUMBER(step->strongest), HS_NUMBER(review->rating.game_score),
               HS_NUMBER(review->rating.target), HS_NUMBER(proposal->expected.mean_mark),
               HS_NUMBER(proposal->licences + proposal->development), HS_STRING(advice),
               HS_STRING(hs_choice_name(&gdt_size_choices, design->size)),
               HS_STRING(hs_choice_name(&gdt_audience_choices, design->audience)),
               HS_STRING(gdt_lineup_text(table->arena, design)), HS_STRING(proposal->parent),
               HS_STRING(gdt_sliders_text(table->arena, design)));
}

/* A licence is bought once. */
static double licences_due(const gdt_run *run, int step)
{
    const gdt_design *design = &run->steps[step].game.design;
    double due = 0;
    for (int i = 0; i < design->platform_count; i++) {
        bool bought = false;
        for (int earlier = 0; earlier < step * GDT_MOST_PLATFORMS; earlier++) {
            bought |=
                run->steps[earlier / GDT_MOST_PLATFORMS]
                    .game.design.platforms[earlier % GDT_MOST_PLATFORMS] == design->platforms[i];
        }
        due += bought ? 0 : gdt_licence_cost(&run->steps[step].scenario, design->platforms[i]);
    }
    return due;
}

static void sum_up(hs_job *job, const gdt_run *run, const gdt_proposal *first)
{
    hs_section *summary = &job->result->summary;
    int held = 0;
    for (int i = 0; i < run->count; i++) {
        held += run->steps[i].holds_back;
    }
    const char *pitch = gdt_pitch(job->arena, first);
    if (held == 0) {
        hs_set_headline(summary, HS_MODEL, "There is no need to hold back. Start with %s.", pitch);
    } else {
        hs_set_headline(
            summary, HS_MODEL,
            "Hold back on %d of the %d games, since a big jump raises the bar for every "
            "later one. Start %s with %s.",
            held, run->count, run->steps[0].holds_back ? "gently," : "at full strength,", pitch);
    }
    hs_add_value(summary, "mean_mark", HS_NUMBER(run->planned), .label = "Mean mark of the run",
                 .style.decimals = 2, .major = true, .confidence = HS_MODEL);
    hs_add_value(summary, "greedy_mean_mark", HS_NUMBER(run->greedy), .label = "Never holding back",
                 .style.decimals = 2, .major = true, .confidence = HS_MODEL);
    hs_add_value(summary, "gain", HS_NUMBER(run->planned - run->greedy), .label = "Gain",
                 .major = true, .style = {.decimals = 2, .sign = true}, .confidence = HS_MODEL,
                 .remark = hs_sprintf(job->arena, "± %s, in %s simulated careers",
                                      HS_NUM(run->gain_error, 2), HS_WHOLE(run->careers)));
    hs_add_value(summary, "gain_error", HS_NUMBER(run->gain_error), .confidence = HS_MODEL);
}

bool gdt_plan_run(hs_job *job, const gdt_brief *brief, int games)
{
    gdt_run run;
    if (!gdt_find_run(job->arena, brief, games, &run, job->error)) {
        return false;
    }
    hs_table *table = begin_table(&job->result->summary);
    for (int i = 0; i < run.count; i++) {
        const gdt_step *step = &run.steps[i];
        gdt_proposal proposal = gdt_propose(job->arena, &step->brief, &step->game);
        proposal.licences = licences_due(&run, i);
        add_row(table, step, &proposal, i + 1);
        hs_section *entry = gdt_add_proposal(job, &step->brief, &proposal, i + 1);
        hs_add_value(entry, "holds_back", HS_TRUTH(step->holds_back));
        if (i == 0) {
            sum_up(job, &run, &proposal);
            gdt_report_brief(job, brief, &proposal);
        }
    }
    hs_add_note(
        job->result, NULL, NULL,
        "Points are taken to grow %s%% a game (set growth= to change that), and today's trend "
        "and new staff to last for one game. Plan again after each review.",
        HS_NUM(100 * brief->estimate.growth, 1));
    return true;
}
