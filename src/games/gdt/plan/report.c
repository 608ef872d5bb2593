#include "games/gdt/plan/report.h"

#include "games/gdt/actions.h"
#include "games/gdt/explain.h"
#include "games/gdt/subject.h"
#include "games/gdt/words.h"

#define MODEL .confidence = HS_MODEL
#define CHANCE .style.percent = true, MODEL

double gdt_goal_of(const gdt_scenario *scenario)
{
    return hs_is_set(scenario->plan.goal) ? scenario->plan.goal : 9.5;
}

static const char *name_parent(hs_arena *arena, const gdt_scenario *scenario, size_t index)
{
    const char *title = gdt_listed(scenario, index)->title;
    return title && title[0] ? title : hs_sprintf(arena, "entry %zu", index);
}

gdt_proposal gdt_propose(hs_arena *arena, const gdt_brief *brief, const gdt_candidate *candidate)
{
    gdt_scenario unseeded = *brief->scenario;
    unseeded.seed = HS_UNSET_INT;
    const gdt_release *pins = &unseeded.game;
    gdt_proposal proposal = {.review = {.design = candidate->design, .before = brief->moment}};
    gdt_design *design = &proposal.review.design;
    hs_fields_reset(&gdt_log_fields, &proposal.review.release);
    proposal.review.release.topic = design->topic->name;

    size_t parent;
    hiscore_error unused;
    if (candidate->series->open_parent) {
        proposal.parent = name_parent(arena, &unseeded, gdt_parent_for(brief, design));
    } else if (pins->sequel_to && pins->sequel != GDT_NO &&
               gdt_find_listed(&unseeded, pins->sequel_to, gdt_listed_count(&unseeded), &parent,
                               &unused)) {
        proposal.parent = name_parent(arena, &unseeded, parent);
    } else if (pins->sequel == GDT_YES || design->engine != GDT_OTHER_ENGINE) {
        proposal.parent = "an earlier game";
    }
    gdt_finish_review(&unseeded, &proposal.review);
    gdt_conditions conditions =
        gdt_conditions_at(brief->rules, &brief->moment.state, design->week, &brief->estimate);
    proposal.expected = gdt_expectation_of(&conditions, design);
    proposal.points_needed = gdt_points_for(&conditions, design, gdt_goal_of(&unseeded));
    for (int i = 0; i < design->platform_count; i++) {
        proposal.licences += gdt_licence_cost(&unseeded, design->platforms[i]);
        proposal.development += design->platforms[i]->dev_cost;
    }
    return proposal;
}

const char *gdt_lineup_text(hs_arena *arena, const gdt_design *design)
{
    const char *text = NULL;
    for (int i = 0; i < design->platform_count; i++) {
        text = gdt_joined(arena, text, ", ", design->platforms[i]->name);
    }
    return text;
}

const char *gdt_sliders_text(hs_arena *arena, const gdt_design *design)
{
    const char *text = NULL;
    for (int field = 0; field < GDT_FIELDS; field++) {
        text = gdt_joined(arena, text, field % GDT_STAGE_FIELDS == 0 ? "  " : "/",
                          HS_WHOLE(design->sliders[field]));
    }
    return text;
}

const char *gdt_pitch(hs_arena *arena, const gdt_proposal *proposal)
{
    const gdt_design *design = &proposal->review.design;
    const char *text = hs_sprintf(
        arena, "%s %s %s%s for %s on %s%s", design->size == GDT_AAA ? "an" : "a",
        hs_choice_name(&gdt_size_choices, design->size), gdt_kind_name(arena, &proposal->review),
        design->mmo ? " MMO" : " game", gdt_audience_name(design->audience),
        gdt_platforms_name(arena, design), design->platform_count > 1 ? " (in that order)" : "");
    if (!proposal->parent) {
        return text;
    }
    return hs_sprintf(arena, "%s, as %s %s%s", text,
                      design->expansion ? "an expansion of" : "a sequel to", proposal->parent,
                      design->engine == GDT_BETTER_ENGINE ? " on your newest engine" : "");
}

static void add_design(hs_section *entry, hs_arena *arena, const gdt_proposal *proposal)
{
    const gdt_design *design = &proposal->review.design;
    const char **platforms = hs_alloc(arena, GDT_MOST_PLATFORMS, sizeof *platforms);
    double *sliders = hs_alloc(arena, GDT_FIELDS, sizeof *sliders);
    if (!platforms || !sliders) {
        return;
    }
    for (int i = 0; i < design->platform_count; i++) {
        platforms[i] = design->platforms[i]->name;
    }
    for (int field = 0; field < GDT_FIELDS; field++) {
        sliders[field] = design->sliders[field];
    }
    bool second = design->second_genre != GDT_NO_GENRE;
    hs_add_value(entry, "topic", HS_STRING(design->topic->name));
    hs_add_value(entry, "genre", HS_STRING(hs_choice_id(&gdt_genre_choices, design->genre)));
    hs_add_value(entry, "second_genre",
                 HS_STRING(second ? hs_choice_id(&gdt_genre_choices, design->second_genre) : NULL));
    hs_add_value(entry, "audience",
                 HS_STRING(hs_choice_id(&gdt_audience_choices, design->audience)));
    hs_add_value(entry, "size", HS_STRING(hs_choice_id(&gdt_size_choices, design->size)));
    hs_add_value(entry, "platforms", HS_STRINGS(platforms, (size_t)design->platform_count));
    hs_add_value(entry, "sequel_to", HS_STRING(proposal->parent));
    hs_add_value(entry, "week", HS_NUMBER(design->week));
    hs_add_value(entry, "sliders", HS_NUMBERS(sliders, GDT_FIELDS), .label = "Sliders",
                 .remark = "Engine to Sound");
}

static void add_odds(hs_section *entry, const gdt_expectation *expected)
{
    hs_add_value(entry, "mean_mark", HS_NUMBER(expected->mean_mark), .label = "Mean mark to expect",
                 .remark = "over the reviewers' luck and the error in the points",
                 .style.decimals = 2, .major = true, MODEL);
    hs_add_value(entry, "score", HS_NUMBER(expected->score), .label = "Review score",
                 .style.decimals = 2,
                 .remark = expected->low < expected->high && entry
                               ? hs_sprintf(&entry->result->arena, "on average; %s to %s",
                                            HS_NUM(expected->low, 1), HS_NUM(expected->high, 1))
                               : NULL,
                 MODEL);
    hs_add_value(entry, "low", HS_NUMBER(expected->low), MODEL);
    hs_add_value(entry, "high", HS_NUMBER(expected->high), MODEL);
    hs_add_value(entry, "hit_chance", HS_NUMBER(expected->hit), .label = "A hit",
                 .remark = "a score of 9 or more", .major = true, CHANCE);
    hs_add_value(entry, "perfect_chance", HS_NUMBER(expected->perfect), CHANCE,
                 .label = expected->perfect >= 0.005 ? "Four tens" : NULL);
    hs_add_value(entry, "lifted_chance", HS_NUMBER(expected->lifted), CHANCE,
                 .label = expected->lifted > 0 ? "Lifted as a careful flop" : NULL);
}

static void add_points(hs_section *entry, hs_arena *arena, const gdt_brief *brief,
                       const gdt_proposal *proposal)
{
    gdt_design design = proposal->review.design;
    const gdt_rating *rating = &proposal->review.rating;
    double goal = gdt_goal_of(brief->scenario);
    hs_add_value(entry, "points", HS_NUMBER(design.design + design.tech),
                 .label = "Points to expect", MODEL,
                 .remark = hs_sprintf(arena, "%s design + %s tech", HS_WHOLE(design.design),
                                      HS_WHOLE(design.tech)));
    hs_add_value(entry, "design", HS_NUMBER(design.design), MODEL);
    hs_add_value(entry, "tech", HS_NUMBER(design.tech), MODEL);
    const char *label = hs_sprintf(arena, "Points for a %s", HS_NUM(goal, HS_TRIM));
    if (!hs_is_set(proposal->points_needed)) {
        hs_add_value(entry, "points_needed", HS_NULL);
        hs_add_value(entry, "highest_score", HS_NUMBER(10 * rating->expertise_factor),
                     .style.decimals = 1, .label = "Highest score at this size");
        return;
    }
    gdt_set_total(&design, proposal->points_needed);
    hs_add_value(entry, "points_needed", HS_NUMBER(proposal->points_needed), .label = label,
                 .major = true,
                 .confidence = gdt_target_confidence(brief->scenario, &brief->moment),
                 .remark = hs_sprintf(arena, "%s design + %s tech", HS_WHOLE(design.design),
                                      HS_WHOLE(design.tech)));
}

hs_section *gdt_add_proposal(hs_job *job, const gdt_brief *brief, const gdt_proposal *proposal,
                             int64_t id)
{
    const gdt_review *review = &proposal->review;
    hs_section *entry = hs_add_entry(job->result, id, gdt_kind_name(job->arena, review));
    add_odds(entry, &proposal->expected);
    add_points(entry, job->arena, brief, proposal);
    hs_add_value(entry, "game_score", HS_NUMBER(review->rating.game_score), .label = "Game score",
                 .style.decimals = 1, MODEL);
    hs_add_value(entry, "target", HS_NUMBER(review->rating.target), .label = "Hidden target",
                 .confidence = gdt_target_confidence(brief->scenario, &brief->moment));
    hs_add_value(entry, "licence_cost", HS_NUMBER(proposal->licences), .label = "Licences to buy");
    hs_add_value(entry, "platform_cost", HS_NUMBER(proposal->development),
                 .label = "Platform costs");
    hs_add_value(entry, "cost", HS_NUMBER(proposal->licences + proposal->development));
    add_design(entry, job->arena, proposal);
    if (gdt_is_careful_flop(&proposal->expected)) {
        hs_add_note(job->result, NULL, NULL,
                    "A careful flop is weak on purpose. With the target this far ahead, "
                    "the reviewers lift it past a middling game.");
    }
    if (hs_wants_explanation(entry)) {
        entry->folded = true;
        hs_set_headline(entry, HS_MODEL, "Make %s.", gdt_pitch(job->arena, proposal));
        hs_set_context(entry, "For release in %s", gdt_date(job->arena, review->design.week));
        gdt_explain_review(entry, brief->scenario, review, review->odds.mean);
        if (entry->explanation) {
            entry->explanation->label = "Review score at the expected points";
            entry->explanation->confidence = HS_MODEL;
        }
    }
    return entry;
}

static void note_estimate(hiscore_result *result, const gdt_brief *brief, const gdt_design *first)
{
    const gdt_estimate *estimate = &brief->estimate;
    const char *size = hs_choice_name(&gdt_size_choices, estimate->usual_size);
    double points = estimate->points * brief->rules->sizes[estimate->usual_size].points_divisor;
    if (estimate->basis != GDT_FROM_PLAYER) {
        hs_add_note(
            result, NULL, NULL,
            "How staff earn points is not known. Going by %s, a %s game with a great "
            "combination should earn %s, give or take %s%%; set points= if you know better.",
            estimate->basis == GDT_FROM_GAMES ? "your latest games" : "the record alone", size,
            HS_WHOLE(points), HS_WHOLE(100 * estimate->error));
    }
    if (estimate->basis == GDT_FROM_GAMES && !(estimate->sizes_seen >> first->size & 1U)) {
        hs_add_note(result, NULL, NULL,
                    "None of your latest games is %s, so the estimate takes for granted that your "
                    "team is ready for one.",
                    hs_choice_name(&gdt_size_choices, first->size));
    }
}

static void note_pins(hiscore_result *result, const gdt_brief *brief, const gdt_design *first)
{
    const gdt_scenario *scenario = brief->scenario;
    const char *lacking = gdt_unresearched(scenario, first);
    if (lacking) {
        hs_add_note(result, NULL, NULL, "Planned as pinned, although you have not researched %s.",
                    lacking);
    }
    for (int i = 0; i < first->platform_count; i++) {
        const gdt_platform *platform = first->platforms[i];
        if (!gdt_on_market(scenario, platform, brief->moment.week)) {
            hs_add_note(result, NULL, NULL, "Planned as pinned, although %s is not on the market.",
                        platform->name);
        } else if (first->size >= GDT_LARGE && !platform->allows_large) {
            hs_add_note(result, NULL, NULL,
                        "Planned as pinned, although %s takes no large or AAA game.",
                        platform->name);
        }
    }
    if (brief->unknown_topic) {
        hs_add_note(result, NULL, NULL,
                    "Topics that the tables lack, such as \"%s\", are left out; a mod's data file "
                    "can add them.",
                    brief->unknown_topic);
    }
}

static void note_review(hiscore_result *result, const gdt_proposal *first, double goal)
{
    const gdt_rating *rating = &first->review.rating;
    if (10 * rating->expertise_factor < goal) {
        hs_add_note(result, NULL, NULL,
                    "No number of points gives a %s: your company's %s games score %s at most.",
                    HS_NUM(goal, HS_TRIM),
                    hs_choice_name(&gdt_size_choices, first->review.design.size),
                    HS_NUM(10 * rating->expertise_factor, HS_TRIM));
    }
    if (rating->early) {
        hs_add_note(
            result, NULL, NULL,
            "Until your second hit or year 4, every score over 8.5 is pulled back under 9.");
    } else if (rating->for_new_staff.chance > 0) {
        hs_add_note(result, NULL, NULL,
                    "New staff will pull a 9 or more down to about 8.6, whatever the points.");
    }
}

/* The sliders of the first game, by name. */
static void add_stages(hs_section *summary, const gdt_rules *rules, const gdt_design *design)
{
    static const char *const keys[GDT_STAGES] = {"stage_1", "stage_2", "stage_3"};
    static const char *const labels[GDT_STAGES] = {"Its sliders, stage 1", "Stage 2", "Stage 3"};
    hs_arena *arena = &summary->result->arena;
    for (int stage = 0; stage < GDT_STAGES; stage++) {
        const char *text = NULL;
        for (int field = stage * GDT_STAGE_FIELDS; field < (stage + 1) * GDT_STAGE_FIELDS;
             field++) {
            text = gdt_joined(
                arena, text, ", ",
                hs_sprintf(arena, "%s %d", rules->fields[field].name, design->sliders[field]));
        }
        hs_add_value(summary, keys[stage], HS_STRING(text), .label = labels[stage]);
    }
}

void gdt_report_brief(hs_job *job, const gdt_brief *brief, const gdt_proposal *first)
{
    hs_section *summary = &job->result->summary;
    const gdt_scenario *scenario = brief->scenario;
    const gdt_design *design = &first->review.design;
    const gdt_estimate *estimate = &brief->estimate;
    gdt_set_company_context(summary, scenario, brief->moment.week);
    hs_add_value(
        summary, "points",
        HS_NUMBER(estimate->points * brief->rules->sizes[estimate->usual_size].points_divisor),
        MODEL);
    hs_add_value(summary, "points_error", HS_NUMBER(estimate->error), MODEL);
    hs_add_value(summary, "growth", HS_NUMBER(estimate->growth), MODEL);
    add_stages(summary, brief->rules, design);
    note_estimate(job->result, brief, design);
    note_review(job->result, first, gdt_goal_of(scenario));
    note_pins(job->result, brief, design);
    if (!gdt_has_company(scenario)) {
        hs_add_note(job->result, NULL, NULL,
                    "No record was given, so this is a new company's target. A save "
                    "has yours, and past_scores estimates it.");
    }
    if (brief->cash_binds) {
        hs_add_note(job->result, NULL, NULL,
                    "Platforms that cost more than your cash of %s are left out.",
                    HS_WHOLE(scenario->cash));
    }
    hs_add_note(job->result, NULL, NULL,
                "Sales are not modelled: this plan is for reviews, and its costs are "
                "only those of licences and platforms.");
}
