#include "games/gdt/entry.h"

#include "games/gdt/explain.h"
#include "games/gdt/marks.h"
#include "games/gdt/remarks.h"
#include "games/gdt/subject.h"
#include "games/gdt/words.h"

enum { CAUSES_IN_HEADLINE = 2 };

#define UNKNOWN_NAME "\"%s\" is not in the tables; a mod's data file can add it"

bool gdt_need_known(const gdt_review *review, hiscore_error *error)
{
    return !review->unknown || hs_fail(error, UNKNOWN_NAME, review->unknown);
}

hs_section *gdt_begin_entry(hs_job *job, const gdt_scenario *scenario, const gdt_review *review)
{
    hs_section *entry =
        hs_add_entry(job->result, (int64_t)review->before.next, gdt_game_name(job->arena, review));
    if (hs_wants_explanation(entry)) {
        hs_set_context(entry, "%s", gdt_describe_game(job->arena, review));
    }
    gdt_note_assumptions(job->result, scenario, review);
    return entry;
}

hs_reals gdt_marks_of(hs_arena *arena, const gdt_scenario *scenario, const gdt_review *review)
{
    bool played = review->drawn && hs_is_set(scenario->seed);
    bool as_stored = review->outcome.score == review->release.stored;
    size_t count = played ? GDT_REVIEWERS : as_stored ? review->release.marks.count : 0;
    double *marks = count > 0 ? hs_alloc(arena, count, sizeof *marks) : NULL;
    int drawn[GDT_REVIEWERS] = {0};
    if (played) {
        gdt_dice dice = {.seed = review->dice.seed};
        gdt_play_marks(gdt_rules_of(scenario), review->outcome.score, review->factors.experts,
                       &dice, drawn);
    }
    for (size_t i = 0; marks && i < count; i++) {
        marks[i] = played ? drawn[i] : (double)review->release.marks.items[i];
    }
    return (hs_reals){marks, marks ? count : 0};
}

void gdt_add_target_values(hs_section *section, const gdt_scenario *scenario,
                           const gdt_moment *moment, double week)
{
    const gdt_rules *rules = gdt_rules_of(scenario);
    hs_add_value(section, "target", HS_NUMBER(gdt_target(rules, &moment->state.record, week)),
                 .label = "Hidden target", .style.decimals = rules->article ? 1 : 0, .major = true,
                 .confidence = gdt_target_confidence(scenario, moment));
    hs_reals past = scenario->past_scores;
    if (past.count > 0 && moment->next == scenario->log.count) {
        gdt_bounds bounds = gdt_bound_target(past.count > 1 ? past.items[0] : HS_UNSET_REAL,
                                             past.items[past.count - 1], week);
        hs_add_value(section, "target_low",
                     HS_NUMBER(rules->article ? bounds.low : floor(bounds.low)),
                     .label = "Target at least", .confidence = HS_PUBLISHED);
        hs_add_value(section, "target_high", HS_NUMBER(bounds.high), .label = "Target at most",
                     .remark = "if the record was set outside the garage", .style.decimals = 1,
                     .confidence = HS_PUBLISHED);
        if (section && past.items[past.count - 1] <= GDT_TOP_MARK) {
            hs_add_note(section->result, NULL, NULL,
                        "past_scores look like reviews, but the field takes game scores: those "
                        "that score shows for a game's design and tech points.");
        }
    }
}

void gdt_add_luck_values(hs_section *entry, const gdt_odds *odds, hs_confidence sure)
{
    bool by_chance = odds->low < odds->high;
    hs_add_value(entry, "low", HS_NUMBER(odds->low),
                 .label = by_chance ? "With the worst luck" : NULL, .style.decimals = 2,
                 .confidence = sure);
    hs_add_value(entry, "high", HS_NUMBER(odds->high),
                 .label = by_chance ? "With the best luck" : NULL, .style.decimals = 2,
                 .confidence = sure);
}

static void add_scores(hs_job *job, hs_section *entry, const gdt_scenario *scenario,
                       const gdt_review *review)
{
    const gdt_odds *odds = &review->odds;
    hs_confidence sure = gdt_target_confidence(scenario, &review->before);
    double score = gdt_review_score(review);
    bool by_chance = odds->low < odds->high;
    hs_add_value(entry, "score", HS_NUMBER(score), .label = "Review score", .style.decimals = 2,
                 .major = true, .confidence = sure,
                 .remark = by_chance && score == odds->mean ? "on average" : NULL);
    gdt_add_luck_values(entry, odds, sure);
    if (review->release.stored > 0) {
        /* A career has one note for all of its mismatches. */
        hs_job reporter = *job;
        reporter.result = job->options.entry ? job->result : NULL;
        hs_report_stored(&reporter, entry, score, review->release.stored, 1e-6);
    }
    hs_reals marks = gdt_marks_of(job->arena, scenario, review);
    if (marks.count > 0) {
        hs_add_value(entry, "marks", HS_NUMBERS(marks.items, marks.count), .label = "Marks");
    }
    gdt_reviewers reviewers =
        gdt_reviewers_of(gdt_rules_of(scenario), odds, review->factors.experts);
    hs_add_value(entry, "mean_mark", HS_NUMBER(gdt_mean_mark(&reviewers)), .style.decimals = 2,
                 .label = marks.count > 0 ? NULL : "Mean mark to expect", .confidence = sure);
}

static void add_factors(hs_section *entry, const gdt_scenario *scenario, const gdt_review *review)
{
    const gdt_rules *rules = gdt_rules_of(scenario);
    hs_confidence sure = gdt_rules_confidence(rules);
    hs_add_value(entry, "game_score", HS_NUMBER(review->rating.game_score), .label = "Game score",
                 .style.decimals = 1, .major = true, .confidence = sure);
    gdt_add_target_values(entry, scenario, &review->before, review->design.week);
    hs_add_value(entry, "quality", HS_NUMBER(review->factors.quality.sum), .confidence = sure);
    double *sliders = entry ? hs_alloc(&entry->result->arena, GDT_FIELDS, sizeof *sliders) : NULL;
    for (int field = 0; sliders && field < GDT_FIELDS; field++) {
        sliders[field] = review->design.sliders[field];
    }
    hs_add_value(entry, "sliders", HS_NUMBERS(sliders, sliders ? GDT_FIELDS : 0),
                 .label = "Sliders");
}

static void add_aftermath(hs_section *entry, const gdt_scenario *scenario, const gdt_review *review)
{
    const gdt_rules *rules = gdt_rules_of(scenario);
    const gdt_state *next = &review->after.state;
    hs_confidence sure = gdt_target_confidence(scenario, &review->before);
    bool moved = review->after.record_entry == (int64_t)review->before.next;
    hs_add_value(entry, "hit", HS_TRUTH(review->outcome.path.hit), .confidence = sure,
                 .label = review->outcome.path.hit ? "Counts as a hit" : NULL);
    hs_add_value(entry, "next_hits", HS_NUMBER(next->hits), .confidence = sure);
    hs_add_value(entry, "next_target",
                 HS_NUMBER(gdt_full_target(rules, &next->record, review->design.week)),
                 .label = moved ? "Moves the target to" : NULL, .confidence = sure);
    bool any = next->record.top != 0;
    hs_add_value(entry, "next_top_score", any ? HS_NUMBER(next->record.top) : HS_NULL,
                 .confidence = sure);
    hs_add_value(entry, "next_top_delta", any ? HS_NUMBER(next->record.delta) : HS_NULL,
                 .confidence = sure);
    hs_add_value(entry, "next_ramp_from", any ? HS_NUMBER(next->record.from) : HS_NULL,
                 .confidence = sure);
}

static void add_causes(hs_section *entry, const gdt_scenario *scenario, const gdt_review *review,
                       const gdt_causes *causes)
{
    hs_confidence sure = gdt_target_confidence(scenario, &review->before);
    const hs_column columns[] = {
        {.key = "cause", .label = "Cause", .role = HS_ROLE_X},
        {"points", "Points", {.decimals = 1, .sign = true}, HS_ROLE_BAR, .confidence = sure},
        {.key = "rule"}};
    hs_arena *arena = &entry->result->arena;
    hs_table *table = causes->count == 0 ? NULL
                                         : hs_add_table(entry, "causes", columns,
                                                        .title = "What it cost, each by itself");
    const char *chief = NULL;
    for (size_t i = 0; i < causes->count; i++) {
        const gdt_cause *cause = &causes->items[i];
        hs_add_row(table, HS_STRING(cause->words), HS_NUMBER(-cause->cost), HS_STRING(cause->rule));
        if (i < CAUSES_IN_HEADLINE) {
            chief =
                gdt_joined(arena, chief, "; ",
                           hs_sprintf(arena, "%s: %s", cause->words, HS_SIGNED(-cause->cost, 1)));
        }
    }
    double score = gdt_review_score(review);
    bool mean = review->odds.low < review->odds.high && score == review->odds.mean;
    hs_set_headline(entry, sure, "%s %s %s%s%s%s%s.", entry->name,
                    review->fits_stored          ? "scored"
                    : review->release.stored > 0 ? "would score"
                                                 : "scores",
                    HS_NUM(score, 2), mean ? " on average" : "", chief ? " (" : "",
                    chief ? chief : "", chief ? ")" : "");
}

/* The game's own numbers still stand, and so does the target, which owes nothing to this game. */
static void add_unknown(hs_job *job, hs_section *entry, const gdt_scenario *scenario,
                        const gdt_review *review)
{
    double stored = review->release.stored;
    hs_reals marks = gdt_marks_of(job->arena, scenario, review);
    hs_add_value(entry, "score", HS_NULL);
    hs_add_value(entry, "stored", HS_NUMBER(stored), .label = "Stored by the game",
                 .style.decimals = 2);
    hs_add_value(entry, "marks", HS_NUMBERS(marks.items, marks.count), .label = "Marks");
    hs_add_value(entry, "game_score", HS_NUMBER(review->rating.game_score), .label = "Game score",
                 .style.decimals = 1, .confidence = HS_MODEL);
    gdt_add_target_values(entry, scenario, &review->before, review->design.week);
    hs_add_value(entry, "hit", HS_TRUTH(review->outcome.path.hit));
    hs_set_headline(entry, HS_VERIFIED,
                    "%s scored %s, which cannot be explained: " UNKNOWN_NAME ".",
                    gdt_game_name(job->arena, review), HS_NUM(stored, 2), review->unknown);
    hs_add_note(job->result, NULL, NULL, UNKNOWN_NAME ". Its games keep their stored scores.",
                review->unknown);
}

hs_section *gdt_add_review(hs_job *job, const gdt_scenario *scenario, const gdt_review *review,
                           gdt_causes *causes)
{
    hs_section *entry = gdt_begin_entry(job, scenario, review);
    causes->count = 0;
    if (review->unknown) {
        add_unknown(job, entry, scenario, review);
        return entry;
    }
    add_scores(job, entry, scenario, review);
    add_factors(entry, scenario, review);
    add_aftermath(entry, scenario, review);
    gdt_add_remarks(entry, gdt_rules_of(scenario), review);
    if (hs_wants_explanation(entry)) {
        gdt_find_causes(job->arena, scenario, review, causes);
        add_causes(entry, scenario, review, causes);
        gdt_explain_review(entry, scenario, review, gdt_review_score(review));
    }
    return entry;
}
